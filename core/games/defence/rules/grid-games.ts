import { FIRST_SEAT } from '../../../play/game.ts';
import { micros } from '../quantities.ts';
import type { Level, Sending } from './choices.ts';
import type { DefenceConfig } from './config.ts';
import { rosterRules } from './roster.ts';
import type { Rules } from './rules.ts';
import { resolveWaves } from './waves.ts';

export function survivorRules(config: DefenceConfig): Rules {
  const { START, DIFFICULTY, WAVES } = config.survivor;
  const rules = rosterRules(config);
  const waves = resolveWaves(config.survivorWaves, rules.creeps, DIFFICULTY.health);
  return { ...rules, ...START, ...WAVES, waves, healthFactor: DIFFICULTY.health };
}

/** Who plays a match of Tower Wars. */
export interface Lineup {
  /** One to three; 2 vs 2 always has three others. */
  opponents: number;
  level: Level;
  sending: Sending;
}

export const DEFAULT_LINEUP: Lineup = { opponents: 1, level: 'normal', sending: 'all' };
const TEAM_SEATS = 4;

export function warsRules(config: DefenceConfig, { opponents, level, sending } = DEFAULT_LINEUP): Rules {
  const { START, ROUNDS, SENDING, EASY, NORMAL, HARD } = config.wars;
  const seats = Array.from({ length: sending === 'team' ? TEAM_SEATS : 1 + opponents }, (_, seat) => ({
    team: sending === 'team' ? seat >> 1 : seat,
    board: seat,
    isComputer: seat !== FIRST_SEAT,
    shop: null,
  }));
  // The skill of a person's seat is for when the computer takes it in a simulation.
  const skills = seats.map(({ isComputer }) => (isComputer ? { easy: EASY, normal: NORMAL, hard: HARD }[level] : HARD));
  const { countdownTicks, ...start } = START;
  const { ticks: roundTicks, ...overtime } = ROUNDS;
  const war = { skills, sending, countdownTicks, roundTicks, ...overtime, ...SENDING, gap: micros(SENDING.gap) };
  return { ...rosterRules(config, 'wars'), ...start, seats, war };
}
