import { elementAt } from '../../element-at.ts';
import { listOf } from '../../formats/text.ts';
import type { TowerLookName } from '../../formats/theme/sections.ts';
import { ROUNDING_GUARD } from './quantities.ts';
import type { DefenceRefusal } from './refusals.ts';
import type { Rules } from './rules/rules.ts';
import type { Tower } from './state.ts';
import type { Changes, Stats, TowerKind, UpgradeLevel } from './units/kinds.ts';

export function nextLevel(kind: TowerKind, levels: readonly number[], line: number): UpgradeLevel | undefined {
  return kind.upgrades[line]?.levels[levels[line] ?? 0];
}

/** Why the next level of a line is not on offer, whatever it costs; or null. */
export function upgradeRefusal(kind: TowerKind, levels: readonly number[], line: number): DefenceRefusal | null {
  if (!nextLevel(kind, levels, line)) return { code: 'fullyUpgraded' };
  const { requires, requiresOneOf, excludes } = elementAt(kind.upgrades, line);
  const nameOf = (other: number): string => kind.upgrades[other]?.name ?? '';
  const rival = excludes.find((other) => levels[other] !== 0);
  if (rival !== undefined) return { code: 'upgradeExcluded', by: nameOf(rival) };
  const missing = requires.find((other) => levels[other] === 0);
  if (missing !== undefined) return { code: 'upgradeLocked', needs: nameOf(missing) };
  const isOpen = requiresOneOf.length === 0 || requiresOneOf.some((other) => levels[other] !== 0);
  return isOpen ? null : { code: 'upgradeLocked', needs: listOf(requiresOneOf.map(nameOf)) };
}

export function withChanges(stats: Stats, { slowFactor, slowSeconds, strategy, ...replaced }: Changes): Stats {
  const changed = { ...stats, ...replaced };
  if (slowFactor === undefined && slowSeconds === undefined) return changed;
  const old = changed.effects.find((effect) => effect.kind === 'slow');
  const [factor, seconds] = [slowFactor ?? old?.factor ?? 1, slowSeconds ?? old?.seconds ?? 0];
  const others = changed.effects.filter((effect) => effect !== old);
  return {
    ...changed,
    effects: factor === 1 && seconds === 0 ? others : [{ kind: 'slow', factor, seconds }, ...others],
  };
}

/** The stats that some levels add up to, each line after those that it requires. In play, the level bought last wins. */
export function statsAt(kind: TowerKind, levels: readonly number[]): Stats {
  const [seen, order] = [new Set<number>(), new Set<number>()];
  const visit = (line: number): void => {
    if (seen.has(line)) return;
    seen.add(line);
    const { requires, requiresOneOf } = elementAt(kind.upgrades, line);
    [...requires, ...requiresOneOf].forEach(visit);
    order.add(line);
  };
  kind.upgrades.forEach((_, line) => visit(line));
  return [...order]
    .flatMap((line) => elementAt(kind.upgrades, line).levels.slice(0, levels[line] ?? 0))
    .reduce((stats, { changes }) => withChanges(stats, changes), kind.stats);
}

/** Unless an upgrade names a look, the last of the kind's is kept for a tower with every upgrade bought, or nearly. */
export function lookOf(kind: TowerKind, { levels, stats }: Pick<Tower, 'levels' | 'stats'>): TowerLookName {
  if (stats.look !== null) return stats.look;
  const offered = kind.upgrades.reduce((sum, line) => sum + line.levels.length, 0);
  const bought = levels.reduce((sum, level) => sum + level, 0);
  return elementAt(kind.looks, offered === 0 ? 0 : Math.round((bought * (kind.looks.length - 1)) / offered));
}

export function refundFor(rules: Rules, tower: Tower): number {
  return Math.floor(tower.paid * rules.sellShare + ROUNDING_GUARD);
}
