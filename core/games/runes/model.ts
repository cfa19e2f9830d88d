import * as v from 'valibot';
import { CREEP_SECTIONS } from '../../formats/theme/sections.ts';
import { ATTRIBUTES, CELLS, RUNES } from './board.ts';
import { EFFECT_NAMES } from './effects.ts';

// The shapes of a battle. They are stored in saves, so a change needs a migration in electron/store/formats.ts.

export const SLOTS = 6;
export const BATTLE_MUSIC = ['tide', 'blaze', 'grove', 'dawn', 'night'] as const;

const [number, text, flag] = [v.pipe(v.number(), v.finite()), v.string(), v.boolean()];
const index = (count: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(count - 1));
const [cell, slot] = [index(CELLS), index(SLOTS)];
const [attribute, rune] = [v.picklist(ATTRIBUTES), v.picklist(RUNES)];

const PowerSchema = v.object({
  name: text,
  effects: v.array(v.object({ name: v.picklist(EFFECT_NAMES), amount: number, extra: number, letters: text })),
});

// prettier-ignore
const CharacterSchema = v.object({
  id: text, name: text, attribute, attack: number, recovery: number, health: number, cooldown: number,
  skill: PowerSchema, trait: PowerSchema, portrait: number, music: v.picklist(BATTLE_MUSIC),
});

// prettier-ignore
const EnemySchema = v.object({
  look: v.picklist(CREEP_SECTIONS), attribute, health: number, attack: number, firstCountdown: number, countdown: number,
  weathers: index(CELLS + 1), burns: v.array(cell), trace: flag, comboShield: number,
});

// prettier-ignore
const MissionSchema = v.object({
  id: text, name: text, levels: v.array(v.array(EnemySchema)), figures: flag, health: number, recovery: number,
  comboShare: number, attackAll: number, hazardCost: number, damageUnit: number, driftSeconds: number,
});

export const SetupSchema = v.object({
  mission: MissionSchema,
  team: v.pipe(v.array(v.nullable(CharacterSchema)), v.length(SLOTS)),
  seed: number,
});

const ComboSchema = v.object({ rune, cells: v.array(cell) });
const HitSchema = v.object({ slot, total: number, all: flag });

export const StateSchema = v.object({
  tick: number,
  outcome: v.picklist(['playing', 'won', 'lost']),
  surrendered: flag,
  random: v.object({ counter: number }),
  turn: number,
  level: number,
  health: number,
  maxHealth: number,
  /** The player acts in `ready` and `drifting`; the other phases play out by themselves. */
  phase: v.picklist(['ready', 'drifting', 'clearing', 'attacking', 'defending', 'advancing']),
  /** Ticks until the phase does its next thing, or until the drift ends. */
  wait: number,
  nextId: number,
  stones: v.pipe(v.array(v.nullable(v.object({ id: number, rune, weathered: flag }))), v.length(CELLS)),
  held: v.nullable(cell),
  /** The cells that the held stone has left in this drift. */
  trail: v.array(cell),
  /** Combos on the board that are still to be cleared, and those cleared in this turn. */
  matched: v.array(ComboSchema),
  cleared: v.array(ComboSchema),
  hits: v.array(HitSchema),
  /** One for each enemy of the level. */
  foes: v.array(v.object({ health: number, countdown: number })),
  cooldowns: v.array(number),
  /** The slots whose skill is in effect, and those that had an attack in this turn. */
  active: v.array(slot),
  attackers: v.array(slot),
  bestCombo: number,
  damageDealt: number,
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

export type RunesEvent =
  | { type: 'swapped' }
  | { type: 'combo'; rune: (typeof RUNES)[number]; cells: number[]; count: number }
  | { type: 'healed'; amount: number }
  | { type: 'hazard'; cell: number; change: number }
  | { type: 'hit'; slot: number; foe: number; damage: number; killed: boolean }
  | { type: 'struck'; foe: number; damage: number }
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

export function teamRefusal(team: readonly (Character | null)[]): string | null {
  return team[0] && team[SLOTS - 1] ? null : 'A team needs a captain and a vice-captain';
}
