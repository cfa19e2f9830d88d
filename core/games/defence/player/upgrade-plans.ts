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

/** Where lines are on offer after one of several others, the ways to a line multiply. It weighs this many. */
const MOST_WAYS = 4;

/** A plan for each of the next few levels of every line, by each way that leads to that line. */
export function upgradePlans(kind: TowerKind, bought: readonly number[], current: Stats): UpgradePlan[] {
  const waysTo = wayFinder(kind, bought);
  return kind.upgrades.flatMap((_, goal) =>
    waysTo(goal).flatMap((way) => {
      const levels = [...bought];
      const plans: UpgradePlan[] = [];
      let plan: UpgradePlan = { lines: [], cost: 0, stats: current };
      for (const line of [...way, ...Array.from({ length: LOOKAHEAD - 1 }, () => goal)]) {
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
    }),
  );
}

/** Whether buying one plan rules out the other. */
export function excludes(kind: TowerKind, plan: UpgradePlan, other: UpgradePlan): boolean {
  return plan.lines.some((line) =>
    elementAt(kind.upgrades, line).excludes.some((rival) => other.lines.includes(rival)),
  );
}

/** Lines in the order in which they can be bought. */
type Way = readonly number[];

/** Finds the ways that end with a line, in which nothing is ruled out by the rest or by what is bought. */
function wayFinder(kind: TowerKind, bought: readonly number[]): (goal: number) => Way[] {
  const known = new Map<number, Way[]>();
  const isOpen = (way: Way): boolean =>
    way.every((line) =>
      elementAt(kind.upgrades, line).excludes.every((rival) => !bought[rival] && !way.includes(rival)),
    );
  const joined = (firsts: Way[], seconds: Way[]): Way[] =>
    firsts
      .flatMap((first) => seconds.map((second) => [...new Set([...first, ...second])]))
      .filter(isOpen)
      .slice(0, MOST_WAYS);

  const waysTo = (goal: number): Way[] => {
    let ways = known.get(goal);
    if (ways) return ways;
    // Lines may put each other on offer, and a way round such a circle leads nowhere.
    known.set(goal, []);
    const { requires, requiresOneOf } = elementAt(kind.upgrades, goal);
    ways = [...requires.map((line) => [line]), requiresOneOf]
      .filter((choice) => choice.length > 0 && choice.every((line) => !bought[line]))
      .map((choice) => choice.flatMap(waysTo).filter((way) => isOpen([...way, goal])))
      .reduce(joined, [[]]);
    known.set(goal, (ways = joined(ways, [[goal]])));
    return ways;
  };
  return waysTo;
}
