import * as v from 'valibot';
import { LIMITS } from '../../../formats/limits.ts';
import { above, between, count, flag, list, random, total, wholeBetween } from '../../../play/schema.ts';
import { progressPerTick } from '../quantities.ts';
import {
  actionTicks,
  amount,
  BatchSchema,
  creepKindIndex,
  duration,
  fullHealth,
  MOST_BOARDS,
  share,
  StatsSchema,
  strategy,
  WaveSchema,
} from './setup.ts';

/** A stored state, within what any rules allow. What its own rules allow is in consistency.ts. */

/** In cells, or cells a tick. A shot ends within its range of the field, and a missile arrives before it is this fast. */
const FAR = 3 * LIMITS.distance;

const offset = between(-FAR, FAR);
const healthLeft = above(0, LIMITS.amount);
const sender = v.nullable(count);

const CreepTableSchema = v.object({
  id: list(count, 0, LIMITS.creeps),
  kind: v.array(creepKindIndex),
  health: v.array(healthLeft),
  maxHealth: v.array(fullHealth),
  reward: v.array(amount),
  sender: v.array(sender),
  speed: v.array(between(progressPerTick(LIMITS.minSpeed), progressPerTick(LIMITS.maxSpeed))),
  progress: v.array(total),
  previous: v.array(total),
  slowFactor: v.array(share),
  slowLeft: v.array(duration),
});

const ActionSchema = v.variant('kind', [
  v.object({ kind: v.literal('build') }),
  v.object({ kind: v.literal('upgrade'), line: count, cost: amount }),
  v.object({ kind: v.literal('sell') }),
  v.object({ kind: v.literal('changestrategy'), strategy, lock: flag }),
]);

const TowerSchema = v.object({
  id: count,
  kind: count,
  x: offset,
  y: offset,
  levels: v.array(count),
  stats: StatsSchema,
  paid: total,
  strategy,
  lock: flag,
  target: v.nullable(count),
  reloadLeft: duration,
  busy: v.nullable(v.object({ action: ActionSchema, ticksLeft: actionTicks })),
  damageDealt: total,
  kills: count,
});

const PayloadSchema = v.object({ tower: count, kind: count, look: count, stats: StatsSchema });
const projectile = { id: count, payload: PayloadSchema, x: offset, y: offset, dx: offset, dy: offset };
const ShotSchema = v.object({ ...projectile, flightLeft: total });
const MissileSchema = v.object({ ...projectile, target: count, speed: above(0, FAR), arrived: flag });

const StreamSchema = v.object({
  batches: list(BatchSchema, 1),
  batch: count,
  spawned: count,
  wait: duration,
  origin: v.nullable(v.object({ sender, health: healthLeft })),
});

const TallySchema = v.object({
  kills: count,
  leaks: count,
  earned: total,
  spent: total,
  built: count,
  sent: count,
  damage: v.array(total),
  waves: v.array(v.object({ leaks: count, lives: amount, money: amount, income: v.optional(amount) })),
});

const BoardSchema = v.object({
  money: amount,
  lives: amount,
  income: amount,
  sendWait: duration,
  sendingWave: v.nullable(v.object({ kind: creepKindIndex, left: wholeBetween(1) })),
  creeps: CreepTableSchema,
  towers: v.array(TowerSchema),
  shots: list(ShotSchema, 0, LIMITS.shots),
  missiles: list(MissileSchema, 0, LIMITS.shots),
  streams: v.array(StreamSchema),
  tally: TallySchema,
});

export const StateSchema = v.object({
  tick: count,
  outcome: v.picklist(['playing', 'won', 'lost']),
  random,
  nextId: wholeBetween(1),
  wave: count,
  waveRunning: flag,
  waveStart: count,
  nextWave: v.nullable(WaveSchema),
  endless: flag,
  boards: list(BoardSchema, 1, MOST_BOARDS),
});
