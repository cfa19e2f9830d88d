import { TOWER_FAMILIES } from '../../../formats/theme/sections.ts';
import type { UpgradeLevel } from '../../../formats/tower-file.ts';
import type { Area } from '../parts/areas.ts';
import { micros, TICKS_PER_SECOND } from '../quantities.ts';
import type { DefenceConfig } from '../rules/config.ts';
import { withChanges } from '../upgrades.ts';
import { USUAL_STATS } from './convert.ts';
import type { Changes, TowerKind } from './kinds.ts';

const [GUN, EMP, , SILO, TESLA, ION] = TOWER_FAMILIES;

/** In the order of TowerConfiguration.txt. */
const KINDS = [
  { id: 'simple', attack: 'shot', strategy: 'farthest', looks: GUN },
  { id: 'multi', attack: 'burst', strategy: 'farthest', looks: TESLA },
  { id: 'sniper', attack: 'shot', strategy: 'farthest', looks: ION },
  { id: 'slowing', attack: 'shot', strategy: 'farthest', looks: EMP },
  { id: 'bomb', attack: 'shot', strategy: 'random', looks: SILO },
] as const;

/** The five towers of TowerConfiguration.txt and classic.ini. */
export function classicTowers({ towers, classic: { TOWERS, SHOTS } }: DefenceConfig): TowerKind[] {
  const specials: Record<string, Changes> = {
    slowing: { slowFactor: TOWERS.slowAmount, slowSeconds: TOWERS.slowDuration },
    bomb: { area: explosion(TOWERS.explosionSize) },
  };
  return KINDS.flatMap(({ id, attack, strategy, looks }, index) => {
    const entry = towers.towers[index];
    if (!entry) return [];
    const { name, cost, damage, range } = entry;
    const figures = { attack, damage, range, reload: micros(entry.reload), speed: SHOTS[id] / TICKS_PER_SECOND };
    const upgrades = entry.upgrades.map((line) => ({
      id: null,
      name: line.name,
      description: null,
      levels: line.levels.map((level) => ({ cost: level.cost, changes: changesOf(level) })),
      requires: [],
      requiresOneOf: [],
      excludes: [],
    }));
    const stats = withChanges(USUAL_STATS, { ...figures, ...specials[id] });
    return [{ id, name, description: null, cost, strategy, stats, upgrades, looks }];
  });
}

/** An explosion's size is its diameter. */
function explosion(size: number): Area {
  return size === 0 ? { kind: 'single' } : { kind: 'splash', radius: size / 2, falloff: 0 };
}

function changesOf({ type, value }: UpgradeLevel): Changes {
  switch (type) {
    case 'd':
      return { damage: value };
    case 'r':
      return { range: value };
    case 't':
      return { reload: micros(value) };
    case 'e':
      return { area: explosion(value) };
    case 'sa':
      return { slowFactor: value };
    case 'sd':
      return { slowSeconds: value };
  }
}
