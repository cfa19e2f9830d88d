import { elementAt } from '../../element-at.ts';
import { clamp } from '../../play/bodies.ts';
import { withInitialValues, type CreepRecord, type NewCreep } from './creep-fields.ts';
import type { Creep } from './creep.ts';
import { Crowd } from './crowd.ts';
import { SECOND } from './quantities.ts';
import type { Route } from './route.ts';
import type { CreepKind, Hits } from './units/kinds.ts';

export const HEAL_INTERVAL = SECOND;

/** Every creep of one board. Each road has a crowd of walkers and one of fliers, which never meet in a queue. */
export class Creeps {
  /** By road. */
  readonly ground: readonly Crowd[];
  private readonly air: readonly Crowd[];
  readonly crowds: readonly Crowd[];
  /** The living bosses, in the order that they were added. */
  readonly bosses = new Set<Creep>();
  /** In progress. */
  readonly longestRoad: number;
  private readonly living = new Map<number, Creep>();
  private readonly byHits: Record<Hits, readonly Crowd[]>;
  /** Those that need more each tick than to move; see `active`. */
  private readonly activeSet = new Set<Creep>();
  private activeList: Creep[] = [];
  /** Those that have become active since the list was made. */
  private joined: Creep[] = [];
  private isListStale = false;
  /** Pushes and dashes wait for the end of the tick, since the rows are searched on the promise that none goes back. */
  private readonly shifts = new Map<Creep, number>();

  constructor(
    walks: readonly Route[],
    flights: readonly Route[],
    private readonly kinds: readonly CreepKind[],
  ) {
    const regainOf = ({ kind, maxHealth }: CreepRecord): number => {
      const { regeneration, regenerationBasis } = elementAt(kinds, kind);
      return regenerationBasis === null ? regeneration : (regeneration * maxHealth) / regenerationBasis;
    };
    this.ground = walks.map((route) => new Crowd(route, regainOf));
    this.air = flights.map((route) => new Crowd(route, regainOf));
    this.crowds = [...this.ground, ...this.air];
    this.byHits = { ground: this.ground, air: this.air, both: this.crowds };
    this.longestRoad = Math.max(...walks.map(({ end }) => end));
  }

  get size(): number {
    return this.living.size;
  }

  /** The crowds that an attack can touch. */
  reachedBy(hits: Hits): readonly Crowd[] {
    return this.byHits[hits];
  }

  /** The crowd that a creep of a kind joins on a road. */
  crowdOf({ flying }: CreepKind, road = 0): Crowd {
    return elementAt(flying ? this.air : this.ground, road);
  }

  /** A living creep. */
  get(id: number): Creep | undefined {
    return this.living.get(id);
  }

  /** Every living creep, crowd by crowd, the furthest along first. */
  all(): Creep[] {
    return this.crowds.flatMap((crowd) => crowd.all());
  }

  /** Every living creep, in the order that they entered. They are nearly in it already, so this is quicker than `all`. */
  byId(): Creep[] {
    return [...this.living.values()].sort((a, b) => a.id - b.id);
  }

  some(test: (creep: Creep) => boolean): boolean {
    for (const creep of this.living.values()) if (test(creep)) return true;
    return false;
  }

  add(fields: NewCreep): Creep {
    const kind = elementAt(this.kinds, fields.kind);
    return this.restore(
      withInitialValues({
        baseSpeed: fields.speed,
        shield: kind.shield,
        abilityWait: kind.every?.interval ?? 0,
        healWait: kind.heals ? HEAL_INTERVAL : 0,
        ...fields,
      }),
    );
  }

  /** Adds a creep that has all its fields, as one from a save does. */
  restore(record: CreepRecord): Creep {
    const kind = elementAt(this.kinds, record.kind);
    const creep = this.crowdOf(kind, record.road).add(record);
    this.living.set(creep.id, creep);
    if (creep.statuses.length > 0 || needsTicks(kind)) this.activate(creep);
    if (kind.boss) this.bosses.add(creep);
    return creep;
  }

  remove(creep: Creep): void {
    creep.crowd.remove(creep);
    this.living.delete(creep.id);
    if (this.activeSet.size > 0 && this.activeSet.delete(creep)) this.isListStale = true;
    if (this.shifts.size > 0) this.shifts.delete(creep);
    if (this.bosses.size > 0) this.bosses.delete(creep);
  }

  activate(creep: Creep): void {
    if (this.activeSet.has(creep)) return;
    this.activeSet.add(creep);
    this.joined.push(creep);
    this.isListStale = true;
  }

  /** Includes every creep with a status, a shield or an ability. They come by id, which a save does not change. */
  active(): readonly Creep[] {
    if (!this.isListStale) return this.activeList;
    const joined = this.joined.sort((a, b) => b.id - a.id);
    const list: Creep[] = [];
    const addIfActive = (creep: Creep): void => {
      if (creep.health > 0 && (creep.statuses.length > 0 || needsTicks(elementAt(this.kinds, creep.kind))))
        list.push(creep);
      else this.activeSet.delete(creep);
    };
    // The old list is in order, so the new creeps are merged into it, from the lowest id up.
    for (const creep of this.activeList) {
      while (joined.length > 0 && (joined.at(-1) as Creep).id < creep.id) addIfActive(joined.pop() as Creep);
      addIfActive(creep);
    }
    joined.reverse().forEach(addIfActive);
    this.activeList = list;
    [this.joined, this.isListStale] = [[], false];
    return this.activeList;
  }

  /** Moves a creep along its road, or back, at the next `applyShifts`. */
  shift(creep: Creep, progress: number): void {
    this.shifts.set(creep, (this.shifts.get(creep) ?? 0) + progress);
  }

  applyShifts(): void {
    if (this.shifts.size === 0) return;
    const moved = new Set<Crowd>();
    for (const [creep, distance] of this.shifts) {
      creep.progress = clamp(creep.progress + distance, 0, creep.crowd.route.end);
      moved.add(creep.crowd);
    }
    this.shifts.clear();
    for (const crowd of moved) crowd.rearrange();
  }
}

function needsTicks({ shield, every, heals }: CreepKind): boolean {
  return shield > 0 || every !== null || heals !== null;
}
