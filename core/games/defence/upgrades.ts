import { elementAt } from '../../element-at.ts';
import type { TowerSection } from '../../formats/theme/sections.ts';
import { ROUNDING_GUARD } from './quantities.ts';
import type { Stats, TowerKind, UpgradeLine } from './rules/kinds.ts';
import type { Rules } from './rules/rules.ts';
import type { Tower } from './state.ts';

export function nextLevel(
  kind: TowerKind,
  levels: readonly number[],
  line: number,
): UpgradeLine['levels'][number] | undefined {
  return kind.upgrades[line]?.levels[levels[line] ?? 0];
}

/** The stats that some levels add up to, taking the lines in order. In play, the level bought last wins. */
export function statsAt(kind: TowerKind, levels: readonly number[]): Stats {
  const bought = kind.upgrades.flatMap((line, index) => line.levels.slice(0, levels[index] ?? 0));
  return bought.reduce((stats, level) => ({ ...stats, ...level.changes }), kind.stats);
}

/** The last look is kept for a tower with every upgrade bought, or nearly. */
export function lookIndexOf(kind: TowerKind, levels: readonly number[]): number {
  const offered = kind.upgrades.reduce((sum, line) => sum + line.levels.length, 0);
  const bought = levels.reduce((sum, level) => sum + level, 0);
  return offered === 0 ? 0 : Math.round((bought * (kind.looks.length - 1)) / offered);
}

export function lookOf(kind: TowerKind, levels: readonly number[]): TowerSection {
  return elementAt(kind.looks, lookIndexOf(kind, levels));
}

export function refundFor(rules: Rules, tower: Tower): number {
  return Math.floor(tower.paid * rules.sellShare + ROUNDING_GUARD);
}
