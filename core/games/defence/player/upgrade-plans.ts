import { elementAt } from '../../../element-at.ts';
import type { Stats, TowerKind } from '../units/kinds.ts';
import { nextLevel, upgradeRefusal, withChanges } from '../upgrades.ts';

/** Some upgrades of one tower, to be bought in order. They are judged together, since a poor one may lead to a good one. */
export interface UpgradePlan {
  lines: readonly number[];
  cost: number;
  stats: Stats;
}

/** How many levels of one line a plan may take. */
const LOOKAHEAD = 3;

/** A plan for each of the next few levels of every line, with whatever that line requires first. */
export function upgradePlans(kind: TowerKind, bought: readonly number[], current: Stats): UpgradePlan[] {
  return kind.upgrades.flatMap((_, goal) => {
    const steps = [...missingFor(kind, bought, goal), ...Array.from({ length: LOOKAHEAD }, () => goal)];
    const levels = [...bought];
    const plans: UpgradePlan[] = [];
    let plan: UpgradePlan = { lines: [], cost: 0, stats: current };
    for (const line of steps) {
      const level = nextLevel(kind, levels, line);
      if (!level || upgradeRefusal(kind, levels, line)) break;
      levels[line] = elementAt(levels, line) + 1;
      plan = {
        lines: [...plan.lines, line],
        cost: plan.cost + level.cost,
        stats: withChanges(plan.stats, level.changes),
      };
      if (line === goal) plans.push(plan);
    }
    return plans;
  });
}

/** Whether buying one plan rules out the other. */
export function excludes(kind: TowerKind, plan: UpgradePlan, other: UpgradePlan): boolean {
  return plan.lines.some((line) =>
    elementAt(kind.upgrades, line).excludes.some((rival) => other.lines.includes(rival)),
  );
}

/** The lines that have to be bought before `goal`, each after those that it requires. */
function missingFor(kind: TowerKind, bought: readonly number[], goal: number, found = new Set<number>()): Set<number> {
  for (const line of elementAt(kind.upgrades, goal).requires)
    if (bought[line] === 0 && !found.has(line)) missingFor(kind, bought, line, found).add(line);
  return found;
}
