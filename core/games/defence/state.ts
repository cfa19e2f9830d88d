import * as v from 'valibot';
import { LIMITS } from '../../formats/limits.ts';
import { above, between, count, flag, list, random, total, wholeBetween, type Schema } from '../../play/schema.ts';
import { byField, CREEP_FIELDS, SourceSchema, type CreepField, type CreepRecord } from './creep-fields.ts';
import { actionTicks, amount, creepKindIndex, duration, healthLeft, MOST_SEATS, strategy } from './ranges.ts';
import { BatchSchema, WaveSchema } from './rules/waves.ts';
import { StatsSchema, towerLook } from './units/kinds.ts';

/** All that changes in a game, as it is stored, within what any rules allow. consistency.ts holds it to its own rules. */

/** In cells, or cells a tick. A shot ends within its range of the field, and a missile arrives before it is this fast. */
const FAR = 3 * LIMITS.distance;
const offset = between(-FAR, FAR);

/** A list for each field, in the creeps' order. Without a key for every value, 100,000 creeps are a few megabytes. */
export type CreepTable = { [Name in CreepField]: CreepRecord[Name][] };
const CreepTableSchema = v.object(
  byField((name) => list<unknown>(CREEP_FIELDS[name].schema, 0, LIMITS.creeps)),
) as Schema<CreepTable>;

/** What a tower can be busy with. */
const ActionSchema = v.variant('kind', [
  v.object({ kind: v.literal('build') }),
  v.object({ kind: v.literal('upgrade'), line: count, cost: amount }),
  v.object({ kind: v.literal('sell') }),
  v.object({ kind: v.literal('changestrategy'), strategy, lock: flag }),
]);

const TowerSchema = v.object({
  id: count,
  /** The seat that built it, and that alone commands it. */
  owner: count,
  kind: count,
  x: offset,
  y: offset,
  /** Levels bought in each upgrade line. */
  levels: v.array(count),
  stats: StatsSchema,
  paid: total,
  /** Its income for the wave that is on. */
  incomeDue: total,
  strategy,
  lock: flag,
  /** The creep last fired at. */
  target: v.nullable(count),
  /** How long it has fired at that creep, if an effect of its own asks. */
  focus: duration,
  reloadLeft: duration,
  busy: v.nullable(v.object({ action: ActionSchema, ticksLeft: actionTicks })),
  damageDealt: total,
  kills: count,
});

const { attack, damage, range, area, damageType, effects, hits, acceleration, fuseDistance } = StatsSchema.entries;

/** What an attack does on a hit. It is fixed at firing, so selling or upgrading the tower changes nothing. */
// prettier-ignore
const PayloadSchema = v.object({
  ...SourceSchema.entries, look: towerLook, attack, damage, range, area, damageType, effects, hits,
});

/** `dx` and `dy` are the last move, or for a straight shot every move, in cells a tick. */
const ProjectileSchema = v.object({ id: count, payload: PayloadSchema, x: offset, y: offset, dx: offset, dy: offset });
const ShotSchema = v.object({
  ...ProjectileSchema.entries,
  /** In ticks, with a fraction for the last one. */
  flightLeft: total,
});
const MissileSchema = v.object({
  ...ProjectileSchema.entries,
  target: count,
  speed: above(0, FAR),
  acceleration,
  fuseDistance,
  arrived: flag,
});
/** Both times are in ticks. */
const LobSchema = v.object({ ...ProjectileSchema.entries, flightTime: wholeBetween(1), flightLeft: wholeBetween(1) });

/** Creeps that another has spawned, and that are yet to come on to the road. */
const BroodSchema = v.object({
  kind: creepKindIndex,
  count: wholeBetween(1, LIMITS.creeps),
  isStraggler: flag,
  road: count,
  progress: total,
  sender: v.nullable(count),
});

/** Batches on their way on to a board, one creep at a time. */
const StreamSchema = v.object({
  batches: list(BatchSchema, 1),
  /** Which batch is arriving, and how many of it have. */
  batch: count,
  spawned: count,
  /** Until the next creep. */
  wait: duration,
  /** For a creep that a player sent: who did, and the health that it has left. */
  origin: v.nullable(v.object({ sender: v.nullable(count), health: healthLeft })),
});

const WaveResultSchema = v.object({ leaks: count, lives: amount, money: amount, income: v.optional(amount) });

const TallySchema = v.object({
  kills: count,
  leaks: count,
  earned: total,
  spent: total,
  built: count,
  sent: count,
  /** By tower kind. */
  damage: v.array(total),
  /** One for each wave started, kept up to date until it ends. */
  waves: v.array(WaveResultSchema),
});

const PurchaseSchema = v.object({
  tower: count,
  cost: amount,
  /** The tower as it was before an upgrade; null where it was built. */
  before: v.nullable(v.pick(TowerSchema, ['levels', 'stats', 'paid', 'strategy', 'reloadLeft'])),
});

export const SeatSchema = v.object({
  money: amount,
  /** Paid each round, in a game that has rounds. */
  income: amount,
  /** Until the next creep may be sent, and the rest of a wave that is being sent. */
  sendWait: duration,
  sendingWave: v.nullable(v.object({ kind: creepKindIndex, left: wholeBetween(1) })),
  /** Until each spell can be cast. */
  cooldowns: v.array(duration),
  /** Those that can still be undone, the latest last. */
  purchases: v.array(PurchaseSchema),
  tally: TallySchema,
});

export const BoardSchema = v.object({
  lives: amount,
  creeps: CreepTableSchema,
  towers: v.array(TowerSchema),
  shots: list(ShotSchema, 0, LIMITS.shots),
  missiles: list(MissileSchema, 0, LIMITS.shots),
  lobs: list(LobSchema, 0, LIMITS.shots),
  streams: v.array(StreamSchema),
  broods: v.array(BroodSchema),
  /** Whose turn it is among the roads; see `roadTurns`. */
  roadTurn: count,
});

export const StateSchema = v.object({
  tick: count,
  isOver: flag,
  random,
  /** Creeps, towers and shots are numbered in the order they appear. */
  nextId: wholeBetween(1),
  /** Waves, or rounds, started so far. */
  wave: count,
  waveRunning: flag,
  /** The tick at which the latest wave was started. */
  waveStart: count,
  /** The latest wave was called early, and the one before it is still on. */
  wavesOverlap: flag,
  nextWave: v.nullable(WaveSchema),
  /** The players chose to play on after winning. */
  endless: flag,
  seats: list(SeatSchema, 1, MOST_SEATS),
  boards: list(BoardSchema, 1, MOST_SEATS),
});

export type Action = v.InferOutput<typeof ActionSchema>;
export type Tower = v.InferOutput<typeof TowerSchema>;
export type Source = v.InferOutput<typeof SourceSchema>;
export type Lob = v.InferOutput<typeof LobSchema>;
export type Brood = v.InferOutput<typeof BroodSchema>;
export type Purchase = v.InferOutput<typeof PurchaseSchema>;
export type Payload = Readonly<v.InferOutput<typeof PayloadSchema>>;
export type Projectile = v.InferOutput<typeof ProjectileSchema>;
export type Shot = v.InferOutput<typeof ShotSchema>;
export type Missile = v.InferOutput<typeof MissileSchema>;
export type Stream = v.InferOutput<typeof StreamSchema>;
export type WaveResult = v.InferOutput<typeof WaveResultSchema>;
export type StoredSeat = v.InferOutput<typeof SeatSchema>;
export type StoredBoard = v.InferOutput<typeof BoardSchema>;
export type StoredState = v.InferOutput<typeof StateSchema>;
