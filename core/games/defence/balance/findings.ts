import { listOf } from '../../../formats/text.ts';
import { figure } from '../parts/part.ts';
import type { BalanceReport } from './report.ts';

const MOST_WAVES_NAMED = 4;

/** The report in a few sentences. */
export function findingsOf(report: BalanceReport): string[] {
  const { runs, outcomes, lostIn, costliestWaves } = report;
  const wavesWith = (list: { wave: number; value: number }[]): string =>
    listOf(
      list.slice(0, MOST_WAVES_NAMED).map(({ wave, value }) => `wave ${wave} (${figure(value)})`),
      'and',
    );
  return [
    `The computer player won ${outcomes.won} of ${runs} runs${outcomes.stopped > 0 ? `, and was still alive when ${outcomes.stopped} were stopped` : ''}.`,
    lostIn.length > 0 && `Runs end in ${wavesWith(lostIn.map(({ wave, runs: value }) => ({ wave, value })))}.`,
    costliestWaves.length > 0 &&
      `The most lives are lost, in a run that gets there, in ${wavesWith(costliestWaves.map(({ wave, lives: value }) => ({ wave, value })))}.`,
    dominance(report),
    uselessPurchases(report),
  ].filter((finding) => typeof finding === 'string');
}

function dominance({ singleTowers }: BalanceReport): string | false {
  const names = singleTowers.filter(({ dominates }) => dominates).map(({ name }) => name);
  if (names.length === 0)
    return singleTowers.length > 0 && 'No tower dominates: none wins alone as often as all together.';
  return names.length === 1
    ? `${names[0]} dominates: alone, it does as well as all the towers together.`
    : `The choice of tower hardly matters: ${listOf(names, 'and')} each do as well alone as all together.`;
}

function uselessPurchases({ purchases, reachedEnd }: BalanceReport): string {
  const useless = purchases.filter(({ neverWorthIt }) => neverWorthIt).map(({ name }) => name);
  if (useless.length > 0) return `Never worth buying: ${useless.join('; ')}.`;
  return reachedEnd === 0 && purchases.some(({ bought }) => bought === 0)
    ? 'No run lasted to the end, so it is too early to say that anything is not worth buying.'
    : 'Everything on offer was bought in some run.';
}
