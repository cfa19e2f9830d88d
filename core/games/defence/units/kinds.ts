import * as v from 'valibot';
import { entryId } from '../../../formats/ini-entries.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { creepLookName, towerLookName } from '../../../formats/theme/looks.ts';
import {
  above,
  between,
  count,
  flag,
  list,
  stored,
  storedKeys,
  wholeBetween,
  type Schema,
} from '../../../play/schema.ts';
import { ABILITY_PARAMETERS, DEATH_PARAMETERS } from '../parts/abilities.ts';
import { AREA_PARAMETERS } from '../parts/areas.ts';
import { ATTACK_NAMES } from '../parts/attacks.ts';
import { AURA_PARAMETERS } from '../parts/auras.ts';
import { EFFECT_PARAMETERS } from '../parts/effects.ts';
import { phraseSchema } from '../parts/part.ts';
import { micros } from '../quantities.ts';
import { amount, duration, fullHealth, period, share, strategy } from '../ranges.ts';
import { HEAL_PARAMETERS, MOST_UPGRADES, RESIST_PARAMETERS, SHORTEST_INTERVAL, UNIT_KEYS } from './keys.ts';

/** Towers, creeps, statuses and spells as the engine has them, whichever file they came from. keys.ts explains each field. */

const { TOWER, STATUS, CREEP } = UNIT_KEYS;
const id = stored(entryId);
const text = v.nullable(v.string());
/** A name is null when the theme gives it. */
const identity = { id, name: text, description: text };
const few = <T>(item: Schema<T>): Schema<T[]> => list(item, 0, LIMITS.listItems);
const distance = between(0, LIMITS.distance);
export const towerLook = stored(towerLookName);

/** What upgrades and auras change. Distances are cells, and times are microseconds. */
export const StatsSchema = v.object({
  damage: between(0, LIMITS.amount),
  range: above(0, LIMITS.distance),
  reload: period,
  attack: v.picklist(ATTACK_NAMES),
  /** Cells a tick. */
  speed: above(0, LIMITS.distance),
  count: stored(TOWER.count),
  spread: stored(TOWER.spread),
  /** What a missile's speed grows by in each tick, and how near it has to come. */
  acceleration: distance,
  fuseDistance: distance,
  area: phraseSchema(AREA_PARAMETERS),
  damageType: id,
  effects: list(phraseSchema(EFFECT_PARAMETERS), 0, LIMITS.listItems + 1),
  hits: v.picklist(['ground', 'air', 'both']),
  detects: flag,
  aura: few(phraseSchema(AURA_PARAMETERS)),
  income: amount,
  /** Set by an upgrade that has a look of its own. */
  look: v.nullable(towerLook),
});

/** Each replaces the stat of its name. The two halves of a slow can also be changed one at a time. */
const ChangesSchema = v.partial(
  v.object({ ...StatsSchema.entries, strategy, slowFactor: share, slowSeconds: between(0, LIMITS.seconds) }),
);

/** Levels that are bought in order. An UPGRADE is a line of one level. */
const UpgradeLineSchema = v.object({
  id: v.nullable(id),
  name: text,
  description: text,
  levels: list(v.object({ cost: amount, changes: ChangesSchema }), 1),
  /** Other lines of the same tower. */
  requires: v.array(count),
  /** Where several lines each put this one on offer; else empty. */
  requiresOneOf: v.array(count),
  excludes: v.array(count),
});

export const TowerKindSchema = v.object({
  ...identity,
  cost: amount,
  strategy,
  stats: StatsSchema,
  upgrades: list(UpgradeLineSchema, 0, MOST_UPGRADES),
  /** The tower rises through these with the share of its upgrades bought. */
  looks: v.pipe(v.tupleWithRest([towerLook], towerLook), v.readonly()),
});

export const SpellKindSchema = v.object({
  ...identity,
  name: v.string(),
  cost: amount,
  cooldown: duration,
  look: towerLook,
  strategy,
  stats: StatsSchema,
});

export const StatusKindSchema = v.object({
  ...identity,
  name: v.string(),
  duration,
  stacks: stored(STATUS.stacks),
  colour: stored(STATUS.colour),
  speedFactor: stored(STATUS.speedFactor),
  damagePerSecond: stored(STATUS.damagePerSecond),
  damageType: id,
  damageTakenFactor: stored(STATUS.damageTakenFactor),
});

export const CreepKindSchema = v.object({
  ...identity,
  look: stored(creepLookName),
  size: stored(CREEP.size),
  health: fullHealth,
  /** Cells a second. */
  speed: stored(CREEP.speed),
  reward: amount,
  /** 0 for a creep that cannot be sent. */
  price: amount,
  income: amount,
  lives: amount,
  armour: stored(CREEP.armour),
  resists: few(v.object(storedKeys(RESIST_PARAMETERS))),
  immune: few(id),
  slowImmune: flag,
  shield: stored(CREEP.shield),
  shieldDelay: duration,
  /** Health a tick. With a basis, that is for a creep of so much health, and a tougher one regains more in proportion. */
  regeneration: between(0, LIMITS.amount),
  regenerationBasis: v.nullable(fullHealth),
  heals: v.nullable(v.object(storedKeys(HEAL_PARAMETERS))),
  flying: flag,
  hidden: flag,
  boss: flag,
  onDeath: few(phraseSchema(DEATH_PARAMETERS)),
  every: v.nullable(
    v.object({
      interval: wholeBetween(micros(SHORTEST_INTERVAL), micros(LIMITS.seconds)),
      abilities: few(phraseSchema(ABILITY_PARAMETERS)),
    }),
  ),
});

export type Stats = v.InferOutput<typeof StatsSchema>;
export type Hits = Stats['hits'];
export type Changes = v.InferOutput<typeof ChangesSchema>;
export type UpgradeLine = v.InferOutput<typeof UpgradeLineSchema>;
export type UpgradeLevel = UpgradeLine['levels'][number];
export type TowerKind = v.InferOutput<typeof TowerKindSchema>;
export type SpellKind = v.InferOutput<typeof SpellKindSchema>;
export type StatusKind = v.InferOutput<typeof StatusKindSchema>;
export type CreepKind = v.InferOutput<typeof CreepKindSchema>;
