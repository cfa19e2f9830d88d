import { micros } from '../quantities.ts';
import { withHealthScaled } from './classic.ts';
import type { DefenceConfig } from './config.ts';
import { rosterRules } from './roster.ts';
import type { Level, Rules, Sending } from './rules.ts';

export function survivorRules(config: DefenceConfig): Rules {
  const { START, DIFFICULTY } = config.survivor;
  return { ...rosterRules(config), ...START, waves: withHealthScaled(config.survivorWaves, DIFFICULTY.health) };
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
  const boards = sending === 'team' ? TEAM_SEATS : 1 + opponents;
  const skill = { easy: EASY, normal: NORMAL, hard: HARD }[level];
  const seats = Array.from({ length: boards }, (_, seat) => ({
    team: sending === 'team' ? seat >> 1 : seat,
    // The first seat is the person's; its skill is for when the computer takes it in a simulation.
    skill: seat === 0 ? HARD : skill,
  }));
  const { money, lives, income, countdownTicks } = START;
  const { ticks: roundTicks, ...overtime } = ROUNDS;
  const war = { seats, sending, income, countdownTicks, roundTicks, ...overtime, ...SENDING, gap: micros(SENDING.gap) };
  return { ...rosterRules(config), boards, money, lives, war };
}
