import * as v from 'valibot';
import { LIMITS } from '../../formats/limits.ts';
import { TINTS } from '../../formats/map-file.ts';
import { CREEP_SECTIONS, TOWER_SECTIONS } from '../../formats/theme/sections.ts';
import type { Engine } from '../../play/game.ts';
import { Defence } from './defence.ts';
import { entry } from './field.ts';
import { SENDINGS, STRATEGIES } from './rules/rules.ts';
import { micros } from './units.ts';

// The stored shapes of setup, state and commands. The compiler holds them to the types that the rules use.
// A change to any of them needs a migration in electron/store/migrations.ts.

const number = v.pipe(v.number(), v.finite());
const between = (min: number, max: number): v.GenericSchema<number> => v.pipe(number, v.minValue(min), v.maxValue(max));
const index = v.pipe(number, v.integer(), v.minValue(0));
const [flag, name] = [v.boolean(), v.nullable(v.string())];
/** A loop runs once for each of these that fits in a tick. */
const period = between(micros(LIMITS.minReloadSeconds), Infinity);
const strategy = v.picklist(STRATEGIES);
const point = { x: number, y: number };

function numbers<const Key extends string>(...keys: Key[]): Record<Key, typeof number> {
  return Object.fromEntries(keys.map((key) => [key, number])) as Record<Key, typeof number>;
}

const statEntries = {
  ...numbers('damage', 'range', 'splashRadius', 'splashFalloff', 'slowFactor', 'slowTime'),
  reload: period,
};
const stats = v.object(statEntries);
const batch = v.object({
  ...numbers('delay', 'interval', 'health', 'reward', 'speed', 'count'),
  type: v.pipe(index, v.maxValue(CREEP_SECTIONS.length - 1)),
});
const wave = v.object({ batches: v.array(batch) });
const look = v.picklist(TOWER_SECTIONS);

const towerKind = v.object({
  name,
  cost: number,
  weapon: v.variant('kind', [
    v.object({ kind: v.literal('beam') }),
    v.object({ kind: v.literal('shot'), speed: number }),
    v.object({ kind: v.literal('burst'), speed: number }),
    v.object({ kind: v.literal('missile'), ...numbers('speed', 'acceleration', 'fuseDistance') }),
  ]),
  splashShape: v.picklist(['circle', 'square']),
  strategy,
  stats,
  upgrades: v.array(v.object({ name, levels: v.array(v.object({ cost: number, changes: v.partial(stats) })) })),
  looks: v.tupleWithRest([look], look),
});

const skill = v.object({ ...numbers('thinkTicks', 'foresight', 'whim', 'patience'), cunning: flag, replaces: flag });
const war = v.object({
  seats: v.array(v.object({ team: number, skill })),
  sending: v.picklist(SENDINGS),
  gap: period,
  ...numbers('income', 'countdownTicks', 'roundTicks', 'overtimeRound', 'overtimeGrowth', 'arrivalTicks', 'waveSize'),
});

const rules = v.object({
  ...numbers('money', 'lives', 'actionTicks', 'sellShare', 'creepRadius', 'shotRadius'),
  boards: between(1, 4),
  towers: v.array(towerKind),
  creeps: v.array(
    v.object({
      look: v.picklist(CREEP_SECTIONS),
      slowImmune: flag,
      ...numbers('health', 'speed', 'bounty', 'price', 'income', 'regeneration'),
    }),
  ),
  waves: v.object({
    waves: v.array(wave),
    repeat: v.nullable(v.object(numbers('healthFactor', 'healthAdd', 'countFactor', 'countAdd'))),
  }),
  war: v.nullable(war),
  strategies: v.array(strategy),
  canLock: flag,
  placement: v.picklist(['free', 'grid']),
  upgradeRestartsReload: flag,
  rangeTest: v.picklist(['touching', 'centre']),
  slowStacking: v.picklist(['latest', 'strongest']),
  wholeSpeeds: flag,
  queueGap: v.nullable(number),
  sandbox: flag,
});

const coordinate = between(-LIMITS.mapSide, 2 * LIMITS.mapSide);
const cells = v.array(v.object({ x: coordinate, y: coordinate }));
const side = between(2, LIMITS.mapSide);
const map = v.object({
  name,
  width: side,
  height: side,
  pace: v.picklist(['steps', 'even']),
  path: cells,
  blocked: cells,
  background: name,
  tint: v.picklist(TINTS),
});

const action = v.variant('kind', [
  v.object({ kind: v.literal('build') }),
  v.object({ kind: v.literal('upgrade'), line: index, cost: number }),
  v.object({ kind: v.literal('sell') }),
  v.object({ kind: v.literal('changestrategy'), strategy, lock: flag }),
]);
const sender = v.nullable(index);
const projectile = {
  ...point,
  ...numbers('id', 'dx', 'dy'),
  payload: v.object({ tower: index, kind: index, look: index, stats }),
};

const column = v.array(number);
const creeps = v.pipe(
  v.object({
    id: column,
    kind: v.array(index),
    health: v.array(v.pipe(number, v.gtValue(0))),
    maxHealth: column,
    reward: column,
    sender: v.array(sender),
    speed: column,
    progress: v.array(between(0, Infinity)),
    previous: column,
    slowFactor: column,
    slowLeft: column,
  }),
  v.check((table) => Object.values(table).every(({ length }) => length === table.id.length)),
);

const board = v.object({
  ...numbers('money', 'lives', 'income', 'sendWait'),
  sendingWave: v.nullable(v.object({ kind: index, left: index })),
  creeps,
  towers: v.array(
    v.object({
      ...point,
      ...numbers('id', 'paid', 'damageDealt', 'kills'),
      reloadLeft: between(0, Infinity),
      kind: index,
      levels: v.array(index),
      stats,
      strategy,
      lock: flag,
      target: v.nullable(index),
      busy: v.nullable(v.object({ action, ticksLeft: number })),
    }),
  ),
  shots: v.array(v.object({ ...projectile, flightLeft: number })),
  missiles: v.array(v.object({ ...projectile, target: index, speed: number, arrived: flag })),
  streams: v.array(
    v.object({
      batches: v.array(batch),
      batch: index,
      spawned: index,
      wait: number,
      origin: v.nullable(v.object({ sender, health: number })),
    }),
  ),
  tally: v.object({
    ...numbers('kills', 'leaks', 'earned', 'spent', 'built', 'sent'),
    damage: v.array(number),
    waves: v.array(v.object({ ...numbers('leaks', 'lives', 'money'), income: v.optional(number) })),
  }),
});

const order = <const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined>; board: typeof index } & Entries, undefined> =>
  v.object({ type: v.literal(type), board: index, ...entries });

export const DEFENCE_ENGINE: Engine<Defence> = {
  setup: v.object({ rules, map, seed: number }),
  state: v.object({
    ...numbers('tick', 'nextId', 'wave', 'waveStart'),
    outcome: v.picklist(['playing', 'won', 'lost']),
    random: v.object({ counter: index }),
    waveRunning: flag,
    nextWave: v.nullable(wave),
    endless: flag,
    boards: v.pipe(v.array(board), v.minLength(1)),
  }),
  command: v.variant('type', [
    order('build', { kind: index, ...point }),
    order('upgrade', { tower: index, line: index }),
    order('sell', { tower: index }),
    order('aim', { tower: index, strategy, lock: flag }),
    order('startWave', {}),
    order('continueEndless', {}),
    order('send', { kind: index, wave: flag }),
    order('spawn', { batch }),
    order('clearCreeps', {}),
  ]),
  create: (setup, state) => new Defence(setup, state),
  details: ({ state }) => ({ waves: entry(state.boards, 0).tally.waves }),
};
