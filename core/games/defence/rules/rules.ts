import * as v from 'valibot';
import { LIMITS } from '../../../formats/limits.ts';
import { CREEP_SECTIONS, TOWER_FAMILIES } from '../../../formats/theme/sections.ts';
import { above, between, flag, list, stored, storedKeys, wholeBetween } from '../../../play/schema.ts';
import { actionTicks, amount, MOST_SEATS, period, share, strategy } from '../ranges.ts';
import { SENDINGS, STRATEGIES } from './choices.ts';
import { MAX_BODY, WARS_SCHEMA } from './config.ts';
import { CreepKindSchema, TowerKindSchema } from './kinds.ts';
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

/** Everything that tells one mode from another. Only `Defence` looks at `war`, to choose its `Director`. */
export const RulesSchema = v.object({
  seats: list(v.object({ team: place, board: place, isComputer: flag }), 1, MOST_SEATS),
  /** What each seat, or for lives each board, starts with. */
  money: amount,
  income: amount,
  lives: wholeBetween(1, LIMITS.amount),
  towers: list(TowerKindSchema, 1, TOWER_FAMILIES.length),
  creeps: list(CreepKindSchema, CREEP_SECTIONS.length, CREEP_SECTIONS.length),
  waves: WavePlanSchema,
  war: v.nullable(WarSchema),
  /** The strategies on offer, and whether a tower may be locked on to its target. */
  strategies: list(strategy, 1, STRATEGIES.length),
  canLock: flag,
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
  /** Whether a slowed speed is rounded down to whole thousandths of a step. */
  wholeSpeeds: flag,
  /** How far, in cells of path, a creep stays behind the one ahead; null when creeps overtake. */
  queueGap: v.nullable(above(0, 2 * MAX_BODY)),
  /** Nothing costs money or lives, and any creep may be spawned. */
  sandbox: flag,
});

export type Skill = v.InferOutput<typeof SkillSchema>;
export type War = v.InferOutput<typeof WarSchema>;
export type Rules = v.InferOutput<typeof RulesSchema>;

export const ONE_PLAYER: Rules['seats'] = [{ team: 0, board: 0, isComputer: false }];

export function boardCount({ seats }: Rules): number {
  return 1 + Math.max(...seats.map(({ board }) => board));
}
