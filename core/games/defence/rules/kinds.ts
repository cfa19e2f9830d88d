import * as v from 'valibot';
import { LIMITS } from '../../../formats/limits.ts';
import { CREEP_SECTIONS, TOWER_SECTIONS } from '../../../formats/theme/sections.ts';
import { MAX_UPGRADE_LINES } from '../../../formats/tower-file.ts';
import { above, between, list, storedKeys } from '../../../play/schema.ts';
import { TICKS_PER_SECOND } from '../quantities.ts';
import { amount, duration, period, share, strategy } from '../ranges.ts';
import { CREEP_KEYS, ROSTER_TOWERS_SCHEMA } from './config.ts';

/** Null when the theme gives the name. */
const name = v.nullable(v.string());

/** What upgrades change. Distances are cells. */
export const StatsSchema = v.object({
  damage: amount,
  range: above(0, LIMITS.distance),
  reload: period,
  splashRadius: between(0, LIMITS.distance),
  /** The share of the damage that is lost at the edge of the splash. */
  splashFalloff: share,
  /** What a hit multiplies the creep's speed by. */
  slowFactor: share,
  slowTime: duration,
});

const shotSpeed = between(LIMITS.minSpeed / TICKS_PER_SECOND, LIMITS.maxSpeed / TICKS_PER_SECOND);
const { extraCooldown, ...MISSILE_KEYS } = ROSTER_TOWERS_SCHEMA.MISSILES;

/** Speeds are cells a tick. */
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

export const TowerKindSchema = v.object({
  name,
  cost: amount,
  weapon: WeaponSchema,
  splashShape: v.picklist(['circle', 'square']),
  strategy,
  stats: StatsSchema,
  upgrades: list(UpgradeLineSchema, 0, MAX_UPGRADE_LINES),
  /** The tower rises through these with the share of its upgrades bought. */
  looks: v.pipe(v.tupleWithRest([look], look), v.readonly()),
});

/** `speed` is cells a second. `regeneration` is health a tick, and more in proportion for a tougher creep. */
export const CreepKindSchema = v.object({
  ...storedKeys(CREEP_KEYS),
  look: v.picklist(CREEP_SECTIONS),
  /** What sending it costs; 0 for a creep of Classic, which cannot be sent. */
  price: amount,
});

export type Stats = v.InferOutput<typeof StatsSchema>;
export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type UpgradeLine = v.InferOutput<typeof UpgradeLineSchema>;
export type TowerKind = v.InferOutput<typeof TowerKindSchema>;
export type CreepKind = v.InferOutput<typeof CreepKindSchema>;
