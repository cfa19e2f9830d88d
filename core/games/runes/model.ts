import * as v from 'valibot';
import { orElse } from '../../formats/ini-entries.ts';
import { LIMITS } from '../../formats/limits.ts';
import { CREEP_SECTIONS, PORTRAIT_COUNT } from '../../formats/theme/sections.ts';
import { amount, decimal, oneOf, whole, yesNo } from '../../formats/values.ts';
import {
  between,
  count,
  flag,
  indexInto,
  list,
  random,
  seed,
  storedKeys,
  total,
  wholeBetween,
} from '../../play/schema.ts';
import { ALL_CELLS, ATTRIBUTES, CELLS, RUNES } from './board.ts';
import { EffectSchema } from './effects.ts';

export const SLOTS = 6;
export const MOST_ENEMIES = 4;
const BATTLE_MUSIC = ['tide', 'blaze', 'grove', 'dawn', 'night'] as const;

// The keys that go from a config into a battle as they are, and have the same limits in both.

const turns = whole(0, 1000);
const health = whole(1, LIMITS.amount);
const attribute = oneOf(...ATTRIBUTES);

export const CHARACTER_KEYS = {
  attribute,
  attack: amount,
  recovery: amount,
  health,
  cooldown: turns,
  portrait: whole(1, PORTRAIT_COUNT),
  music: orElse(oneOf(...BATTLE_MUSIC), 'tide'),
};

export const MISSION_KEYS = {
  figures: yesNo,
  health,
  recovery: orElse(amount, 0),
  comboShare: orElse(decimal(0, 100), 1),
  attackAll: orElse(whole(0, CELLS), 0),
  hazardCost: orElse(amount, 0),
  damageUnit: orElse(health, 1),
  driftSeconds: orElse(decimal(1, 600), 10),
};

export const ENEMY_KEYS = {
  look: oneOf(...CREEP_SECTIONS),
  attribute,
  health,
  attack: amount,
  firstCountdown: turns,
  countdown: whole(1, 1000),
  weathers: orElse(whole(0, CELLS), 0),
  trace: orElse(yesNo, false),
  comboShield: orElse(turns, 0),
};

// The shapes of a battle. They are stored in saves, so a change needs a migration in electron/store/migrations.ts.

const text = v.string();
const [cell, slot] = [indexInto(ALL_CELLS), wholeBetween(0, SLOTS - 1)];
const rune = v.picklist(RUNES);
/** Skills and traits multiply it, and a config may list any number of them. */
const multiplied = between(0, Number.MAX_VALUE);

const PowerSchema = v.object({ name: text, effects: v.array(EffectSchema) });
const CharacterSchema = v.object({
  id: text,
  name: text,
  ...storedKeys(CHARACTER_KEYS),
  skill: PowerSchema,
  trait: PowerSchema,
});
const EnemySchema = v.object({ ...storedKeys(ENEMY_KEYS), burns: v.array(cell) });
const MissionSchema = v.object({
  id: text,
  name: text,
  levels: list(list(EnemySchema, 1, MOST_ENEMIES), 1),
  ...storedKeys(MISSION_KEYS),
});

export const SetupSchema = v.object({
  mission: MissionSchema,
  team: list(v.nullable(CharacterSchema), SLOTS, SLOTS),
  seed,
});

const ComboSchema = v.object({ rune, cells: list(cell, 3, CELLS) });
const HitSchema = v.object({ slot, total: multiplied, all: flag });

export const StateSchema = v.object({
  tick: count,
  outcome: v.picklist(['playing', 'won', 'lost']),
  surrendered: flag,
  random,
  turn: count,
  level: count,
  health: multiplied,
  maxHealth: multiplied,
  /** The player acts in `ready` and `drifting`; the other phases play out by themselves. */
  phase: v.picklist(['ready', 'drifting', 'clearing', 'attacking', 'defending', 'advancing']),
  /** Ticks until the phase does its next thing, or until the drift ends. */
  wait: count,
  nextId: count,
  stones: list(v.nullable(v.object({ id: count, rune, weathered: flag })), CELLS, CELLS),
  held: v.nullable(cell),
  /** The cells that the held stone has left in this drift. */
  trail: list(cell, 0, CELLS),
  /** Combos on the board that are still to be cleared, and those cleared in this turn. */
  matched: list(ComboSchema, 0, CELLS),
  cleared: v.array(ComboSchema),
  hits: v.array(HitSchema),
  /** One for each enemy of the level. A countdown passes 0 if the turn is played before the enemy has struck. */
  foes: v.array(v.object({ health: total, countdown: wholeBetween(-1) })),
  cooldowns: list(count, SLOTS, SLOTS),
  /** The slots whose skill is in effect, and those that had an attack in this turn. */
  active: list(slot, 0, SLOTS),
  attackers: list(slot, 0, SLOTS),
  bestCombo: count,
  damageDealt: total,
});

export const CommandSchema = v.variant('type', [
  v.object({ type: v.picklist(['pick', 'move']), cell }),
  v.object({ type: v.literal('skill'), slot }),
  /** `endTurn` plays the board as it stands. */
  v.object({ type: v.picklist(['drop', 'endTurn', 'surrender']) }),
]);

export type Power = v.InferOutput<typeof PowerSchema>;
export type Character = v.InferOutput<typeof CharacterSchema>;
export type Enemy = v.InferOutput<typeof EnemySchema>;
export type Mission = v.InferOutput<typeof MissionSchema>;
export type RunesSetup = v.InferOutput<typeof SetupSchema>;
export type RunesState = v.InferOutput<typeof StateSchema>;
export type RunesCommand = v.InferOutput<typeof CommandSchema>;
export type Hit = v.InferOutput<typeof HitSchema>;

export type RunesRefusal =
  | { code: 'notYourTurn' | 'notANeighbour' | 'noStoneHeld' | 'noSkills' | 'driftStarted' | 'skillActive' }
  | { code: 'skillCoolingDown'; turns: number };

export type RunesEvent =
  | { type: 'swapped' }
  | { type: 'combo'; rune: (typeof RUNES)[number]; cells: number[]; count: number }
  | { type: 'healed'; amount: number }
  | { type: 'hazard'; cell: number; change: number }
  | { type: 'hit'; slot: number; foe: number; damage: number; killed: boolean }
  /** `multiplier` is part of the damage: the combos that the turn was short of the enemy's shield. */
  | { type: 'struck'; foe: number; damage: number; multiplier: number }
  | { type: 'skill'; slot: number }
  | { type: 'levelStarted' }
  | { type: 'ended' };

/** A battle that is only looked at, or changed with nothing to show. */
export interface Standing {
  readonly setup: RunesSetup;
  readonly state: RunesState;
}

/** What the rules act on. */
export interface Battle extends Standing {
  emit(event: RunesEvent): void;
}

export function teamProblem(team: readonly (Character | null)[]): string | null {
  return team[0] && team[SLOTS - 1] ? null : 'A team needs a captain and a vice-captain';
}
