import * as v from 'valibot';
import { entriesFile, iniFile, type ConfigOf } from '../../formats/config-file.ts';
import { sameKeys } from '../../formats/ini-config.ts';
import { entriesOf } from '../../formats/ini-entries.ts';
import { LIMITS } from '../../formats/limits.ts';
import { CREEP_SECTIONS } from '../../formats/theme/sections.ts';
import { decimal, oneOf, share, whole } from '../../formats/values.ts';
import { BODY, STICK, VECTOR, type Vector } from '../../play/bodies.ts';
import {
  above,
  between,
  count,
  list,
  random,
  seed,
  stored,
  storedConfig,
  storedKeys,
  total,
  wholeBetween,
} from '../../play/schema.ts';

export const WEAPONS = ['SLASH', 'PILLARS', 'LIGHTNING', 'KNIVES'] as const;
export const STATS = ['SPEED', 'WISDOM', 'MIGHT', 'MAGNET', 'ARMOUR', 'RECOVERY'] as const;
export const POWERUPS = [...WEAPONS, ...STATS];
export type WeaponName = (typeof WEAPONS)[number];
export type Powerup = (typeof POWERUPS)[number];

/** How many powerups a new level offers. */
export const CHOICES = 3;

const LARGEST_RADIUS = 3;
const LARGEST_FIGURE = 1e9;
const [figure, time, reach, speed] = [
  decimal(0, LARGEST_FIGURE),
  decimal(0.05, 3600),
  decimal(0, 30),
  decimal(0.01, 30),
];
const [level, radius, health] = [whole(1, 1000), decimal(0.1, LARGEST_RADIUS), decimal(1, LARGEST_FIGURE)];

const RULES = {
  ARENA: { size: whole(16, LIMITS.mapSide), boulders: whole(0, 500), boulderRadius: radius },
  HERO: { health, speed, radius, safeTime: time, pickupRange: reach },
  WAVES: {
    length: time,
    rest: decimal(0, 3600),
    rate: decimal(0, 1000),
    ratePerWave: decimal(0, 1000),
    healthGrowth: decimal(1, 10),
    damageGrowth: figure,
    eliteShare: share,
    bossEvery: level,
    distance: reach,
    most: whole(1, LIMITS.creeps),
  },
  LEVELS: { experience: health, experiencePerLevel: figure, heal: figure, healthGain: figure, healthLimit: health },
  DRAGON: {
    damage: figure,
    damagePerLevel: figure,
    cooldown: time,
    range: reach,
    shotSpeed: speed,
    tripleLevel: level,
    blastLevel: level,
    blastRadius: reach,
  },
  ...sameKeys(WEAPONS, {
    maxLevel: whole(0, 100),
    damage: figure,
    damagePerLevel: figure,
    cooldown: time,
    cooldownPerLevel: decimal(-60, 60),
    count: whole(1, 50),
    countPerLevel: decimal(0, 5),
    range: reach,
  }),
  ...sameKeys(STATS, { maxLevel: whole(0, 100), perLevel: decimal(0, 100) }),
};

const ENEMIES = {
  ENEMY: {
    look: oneOf(...CREEP_SECTIONS),
    tier: oneOf('common', 'elite', 'boss'),
    fromWave: level,
    health,
    speed,
    damage: figure,
    radius,
    experience: decimal(0, 1000),
  },
};

export const HORDE_FILES = {
  horde: iniFile('horde/rules.ini', RULES),
  hordeEnemies: entriesFile('horde/enemies.ini', ENEMIES),
};

// The shapes of a game. They are stored in saves, so a change needs a migration in electron/store/migrations.ts.

export const SetupSchema = v.object({
  rules: storedConfig(RULES),
  enemies: list(v.object(storedKeys(ENEMIES.ENEMY)), 1),
  seed,
});

const powerup = v.picklist(POWERUPS);
const enemyHealth = above(0, LARGEST_FIGURE * LIMITS.amount);

export const StateSchema = v.object({
  tick: count,
  /** Ticks in which the world has moved; it stands still while a powerup is chosen. */
  clock: count,
  outcome: v.picklist(['playing', 'lost']),
  random,
  nextId: count,
  wave: wholeBetween(1),
  waveTick: count,
  /** The part of an enemy that is due, and what this wave multiplies health by. */
  owed: between(0, 1),
  toughness: between(1, LIMITS.amount),
  hero: v.object({
    ...BODY,
    health: total,
    maxHealth: stored(health),
    level: wholeBetween(1),
    experience: total,
    safeTicks: count,
  }),
  steer: v.object(STICK),
  aim: v.object(STICK),
  dragon: v.object({ ...BODY, cooldown: count }),
  levels: v.record(powerup, count),
  cooldowns: v.record(powerup, count),
  /** The powerups on offer, and how many more choices are owed after this one. */
  offer: list(powerup, 0, CHOICES),
  choicesOwed: count,
  boulders: v.array(v.object(VECTOR)),
  enemies: v.array(v.object({ ...BODY, kind: count, health: enemyHealth, maxHealth: enemyHealth })),
  shots: v.array(
    v.object({
      ...BODY,
      from: v.picklist(['knife', 'fireball']),
      damage: total,
      ticksLeft: count,
      blast: stored(reach),
      struck: v.array(count),
    }),
  ),
  orbs: v.array(v.object({ ...BODY, experience: total })),
  kills: count,
  score: total,
});

export const CommandSchema = v.variant('type', [
  v.object({ type: v.picklist(['steer', 'aim']), ...STICK }),
  v.object({ type: v.literal('choose'), powerup }),
]);

export type HordeSetup = v.InferOutput<typeof SetupSchema>;
export type HordeState = v.InferOutput<typeof StateSchema>;
export type HordeCommand = v.InferOutput<typeof CommandSchema>;
export type Enemy = HordeState['enemies'][number];
export type EnemyKind = HordeSetup['enemies'][number];

export type HordeRefusal = { code: 'notOnOffer' };

export type HordeEvent =
  | { type: 'slashed'; direction: Vector; range: number }
  | { type: 'bolt' | 'blast'; at: Vector; radius: number }
  | { type: 'hit'; enemy: number; at: Vector; damage: number }
  | { type: 'killed'; kind: number; at: Vector }
  | { type: 'hurt' | 'pickedUp' | 'levelUp' | 'waveStarted' | 'waveEnded' | 'ended' };

export interface World {
  readonly setup: HordeSetup;
  readonly state: HordeState;
  emit(event: HordeEvent): void;
}

export function hordeSetup({ horde, hordeEnemies }: ConfigOf<typeof HORDE_FILES>, seed: number): HordeSetup {
  return { rules: horde, enemies: entriesOf(ENEMIES, hordeEnemies, 'ENEMY'), seed };
}

export function kindOf({ setup }: Pick<World, 'setup'>, { kind }: { kind: number }): EnemyKind {
  const found = setup.enemies[kind];
  if (!found) throw new RangeError(`There is no enemy of kind ${kind}.`);
  return found;
}
