import {
  CREEP_SECTIONS,
  TOWER_FAMILIES,
  type TowerFamily,
  type TowerSection,
} from '../../../formats/theme/sections.ts';
import { TICK } from '../quantities.ts';
import type { DefenceConfig } from './config.ts';
import type { Stats, TowerKind } from './kinds.ts';
import { ONE_PLAYER, type Rules } from './rules.ts';

/** The grid roster: six towers in 22 levels, and 16 creeps. The games built on it add money, lives and waves. */
export function rosterRules({ rosterTowers, rosterCreeps }: DefenceConfig): Rules {
  return {
    seats: ONE_PLAYER,
    income: 0,
    money: 0,
    lives: 1,
    towers: TOWER_FAMILIES.map((family) => towerKind(family, rosterTowers)),
    creeps: CREEP_SECTIONS.map((look) => ({ look, ...rosterCreeps[look] })),
    waves: { waves: [], repeat: null },
    war: null,
    strategies: ['closest', 'farthest', 'fastest', 'strongest', 'weakest'],
    canLock: true,
    placement: 'grid',
    actionTicks: rosterTowers.ACTIONS.ticks,
    upgradeRestartsReload: true,
    sellShare: rosterTowers.ACTIONS.sellShare,
    rangeTest: 'centre',
    creepRadius: 0,
    shotRadius: 0,
    slowStacking: 'strongest',
    wholeSpeeds: true,
    queueGap: null,
    sandbox: false,
  };
}

function towerKind(family: TowerFamily, figures: DefenceConfig['rosterTowers']): TowerKind {
  const [first, ...later] = family;
  const { weapon, splashShape, strategy, price } = figures[first];
  const { extraCooldown, ...flight } = figures.MISSILES;

  const statsOf = (section: TowerSection): Stats => {
    const { damage, range, cooldown, splashRadius, splashFalloff, slowRate, slowTicks } = figures[section];
    const reload = (cooldown + (weapon === 'missile' ? extraCooldown : 0)) * TICK;
    return { damage, range, reload, splashRadius, splashFalloff, slowFactor: 1 - slowRate, slowTime: slowTicks * TICK };
  };
  return {
    name: null,
    cost: price,
    weapon: weapon === 'missile' ? { kind: weapon, ...flight } : { kind: weapon },
    splashShape,
    strategy,
    stats: statsOf(first),
    upgrades: [
      { name: null, levels: later.map((section) => ({ cost: figures[section].price, changes: statsOf(section) })) },
    ],
    looks: family,
  };
}
