import type { NewCreep } from '../../core/games/defence/creep-fields.ts';
import { Defence } from '../../core/games/defence/defence.ts';
import type { DefenceEvent } from '../../core/games/defence/events.ts';
import { progressPerTick, TICK, TICK_MS } from '../../core/games/defence/quantities.ts';
import { classicRules } from '../../core/games/defence/rules/classic.ts';
import { rosterRules } from '../../core/games/defence/rules/roster.ts';
import type { Rules } from '../../core/games/defence/rules/rules.ts';
import { nextFraction, seededRandom } from '../../core/play/random.ts';
import { Recorder } from '../../core/play/recorder.ts';
import { configWithUnits, mapOf, shippedConfig } from './defence.ts';

const ROAD_ROWS = [3, 9, 14, 21];
/** A winding road of 142 cells. */
const MAP = 'NAME:Crowd\nSIZE:35x24\nSPEED:even\n0,3\n32,3\n32,9\n2,9\n2,14\n32,14\n32,21\n0,21';
/** The same ground, as two roads. */
const TWO_ROADS = MAP.replace('\n2,9\n', '\n2,9\n2,11\nROAD:south\n2,11\n');
const TRAITS = [
  '[STATUS poison]\ndamagePerSecond=5\nduration=3\nstacks=3',
  ...Object.entries({ poison: 'effects=status poison', chain: 'area=chain 3 1.5', aura: 'aura=damage 1.2' }).map(
    ([id, line]) => `[TOWER ${id}]\nextends=tower1\n${line}`,
  ),
].join('\n');
const PLOTS = ROAD_ROWS.flatMap((row) => [row - 1, row + 1]).flatMap((y) =>
  Array.from({ length: 29 }, (_, index) => ({ x: index + 3.5, y: y + 0.5 })),
);

export const COOLDOWN = 13;
/** No tower gets through this much. */
const HEALTH = 1e12;
/** In cells: small enough for 100,000 creeps to queue on the road and still move. */
export const QUEUE_GAP = 0.001;

/** One kind of beam tower, and the roster's 16 creeps. */
export function beamRules(): Rules {
  const roster = rosterRules({ ...shippedConfig, units: {} });
  const [gun] = roster.towers;
  return { ...roster, towers: [{ ...gun, stats: { ...gun.stats, range: 4, reload: COOLDOWN * TICK } }] };
}

/** Classic's five towers as shipped, against the roster's creeps. */
export function shotRules(): Rules {
  return { ...classicRules(shippedConfig), creeps: beamRules().creeps, strategies: [], placement: 'grid' };
}

/** A third of the creeps have armour and a third fly. A quarter each of the towers also poison, chain or boost. */
export function traitsScene({ creeps = 10_000 } = {}) {
  const [plain, { towers, statuses }] = [beamRules(), rosterRules(configWithUnits(TRAITS))];
  const [gun] = plain.towers;
  const added = towers.slice(-3).map((kind) => {
    const { effects, area, aura } = kind.stats;
    return { ...gun, id: kind.id, stats: { ...gun.stats, effects, area, aura } };
  });
  const kinds = [{}, { armour: 2 }, { flying: true }].flatMap((trait, index) =>
    plain.creeps.map((kind) => ({ ...kind, ...trait, id: `${kind.id}-${index}` })),
  );
  return crowdedScene({
    creeps,
    map: TWO_ROADS,
    rules: { ...plain, towers: [gun, ...added], creeps: kinds, statuses },
  });
}

/** Creeps of every kind and speed spread along the road, and towers beside it with their reloads staggered. */
export function crowdedScene({
  creeps = 10_000,
  towers = 200,
  queueGap = null,
  rules = beamRules(),
  map = MAP,
  seed = 1,
} = {}) {
  const game = new Defence({ rules: { ...rules, queueGap, sandbox: true, actionTicks: 0 }, map: mapOf(map), seed });
  const [board] = game.boards;
  const end = Math.min(...board.routes.map((route) => route.end));
  for (let index = 0; index < towers; index++) {
    const plot = PLOTS[Math.floor((index * PLOTS.length) / towers)];
    const refusal = game.apply(0, { type: 'build', kind: index % rules.towers.length, ...plot });
    if (refusal) throw new Error(refusal.code);
    const tower = board.towers[index];
    tower.strategy = rules.strategies[index % rules.strategies.length] ?? tower.strategy;
    tower.reloadLeft = (index * TICK) % tower.stats.reload;
  }

  const random = seededRandom(seed);
  const places = Array.from({ length: creeps }, () => Math.floor(nextFraction(random) * end));
  for (const [index, progress] of places.sort((a, b) => b - a).entries()) {
    const kind = Math.floor(nextFraction(random) * rules.creeps.length);
    const health = Math.ceil(HEALTH * (0.1 + 0.9 * nextFraction(random)));
    board.creeps.add({
      ...freshCreep(rules, game.state.nextId++, kind),
      road: index % board.routes.length,
      health,
      progress,
      previous: progress,
    });
  }
  game.takeEvents();
  return game;
}

/** A scene as a game of Survivor, with lives enough to outlast the run. */
export function recorderFor(game: Defence, title: string) {
  game.setup.rules.sandbox = false;
  game.state.boards[0].lives = 1e6;
  const record = { game: 'survivor', map: 'crowd', variant: 'standard', mods: '' };
  return new Recorder(game, { id: title, title, record, rewound: false, background: null });
}

export function freshCreep(rules: Rules, id: number, kind: number): NewCreep {
  const speed = progressPerTick(rules.creeps[kind].speed);
  return { id, kind, health: HEALTH, maxHealth: HEALTH, reward: 0, speed, progress: 0 };
}

/** One tick. For each creep that escapes, another enters in the next, so the crowd keeps its size. */
export function stepScene(game: Defence): DefenceEvent[] {
  game.step();
  const events = game.takeEvents();
  for (const event of events) {
    if (event.type !== 'escaped') continue;
    const { speed } = game.setup.rules.creeps[event.kind];
    const batch = { delay: TICK_MS / 1000, interval: 0, type: event.kind, health: HEALTH, reward: 0, speed, count: 1 };
    game.apply(0, { type: 'spawn', batch });
  }
  return events;
}

/** Each shot among some events, as "tower>creep". */
export const shotsIn = (events: DefenceEvent[]) =>
  events.flatMap((event) => (event.type === 'fired' ? [`${event.tower}>${event.target}`] : []));
