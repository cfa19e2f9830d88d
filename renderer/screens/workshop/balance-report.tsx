import type { JSX } from 'preact';
import { findingsOf } from '../../../core/games/defence/balance/findings.ts';
import type { BalanceReport, Spread } from '../../../core/games/defence/balance/report.ts';
import { PALETTE } from '../../theme/palette.ts';
import { compact, plain } from '../../ui/format.ts';
import { Plot, type Series } from '../../ui/plot.tsx';

export function Report({ report }: { report: BalanceReport }): JSX.Element {
  const seriesOf = (key: 'lives' | 'money' | 'health', rgb: number): Series[] => {
    const column = (part: keyof Spread): number[] => report.waves.map((wave) => wave[key][part]);
    return [{ rgb, values: column('mean'), band: [column('min'), column('max')] }];
  };
  return (
    <>
      <ul class="panel findings" aria-label="Findings">
        {findingsOf(report).map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      <div class="panel plots">
        <Plot title="Lives after each wave" step="Wave" series={seriesOf('lives', PALETTE.danger)} />
        <Plot title="Money left" step="Wave" series={seriesOf('money', PALETTE.money)} />
        <Plot title="Enemy health" step="Wave" series={seriesOf('health', PALETTE.frost)} logarithmic />
      </div>
      {report.singleTowers.length > 0 && <SingleTowers report={report} />}
      <Purchases report={report} />
    </>
  );
}

function SingleTowers({ report }: { report: BalanceReport }): JSX.Element {
  const { runs, outcomes, wavesCleared, singleTowers } = report;
  const rows = [{ name: 'All towers', runs, won: outcomes.won, wavesCleared, dominates: false }, ...singleTowers];
  const furthest = Math.max(1, ...rows.map((row) => row.wavesCleared));
  return (
    <table class="figures" aria-label="Each tower alone">
      <thead>
        <tr>
          <th>Played with</th>
          <th>Won</th>
          <th colSpan={2}>Waves cleared</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">
              {index === 0 ? row.name : `${row.name} alone`} {row.dominates && <span class="caution">dominates</span>}
            </th>
            <td>
              {row.won} of {row.runs}
            </td>
            <td>{plain(row.wavesCleared)}</td>
            <td>
              <i class="share" style={{ '--share': row.wavesCleared / furthest }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Purchases({ report: { purchases } }: { report: BalanceReport }): JSX.Element {
  const best = Math.max(...purchases.map(({ damagePerCoin }) => damagePerCoin ?? 0));
  return (
    <table class="figures" aria-label="Damage per coin">
      <thead>
        <tr>
          <th>Purchase</th>
          <th>Cost</th>
          <th>Bought a run</th>
          <th colSpan={2}>Damage per coin, each wave it is owned</th>
        </tr>
      </thead>
      <tbody>
        {purchases.map(({ name, cost, bought, damagePerCoin, isUpgrade, neverWorthIt }, index) => (
          <tr key={index} class={isUpgrade ? 'minor' : ''}>
            <th scope="row">{name}</th>
            <td>{compact(cost)}</td>
            <td>{plain(bought)}</td>
            <td>{damagePerCoin === null ? '' : compact(damagePerCoin)}</td>
            <td>
              {damagePerCoin === null ? (
                <span class={neverWorthIt ? 'caution' : 'aside'}>
                  {neverWorthIt ? 'never worth buying' : 'never reached'}
                </span>
              ) : (
                <i class="share" style={{ '--share': damagePerCoin / (best || 1) }} />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
