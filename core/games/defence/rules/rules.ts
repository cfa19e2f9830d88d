import * as v from 'valibot';
import { LIMITS } from '../../../formats/limits.ts';
import { above, between, count, flag, list, stored, storedKeys, wholeBetween } from '../../../play/schema.ts';
import { actionTicks, amount, MOST_SEATS, period, share, strategy } from '../ranges.ts';
import { CreepKindSchema, SpellKindSchema, StatusKindSchema, TowerKindSchema } from '../units/kinds.ts';
import { WORK_LIMIT } from '../work-limit.ts';
import { SENDINGS, STRATEGIES } from './choices.ts';
import { MAX_BODY, WARS_SCHEMA } from './config.ts';
import { WavePlanSchema } from './waves.ts';

const { START, ROUNDS, SENDING, HARD } = WARS_SCHEMA;

/** How a computer opponent plays; config/wars/rules.ini explains each key. */
const SkillSchema = v.object(storedKeys(HARD));

/** The rules of a game in which the players send the creeps. */
const WarSchema = v.object({
  /** For each seat, how the computer plays it. */
  skills: list(SkillSchema, 2, MOST_SEATS),
  sending: v.picklist(SENDINGS),
  countdownTicks: stored(START.countdownTicks),
  roundTicks: stored(ROUNDS.ticks),
  overtimeRound: stored(ROUNDS.overtimeRound),
  overtimeGrowth: stored(ROUNDS.overtimeGrowth),
  arrivalTicks: stored(SENDING.arrivalTicks),
  gap: period,
  waveSize: stored(SENDING.waveSize),
});

const place = wholeBetween(0, MOST_SEATS - 1);

const SeatSchema = v.object({
  team: place,
  board: place,
  isComputer: flag,
  /** The kinds of tower that it may buy; null for all. */
  shop: v.nullable(list(count, 0, LIMITS.unitsOfAKind)),
});
const onMap = between(0, LIMITS.mapSide);

/** Everything that tells one mode from another. Only `Defence` looks at `war`, to choose its `Director`. */
export const RulesSchema = v.object({
  seats: list(SeatSchema, 1, MOST_SEATS),
  /** What each seat, or for lives each board, starts with. */
  money: amount,
  income: amount,
  lives: wholeBetween(1, LIMITS.amount),
  towers: list(TowerKindSchema, 1, LIMITS.unitsOfAKind),
  creeps: list(CreepKindSchema, 1, LIMITS.unitsOfAKind),
  statuses: list(StatusKindSchema, 0, LIMITS.unitsOfAKind),
  spells: list(SpellKindSchema, 0, LIMITS.unitsOfAKind),
  /** The first seat has these from the start, free and loaded. */
  startingTowers: list(v.object({ kind: count, x: onMap, y: onMap }), 0, LIMITS.mapSide * LIMITS.mapSide),
  waves: WavePlanSchema,
  /** Multiplies the health of creeps that other creeps spawn. The waves have it in their figures already. */
  healthFactor: above(0, LIMITS.amount),
  /** Calling a wave early pays this share of the rewards of the creeps that are still on the board. */
  earlyCallShare: share,
  war: v.nullable(WarSchema),
  /** The strategies on offer, and whether a tower may be locked on to its target. */
  strategies: list(strategy, 1, STRATEGIES.length),
  canLock: flag,
  canUndo: flag,
  /** Absent is yes. */
  canSell: v.optional(flag),
  /** The shares of its lives that a winner has to keep. Absent is half for silver, and all for gold. */
  medals: v.optional(v.object({ silver: share, gold: share })),
  /** See work-limit.ts. Null in a game from before there was one. */
  workLimit: v.nullable(wholeBetween(1, WORK_LIMIT)),
  placement: v.picklist(['free', 'grid']),
  /** Building, upgrading, selling and changing strategy each take this long; 0 is at once. */
  actionTicks,
  upgradeRestartsReload: flag,
  sellShare: share,
  /** `touching`: in range when any of the creep is. `centre`: when its centre is strictly inside. */
  rangeTest: v.picklist(['touching', 'centre']),
  creepRadius: between(0, MAX_BODY),
  shotRadius: between(0, MAX_BODY),
  /** `latest`: each hit replaces the slow. `strongest`: a weaker hit only renews the time. */
  slowStacking: v.picklist(['latest', 'strongest']),
  /** Whether a slowed speed is rounded down to whole thousandths of a step, and falloff to whole damage. */
  roundsDown: flag,
  /** How far, in cells of path, a creep stays behind the one ahead; null when creeps overtake. */
  queueGap: v.nullable(above(0, 2 * MAX_BODY)),
  /** Nothing costs money or lives, and any creep may be spawned. */
  sandbox: flag,
});

export type Skill = v.InferOutput<typeof SkillSchema>;
export type War = v.InferOutput<typeof WarSchema>;
export type Rules = v.InferOutput<typeof RulesSchema>;

export const ONE_PLAYER: Rules['seats'] = [{ team: 0, board: 0, isComputer: false, shop: null }];

export function boardCount({ seats }: Rules): number {
  return 1 + Math.max(...seats.map(({ board }) => board));
}
