import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../../core/games/defence/quantities.ts';
import { css } from '../../../theme/palette.ts';
import { Figures } from '../../../ui/figures.tsx';
import { clock, plain, total } from '../../../ui/format.ts';
import { Plot, type Series } from '../../../ui/plot.tsx';
import type { DefenceController } from '../controller.ts';
import { seatStyle } from './seats.ts';

export function WarResults({ controller: { session, seat } }: { controller: DefenceController }): JSX.Element {
  const { game } = session;
  const { tally, income } = seat;
  const seats = game.seats.map((other) => ({ ...seatStyle(other, session), rounds: other.tally.waves }));
  // A player's line ends with the round in which they went out.
  const seriesOf = (key: 'income' | 'lives'): Series[] =>
    seats.map(({ rgb, dash, rounds }) => ({
      rgb,
      dash,
      values: rounds.map((round, index) => (rounds[index - 1]?.lives === 0 ? null : (round[key] ?? 0))),
    }));
  return (
    <>
      <Figures
        figures={{
          Income: total(income),
          'Creeps sent': plain(tally.sent),
          Kills: plain(tally.kills),
          Time: clock(game.tick / TICKS_PER_SECOND),
        }}
      />
      <div class="plots">
        <Plot title="Income by round" series={seriesOf('income')} logarithmic />
        <Plot title="Lives by round" series={seriesOf('lives')} />
      </div>
      <ul class="row legend">
        {seats.map(({ name, rgb, dash }) => (
          <li key={rgb}>
            <svg viewBox="0 0 30 4" aria-hidden="true">
              <path d="M0 2H30" stroke={css(rgb)} stroke-width="3" stroke-dasharray={dash.join(' ')} />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </>
  );
}
