import type { Micros } from './quantities.ts';
import type { Route } from './route.ts';

/** All that there is to know of a creep. */
export interface CreepRecord {
  id: number;
  kind: number;
  health: number;
  maxHealth: number;
  reward: number;
  /** The board that sent it; null for a creep of a wave. */
  sender: number | null;
  /** Progress a tick, when not slowed. */
  speed: number;
  progress: number;
  /** Progress before the last move. */
  previous: number;
  slowFactor: number;
  slowLeft: Micros;
}

/** `regain` is the health that a creep regenerates in a tick; `slot` leads from a row to its `Creep`. */
// prettier-ignore
export const COLUMNS = [
  'slot', 'id', 'health', 'maxHealth', 'regain', 'speed', 'progress', 'previous', 'slowFactor', 'slowLeft',
] as const;
export type Columns = Record<(typeof COLUMNS)[number], Float64Array>;

/** One creep of a crowd, for rules that deal with one at a time. It follows its row as the crowd is sorted. */
export class Creep implements CreepRecord {
  readonly id: number;
  readonly kind: number;
  readonly maxHealth: number;
  readonly reward: number;
  readonly sender: number | null;

  constructor(
    private readonly crowd: { readonly columns: Columns; readonly route: Route; rowOf(slot: number): number },
    /** Once it is dead and its row has been cleared away, this is -1 and its figures read 0. */
    public slot: number,
    record: CreepRecord,
  ) {
    this.id = record.id;
    this.kind = record.kind;
    this.maxHealth = record.maxHealth;
    this.reward = record.reward;
    this.sender = record.sender;
  }

  get row(): number {
    return this.crowd.rowOf(this.slot);
  }

  get health(): number {
    return this.crowd.columns.health[this.row] ?? 0;
  }

  set health(value: number) {
    this.crowd.columns.health[this.row] = value;
  }

  get slowFactor(): number {
    return this.crowd.columns.slowFactor[this.row] ?? 0;
  }

  set slowFactor(value: number) {
    this.crowd.columns.slowFactor[this.row] = value;
  }

  get slowLeft(): Micros {
    return this.crowd.columns.slowLeft[this.row] ?? 0;
  }

  set slowLeft(value: Micros) {
    this.crowd.columns.slowLeft[this.row] = value;
  }

  get speed(): number {
    return this.crowd.columns.speed[this.row] ?? 0;
  }

  get progress(): number {
    return this.crowd.columns.progress[this.row] ?? 0;
  }

  get previous(): number {
    return this.crowd.columns.previous[this.row] ?? 0;
  }

  get x(): number {
    return this.crowd.route.pointAt(this.progress).x;
  }

  get y(): number {
    return this.crowd.route.pointAt(this.progress).y;
  }

  /** A copy that outlives the creep. */
  record(): CreepRecord {
    const { id, kind, health, maxHealth, reward, sender, speed, progress, previous, slowFactor, slowLeft } = this;
    return { id, kind, health, maxHealth, reward, sender, speed, progress, previous, slowFactor, slowLeft };
  }
}
