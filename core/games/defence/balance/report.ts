import { FIRST_SEAT } from '../../../play/game.ts';
import type { Rules } from '../rules/rules.ts';
import { purchaseKey, total } from './ledger.ts';
import type { MeasuredRun } from './measure.ts';

export interface Spread {
  min: number;
  mean: number;
  max: number;
}

export interface PurchaseRow {
  name: string;
  cost: number;
  isUpgrade: boolean;
  /** How many a run bought, on average. */
  bought: number;
  /** For each wave that it was owned; null if it never was. */
  damagePerCoin: number | null;
  /** It was on offer in a run that lasted to the end, and no run found it the best use of money. */
  neverWorthIt: boolean;
}

export interface SingleTowerRow {
  id: string;
  name: string;
  runs: number;
  won: number;
  /** On average. */
  wavesCleared: number;
  /** Alone it wins most runs and as many as all towers together, or gets further than they do. */
  dominates: boolean;
}

/** All but `singleTowers` is of the runs in which every tower was on offer. */
export interface BalanceReport {
  runs: number;
  /** How many were won, or came to the last written wave. */
  reachedEnd: number;
  /** On average. */
  wavesCleared: number;
  outcomes: Record<MeasuredRun['outcome'], number>;
  /** The waves in which runs were lost, the commonest first. */
  lostIn: { wave: number; runs: number }[];
  /** Over the runs that reached each wave. */
  waves: { runs: number; lives: Spread; money: Spread; health: Spread }[];
  /** Every wave that cost lives, with the average over the runs that reached it; the costliest first. */
  costliestWaves: { wave: number; lives: number }[];
  purchases: PurchaseRow[];
  singleTowers: SingleTowerRow[];
}

function spreadOf(values: number[]): Spread {
  return { min: Math.min(...values), mean: total(values) / values.length, max: Math.max(...values) };
}

/** `nameOf` names a theme section, for the towers that have no name of their own. */
export function summarise(
  rules: Rules,
  allRuns: MeasuredRun[],
  nameOf = (section: string): string => section,
): BalanceReport {
  const runs = allRuns.filter(({ only }) => only === null);
  const written = rules.waves.waves.length;
  const finished = runs.filter(({ outcome, waves }) => outcome === 'won' || (written > 0 && waves.length >= written));
  const ending = (outcome: MeasuredRun['outcome']): MeasuredRun[] => runs.filter((run) => run.outcome === outcome);
  const lostIn = new Map<number, number>();
  for (const { waves } of ending('lost')) lostIn.set(waves.length, (lostIn.get(waves.length) ?? 0) + 1);
  const singleTowers = singleTowerRows(rules, allRuns, nameOf);
  // A tower that wins alone is worth buying, even if the computer player liked another better.
  const winsAlone = (name: string): boolean => singleTowers.some((row) => row.dominates && row.name === name);

  return {
    runs: runs.length,
    reachedEnd: finished.length,
    wavesCleared: standingOf(runs).wavesCleared,
    outcomes: { won: ending('won').length, lost: ending('lost').length, stopped: ending('stopped').length },
    lostIn: [...lostIn]
      .map(([wave, count]) => ({ wave, runs: count }))
      .sort((a, b) => b.runs - a.runs || a.wave - b.wave),
    waves: Array.from({ length: Math.max(0, ...runs.map(({ waves }) => waves.length)) }, (_, index) => {
      const reached = runs.flatMap(({ waves, health }) =>
        waves.slice(index, index + 1).map((wave) => ({ ...wave, health: health[index] ?? 0 })),
      );
      const of = (key: 'lives' | 'money' | 'health'): Spread => spreadOf(reached.map((wave) => wave[key]));
      return { runs: reached.length, lives: of('lives'), money: of('money'), health: of('health') };
    }),
    costliestWaves: costliestWaves(rules, runs),
    purchases: purchaseRows(rules, runs, finished, nameOf).map((row) => ({
      ...row,
      neverWorthIt: row.neverWorthIt && !winsAlone(row.name),
    })),
    singleTowers,
  };
}

function standingOf(runs: MeasuredRun[]): Pick<SingleTowerRow, 'runs' | 'won' | 'wavesCleared'> {
  const won = runs.filter(({ outcome }) => outcome === 'won').length;
  return {
    runs: runs.length,
    won,
    wavesCleared: total(runs.map((run) => run.wavesCleared)) / Math.max(1, runs.length),
  };
}

function costliestWaves(rules: Rules, runs: MeasuredRun[]): BalanceReport['costliestWaves'] {
  const losses: number[][] = [];
  for (const { waves } of runs)
    waves.forEach(({ lives }, index) => (losses[index] ??= []).push((waves[index - 1]?.lives ?? rules.lives) - lives));
  return losses
    .map((lost, index) => ({ wave: index + 1, lives: spreadOf(lost).mean }))
    .filter(({ lives }) => lives > 0)
    .sort((a, b) => b.lives - a.lives);
}

function singleTowerRows(rules: Rules, runs: MeasuredRun[], nameOf: (section: string) => string): SingleTowerRow[] {
  const together = standingOf(runs.filter(({ only }) => only === null));
  return rules.towers.flatMap(({ id, name, looks }, kind) => {
    const alone = standingOf(runs.filter(({ only }) => only === kind));
    if (alone.runs === 0) return [];
    const winsAsOften = alone.won / alone.runs >= Math.max(0.5, together.won / together.runs);
    // In a war, a longer match is no better.
    const getsFurther = rules.waves.waves.length > 0 && alone.wavesCleared > together.wavesCleared + 1;
    return { id, name: name ?? nameOf(looks[0]), ...alone, dominates: winsAsOften || getsFurther };
  });
}

function purchaseRows(
  rules: Rules,
  runs: MeasuredRun[],
  finished: MeasuredRun[],
  nameOf: (section: string) => string,
): PurchaseRow[] {
  const shop = rules.seats[FIRST_SEAT]?.shop;
  const sum = (key: string, board: 'bought' | 'wavesOwned' | 'damage'): number =>
    total(runs.map(({ accounts }) => accounts[key]?.[board] ?? 0));
  const row = (name: string, cost: number, key: string, needs?: string[]): PurchaseRow => ({
    name,
    cost,
    isUpgrade: needs !== undefined,
    bought: sum(key, 'bought') / runs.length,
    damagePerCoin:
      sum(key, 'wavesOwned') === 0 ? null : sum(key, 'damage') / sum(key, 'wavesOwned') / Math.max(1, cost),
    neverWorthIt:
      sum(key, 'bought') === 0 && finished.some(({ accounts }) => (needs ?? []).every((needed) => accounts[needed])),
  });
  return rules.towers.flatMap(({ name: own, looks, cost, upgrades }, kind) => {
    if (shop && !shop.includes(kind)) return [];
    const name = own ?? nameOf(looks[0]);
    const upgradeRows = upgrades.flatMap((upgrade, line) =>
      upgrade.levels.map((level, index) => {
        const step = upgrade.id === null ? ` ${index + 1}` : '';
        const isThemed = upgrade.name === null && own === null && looks[index + 1];
        const title = isThemed ? nameOf(isThemed) : `${name}: ${upgrade.name ?? 'Level'}${step}`;
        const before = index === 0 ? purchaseKey(kind) : purchaseKey(kind, line, index - 1);
        const needs = [before, ...upgrade.requires.map((other) => purchaseKey(kind, other, 0))];
        return row(title, level.cost, purchaseKey(kind, line, index), needs);
      }),
    );
    return [row(name, cost, purchaseKey(kind)), ...upgradeRows];
  });
}
