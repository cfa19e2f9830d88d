import { listOf } from '../../../formats/text.ts';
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
  /** It was on offer, and in no run did the computer player find it the best use of its money. */
  neverWorthIt: boolean;
}

export interface BalanceReport {
  runs: number;
  outcomes: Record<MeasuredRun['outcome'], number>;
  /** The waves in which runs were lost, the commonest first. */
  lostIn: { wave: number; runs: number }[];
  /** Over the runs that reached each wave. */
  waves: { runs: number; lives: Spread; money: Spread; health: Spread }[];
  purchases: PurchaseRow[];
}

function spreadOf(values: number[]): Spread {
  return { min: Math.min(...values), mean: total(values) / values.length, max: Math.max(...values) };
}

/** `nameOf` names a theme section, for the towers that have no name of their own. */
export function summarise(
  rules: Rules,
  runs: MeasuredRun[],
  nameOf = (section: string): string => section,
): BalanceReport {
  const ending = (outcome: MeasuredRun['outcome']): MeasuredRun[] => runs.filter((run) => run.outcome === outcome);
  const lostIn = new Map<number, number>();
  for (const { waves } of ending('lost')) lostIn.set(waves.length, (lostIn.get(waves.length) ?? 0) + 1);

  return {
    runs: runs.length,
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
    purchases: purchaseRows(rules, runs, nameOf),
  };
}

function purchaseRows(rules: Rules, runs: MeasuredRun[], nameOf: (section: string) => string): PurchaseRow[] {
  const sum = (key: string, board: 'bought' | 'wavesOwned' | 'damage'): number =>
    total(runs.map(({ accounts }) => accounts[key]?.[board] ?? 0));
  const row = (name: string, cost: number, key: string, needs?: string): PurchaseRow => ({
    name,
    cost,
    isUpgrade: needs !== undefined,
    bought: sum(key, 'bought') / runs.length,
    damagePerCoin:
      sum(key, 'wavesOwned') === 0 ? null : sum(key, 'damage') / sum(key, 'wavesOwned') / Math.max(1, cost),
    neverWorthIt: sum(key, 'bought') === 0 && (needs === undefined || sum(needs, 'bought') > 0),
  });
  return rules.towers.flatMap(({ name, looks, cost, upgrades }, kind) => [
    row(name ?? nameOf(looks[0]), cost, purchaseKey(kind)),
    ...upgrades.flatMap((upgrade, line) =>
      upgrade.levels.map((level, index) => {
        const title = upgrade.name === null ? nameOf(looks[index + 1] ?? '') : `${name}: ${upgrade.name} ${index + 1}`;
        return row(
          title,
          level.cost,
          purchaseKey(kind, line, index),
          index === 0 ? purchaseKey(kind) : purchaseKey(kind, line, index - 1),
        );
      }),
    ),
  ]);
}

const MOST_WAVES_NAMED = 4;

/** The report in a few sentences. */
export function findingsOf({ runs, outcomes, lostIn, purchases }: BalanceReport): string[] {
  const losses = lostIn.slice(0, MOST_WAVES_NAMED).map(({ wave, runs: count }) => `wave ${wave} (${count})`);
  const useless = purchases.filter(({ neverWorthIt }) => neverWorthIt).map(({ name }) => name);
  return [
    `The computer player won ${outcomes.won} of ${runs} runs${outcomes.stopped > 0 ? `, and was still alive when ${outcomes.stopped} were stopped` : ''}.`,
    ...(losses.length > 0 ? [`Runs end in ${listOf(losses, 'and')}.`] : []),
    useless.length > 0
      ? `Never worth buying: ${useless.join('; ')}.`
      : 'Everything on offer was worth buying in some run.',
  ];
}
