import { parseMapFile } from '../../core/formats/map-file.ts';
import { formatProblem } from '../../core/formats/problems.ts';
import { parseTowerFile } from '../../core/formats/tower-file.ts';
import { parseWaveFile } from '../../core/formats/wave-file.ts';
import type { DefenceCommand } from '../../core/games/defence/commands.ts';
import type { Creep } from '../../core/games/defence/creep.ts';
import { Defence } from '../../core/games/defence/defence.ts';
import type { DefenceEvent } from '../../core/games/defence/events.ts';
import { progressPerTick } from '../../core/games/defence/quantities.ts';
import { classicRules } from '../../core/games/defence/rules/classic.ts';
import { rosterRules } from '../../core/games/defence/rules/roster.ts';
import type { Rules } from '../../core/games/defence/rules/rules.ts';
import { idsOf } from '../../core/games/defence/units/entries.ts';
import { parseUnitsFile } from '../../core/games/defence/units/units-file.ts';
import { loadCatalogue } from '../../electron/content/catalogue.ts';
import { SHIPPED_CONFIG } from './files.ts';

export const shipped = loadCatalogue(SHIPPED_CONFIG, null);
export const shippedConfig = shipped.variants[0].config;

export const mapOf = (text: string) => parseMapFile('test.map', text).value!;

/** A straight road along y = 5.5, on which a creep at progress p stands at x = 0.5 + p / 1000. */
const STRAIGHT = 'SIZE:40x12\nSPEED:even\n0,5\n39,5';

export const TOWERS = `d, 100000, 10
Simple, 100, 5, 3, 1.5
u, Damage, 50:d:8, 75:d:12
u, Mixed, 50:r:4, 10:t:0.5
Multi, 150, 2, 2, 1
Sniper, 150, 15, 5, 5
Slowing, 250, 1, 1.5, 3
u, Slow, 10:sa:0.5, 10:sd:3
Bomb, 300, 3, 3, 1.25
u, Blast, 10:e:4`;

/** The entries of a units.ini that has no error, and no key that is unknown or set twice. */
export function unitsFrom(text: string, below = {}) {
  const { value, problems } = parseUnitsFile('units.ini', text, below);
  if (!value || problems.some(({ message }) => /^Unknown|already/.test(message)))
    throw new Error(problems.map(formatProblem).join('\n'));
  return value!;
}

/** The shipped config under a player's units.ini. */
export const configWithUnits = (text: string) => ({ ...shippedConfig, units: unitsFrom(text, shippedConfig.units) });

export function classicGame({
  units = '',
  towers = TOWERS,
  waves = '0,1,0,10,5,1',
  map = STRAIGHT,
  seed = 1,
  rules = {} as Partial<Rules>,
} = {}) {
  const config = {
    ...shippedConfig,
    towers: parseTowerFile('t', towers, shippedConfig.towers).value!,
    units: unitsFrom(units),
    waves: parseWaveFile('w', waves, idsOf(unitsFrom(units), 'CREEP')).value!,
  };
  return new Bench(new Defence({ rules: { ...classicRules(config), ...rules }, map: mapOf(map), seed }));
}

export function rosterGame({ units = '', map = STRAIGHT, rules = {} as Partial<Rules> } = {}) {
  return new Bench(
    new Defence({
      rules: { ...rosterRules({ ...shippedConfig, units: unitsFrom(units) }), money: 1e6, lives: 20, ...rules },
      map: mapOf(map),
      seed: 1,
    }),
  );
}

const indexIn = (kinds, which) => (typeof which === 'number' ? which : kinds.findIndex(({ id }) => id === which));

/** A game with handles for setting a scene from one seat, and a log of all that has happened. */
export class Bench {
  readonly events: (DefenceEvent & { tick: number })[] = [];

  constructor(
    readonly game: Defence,
    readonly index = 0,
  ) {}

  get seat() {
    return this.game.seats[this.index];
  }

  get board() {
    return this.seat.board;
  }

  /** Returns the code of the refusal, or null. */
  apply(command: DefenceCommand) {
    return this.game.apply(this.index, command)?.code ?? null;
  }

  /** A kind is its index or its id. */
  build(which: number | string, x: number, y: number) {
    const kind = indexIn(this.board.rules.towers, which);
    const refusal = this.apply({ type: 'build', kind, x, y });
    if (refusal) throw new Error(refusal);
    return this.board.towers.at(-1)!;
  }

  /** A tower that is built, upgraded along its first line and loaded. */
  ready(kind: number | string, x: number, y: number, upgrades = 0) {
    const tower = this.build(kind, x, y);
    this.runUntil(() => !tower.busy);
    for (let level = 0; level < upgrades; level++) {
      this.apply({ type: 'upgrade', tower: tower.id, line: 0 });
      this.runUntil(() => !tower.busy);
    }
    tower.reloadLeft = 0;
    return tower;
  }

  /** Puts a creep at `x` on the straight road. It stands still unless given a speed. */
  creep(x: number, { health = 1e6, speed = 0, kind = 0 as number | string, reward = 0, road = 0 } = {}) {
    const progress = (x - 0.5) * 1000;
    return this.board.creeps.add({
      id: this.game.state.nextId++,
      kind: indexIn(this.board.rules.creeps, kind),
      health,
      maxHealth: health,
      reward,
      speed: progressPerTick(speed),
      road,
      progress,
      previous: progress,
    });
  }

  /** In progress a tick. */
  setPace(creep: Creep, pace: number) {
    creep.speed = creep.baseSpeed = pace;
  }

  run(ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) {
      this.game.step();
      this.events.push(...this.game.takeEvents().map((event) => ({ ...event, tick: this.game.tick })));
    }
    return this;
  }

  /** Returns how many ticks it took. */
  runUntil(done: () => unknown) {
    for (let ticks = 0; ticks < 100_000; ticks++) {
      if (done()) return ticks;
      this.run();
    }
    throw new Error('It never happened.');
  }

  all<Type extends DefenceEvent['type']>(type: Type) {
    return this.events.filter(
      (event): event is Extract<DefenceEvent, { type: Type }> & { tick: number } => event.type === type,
    );
  }
}

export const damageTo = (creep: { health: number; maxHealth: number }) => creep.maxHealth - creep.health;
