import { offeredIn, unitsOf } from '../units/units.ts';
import { WORK_LIMIT } from '../work-limit.ts';
import type { GameName } from './choices.ts';
import type { DefenceConfig } from './config.ts';
import { ONE_PLAYER, type Rules } from './rules.ts';

/** A creep of the grid games is a point, so a shot has to be wide to hit it. */
const SHOT_RADIUS = 0.35;

/** What the grid games share. Each adds its money, lives, and waves or war. */
export function rosterRules(config: DefenceConfig, game: GameName = 'survivor'): Rules {
  const { towers, creeps, statuses, spells } = unitsOf(config, game);
  const { ACTIONS } = config.rosterTowers;
  return {
    seats: ONE_PLAYER,
    money: 0,
    income: 0,
    lives: 1,
    towers: offeredIn(game, towers),
    creeps,
    statuses,
    spells: offeredIn(game, spells),
    startingTowers: [],
    waves: { waves: [], repeat: null },
    healthFactor: 1,
    earlyCallShare: 0,
    war: null,
    strategies: ['closest', 'farthest', 'fastest', 'strongest', 'weakest'],
    canLock: true,
    canUndo: true,
    workLimit: WORK_LIMIT,
    placement: 'grid',
    actionTicks: ACTIONS.ticks,
    upgradeRestartsReload: true,
    sellShare: ACTIONS.sellShare,
    rangeTest: 'centre',
    creepRadius: 0,
    shotRadius: SHOT_RADIUS,
    slowStacking: 'strongest',
    roundsDown: true,
    queueGap: null,
    sandbox: false,
  };
}
