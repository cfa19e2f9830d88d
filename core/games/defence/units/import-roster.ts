import { elementAt } from '../../../element-at.ts';
import {
  CREEP_SECTIONS,
  TOWER_FAMILIES,
  type TowerFamily,
  type TowerSection,
} from '../../../formats/theme/sections.ts';
import { TICK, TICKS_PER_SECOND } from '../quantities.ts';
import type { GameName } from '../rules/choices.ts';
import type { DefenceConfig } from '../rules/config.ts';
import { withChanges } from '../upgrades.ts';
import { USUAL_CREEP, USUAL_STATS } from './convert.ts';
import type { Changes, CreepKind, TowerKind } from './kinds.ts';

/** The six towers of roster/towers.ini. Each has one line of upgrades, through its levels. */
export function rosterTowers({ rosterTowers: figures }: DefenceConfig): TowerKind[] {
  return TOWER_FAMILIES.map((family) => towerKind(family, figures));
}

function towerKind(family: TowerFamily, figures: DefenceConfig['rosterTowers']): TowerKind {
  const [first, ...later] = family;
  const { weapon: attack, splashShape, strategy, price: cost } = figures[first];
  const { extraCooldown, ...flight } = figures.MISSILES;

  const figuresOf = (section: TowerSection): Changes => {
    const {
      damage,
      range,
      cooldown,
      splashRadius: radius,
      splashFalloff: falloff,
      slowRate,
      slowTicks,
    } = figures[section];
    return {
      damage,
      range,
      reload: (cooldown + (attack === 'missile' ? extraCooldown : 0)) * TICK,
      area:
        radius === 0 ? { kind: 'single' } : { kind: splashShape === 'square' ? 'square' : 'splash', radius, falloff },
      slowFactor: 1 - slowRate,
      slowSeconds: slowTicks / TICKS_PER_SECOND,
    };
  };
  // A level changes only what differs from the one before, so that what units.ini gives the tower lasts.
  const levels = later.map((section, index) => ({
    cost: figures[section].price,
    changes: differences(figuresOf(elementAt(family, index)), figuresOf(section)),
  }));
  return {
    id: first.toLowerCase(),
    name: null,
    description: null,
    cost,
    strategy,
    stats: withChanges(USUAL_STATS, { attack, ...(attack === 'missile' && flight), ...figuresOf(first) }),
    upgrades: [{ id: null, name: null, description: null, levels, requires: [], requiresOneOf: [], excludes: [] }],
    looks: family,
  };
}

function differences(before: Changes, after: Changes): Changes {
  const old = new Set(Object.entries(before).map((entry) => JSON.stringify(entry)));
  return Object.fromEntries(Object.entries(after).filter((entry) => !old.has(JSON.stringify(entry))));
}

/** The 16 creeps of roster/creeps.ini. In Classic, those that regenerate regain a share of their full health. */
export function rosterCreeps({ rosterCreeps: figures, classic }: DefenceConfig, game: GameName): CreepKind[] {
  return CREEP_SECTIONS.map((look) => {
    const { bounty: reward, regeneration, ...same } = figures[look];
    const regain =
      game === 'classic'
        ? { regeneration: regeneration > 0 ? classic.CREEPS.regeneration / TICKS_PER_SECOND : 0, regenerationBasis: 1 }
        : { regeneration, regenerationBasis: same.health };
    return { ...USUAL_CREEP, id: look.toLowerCase(), name: null, description: null, look, reward, ...same, ...regain };
  });
}
