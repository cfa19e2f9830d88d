import * as v from 'valibot';
import { LIMITS } from '../../../formats/limits.ts';
import { OFF_FIELD_MARGIN, TINTS } from '../../../formats/map-file.ts';
import { CREEP_SECTIONS, TOWER_FAMILIES, TOWER_SECTIONS } from '../../../formats/theme/sections.ts';
import { MAX_UPGRADE_LINES } from '../../../formats/tower-file.ts';
import { MAX_MULTIPLIER } from '../../../formats/wave-file.ts';
import { creepCount } from '../../../formats/waves.ts';
import { above, between, flag, indexInto, list, seed, stored, storedKeys, wholeBetween } from '../../../play/schema.ts';
import { micros, TICKS_PER_SECOND } from '../quantities.ts';
import { CREEP_KEYS, MAX_BODY, ROSTER_TOWERS_SCHEMA, WARS_SCHEMA } from '../rules/config.ts';
import { SENDINGS, STRATEGIES } from '../rules/rules.ts';

/** The stored rules and map, held to the limits of the configs that they are made from, in the engine's units. */

export const MOST_BOARDS = 4;

export const amount = wholeBetween(0, LIMITS.amount);
export const fullHealth = wholeBetween(1, LIMITS.amount);
export const share = between(0, 1);
export const duration = wholeBetween(0, micros(LIMITS.seconds));
export const actionTicks = stored(ROSTER_TOWERS_SCHEMA.ACTIONS.ticks);
export const strategy = v.picklist(STRATEGIES);
export const creepKindIndex = indexInto(CREEP_SECTIONS);

/** A loop runs once for each of these that fits in a tick. */
const period = wholeBetween(micros(LIMITS.minReloadSeconds), micros(LIMITS.seconds));
const seconds = between(0, LIMITS.seconds);
const name = v.nullable(v.string());

export const StatsSchema = v.object({
  damage: amount,
  range: above(0, LIMITS.distance),
  reload: period,
  splashRadius: between(0, LIMITS.distance),
  splashFalloff: share,
  slowFactor: share,
  slowTime: duration,
});

const shotSpeed = between(LIMITS.minSpeed / TICKS_PER_SECOND, LIMITS.maxSpeed / TICKS_PER_SECOND);
const { extraCooldown, ...MISSILE_KEYS } = ROSTER_TOWERS_SCHEMA.MISSILES;

const WeaponSchema = v.variant('kind', [
  v.object({ kind: v.literal('beam') }),
  v.object({ kind: v.literal('shot'), speed: shotSpeed }),
  v.object({ kind: v.literal('burst'), speed: shotSpeed }),
  v.object({ kind: v.literal('missile'), ...storedKeys(MISSILE_KEYS) }),
]);

const UpgradeLineSchema = v.object({
  name,
  levels: list(v.object({ cost: amount, changes: v.partial(StatsSchema) }), 1),
});

const look = v.picklist(TOWER_SECTIONS);

const TowerKindSchema = v.object({
  name,
  cost: amount,
  weapon: WeaponSchema,
  splashShape: v.picklist(['circle', 'square']),
  strategy,
  stats: StatsSchema,
  upgrades: list(UpgradeLineSchema, 0, MAX_UPGRADE_LINES),
  looks: v.tupleWithRest([look], look),
});

/** A creep of Classic cannot be sent, and has no price. */
const CreepKindSchema = v.object({ ...storedKeys(CREEP_KEYS), look: v.picklist(CREEP_SECTIONS), price: amount });

export const BatchSchema = v.object({
  delay: seconds,
  interval: seconds,
  type: creepKindIndex,
  health: fullHealth,
  reward: amount,
  speed: between(LIMITS.minSpeed, LIMITS.maxSpeed),
  count: wholeBetween(1, LIMITS.creeps),
});

export const WaveSchema = v.object({
  batches: v.pipe(
    list(BatchSchema, 1),
    v.check((batches) => creepCount({ batches }) <= LIMITS.creeps, `batches of at most ${LIMITS.creeps} creeps in all`),
  ),
});

const factor = between(-MAX_MULTIPLIER, MAX_MULTIPLIER);
const addend = wholeBetween(-LIMITS.amount, LIMITS.amount);

const WavePlanSchema = v.object({
  waves: v.array(WaveSchema),
  repeat: v.nullable(v.object({ healthFactor: factor, healthAdd: addend, countFactor: factor, countAdd: addend })),
});

const { START, ROUNDS, SENDING, HARD } = WARS_SCHEMA;
const SeatSchema = v.object({ team: wholeBetween(0, MOST_BOARDS - 1), skill: v.object(storedKeys(HARD)) });

const WarSchema = v.object({
  seats: list(SeatSchema, 2, MOST_BOARDS),
  sending: v.picklist(SENDINGS),
  income: amount,
  countdownTicks: stored(START.countdownTicks),
  roundTicks: stored(ROUNDS.ticks),
  overtimeRound: stored(ROUNDS.overtimeRound),
  overtimeGrowth: stored(ROUNDS.overtimeGrowth),
  arrivalTicks: stored(SENDING.arrivalTicks),
  gap: period,
  waveSize: stored(SENDING.waveSize),
});

const RulesSchema = v.object({
  boards: wholeBetween(1, MOST_BOARDS),
  money: amount,
  lives: wholeBetween(1, LIMITS.amount),
  towers: list(TowerKindSchema, 1, TOWER_FAMILIES.length),
  creeps: list(CreepKindSchema, CREEP_SECTIONS.length, CREEP_SECTIONS.length),
  waves: WavePlanSchema,
  war: v.nullable(WarSchema),
  strategies: list(strategy, 1, STRATEGIES.length),
  canLock: flag,
  placement: v.picklist(['free', 'grid']),
  actionTicks,
  upgradeRestartsReload: flag,
  sellShare: share,
  rangeTest: v.picklist(['touching', 'centre']),
  creepRadius: between(0, MAX_BODY),
  shotRadius: between(0, MAX_BODY),
  slowStacking: v.picklist(['latest', 'strongest']),
  wholeSpeeds: flag,
  queueGap: v.nullable(above(0, 2 * MAX_BODY)),
  sandbox: flag,
});

const side = wholeBetween(2, LIMITS.mapSide);
const coordinate = between(-OFF_FIELD_MARGIN, LIMITS.mapSide + OFF_FIELD_MARGIN);
const PointSchema = v.object({ x: coordinate, y: coordinate });

const MapSchema = v.object({
  name,
  width: side,
  height: side,
  pace: v.picklist(['steps', 'even']),
  path: list(PointSchema, 2, LIMITS.mapPoints),
  blocked: v.array(PointSchema),
  background: name,
  tint: v.picklist(TINTS),
});

export const SetupSchema = v.object({ rules: RulesSchema, map: MapSchema, seed });
