import { offeredIn, unitsOf } from '../units/units.ts';
import { WORK_LIMIT } from '../work-limit.ts';
import type { DefenceConfig } from './config.ts';
import { ONE_PLAYER, type Rules } from './rules.ts';
import { resolveWaves, scaled } from './waves.ts';

export function classicRules(config: DefenceConfig): Rules {
  const { DIFFICULTY, TOWERS, SHOTS, CREEPS, WAVES } = config.classic;
  const { towers, creeps, statuses, spells } = unitsOf(config, 'classic');
  return {
    seats: ONE_PLAYER,
    money: scaled(config.towers.money, DIFFICULTY.money, 0),
    income: 0,
    lives: scaled(config.towers.lives, DIFFICULTY.lives, 1),
    towers: offeredIn('classic', towers),
    creeps,
    statuses,
    spells: offeredIn('classic', spells),
    startingTowers: [],
    waves: resolveWaves(config.waves, creeps, DIFFICULTY.health),
    healthFactor: DIFFICULTY.health,
    earlyCallShare: WAVES.earlyCallShare,
    war: null,
    strategies: ['farthest', 'last', 'closest', 'strongest', 'weakest', 'random'],
    canLock: false,
    canUndo: true,
    workLimit: WORK_LIMIT,
    placement: 'free',
    actionTicks: 0,
    upgradeRestartsReload: false,
    sellShare: TOWERS.sellShare,
    rangeTest: 'touching',
    creepRadius: CREEPS.radius,
    shotRadius: SHOTS.radius,
    slowStacking: 'latest',
    roundsDown: false,
    queueGap: CREEPS.queue ? 2 * CREEPS.radius : null,
    sandbox: false,
  };
}
