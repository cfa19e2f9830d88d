import type { JSX } from 'preact';
import type { Defence } from '../../../../core/games/defence/defence.ts';
import { TICKS_PER_SECOND } from '../../../../core/games/defence/quantities.ts';
import type { Seat } from '../../../../core/games/defence/seat.ts';
import { skin } from '../../../theme/skin.ts';
import { Figures } from '../../../ui/figures.tsx';
import { clock, plain, total } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import { towerName } from './wording.ts';

export function Results({ game, seat }: { game: Defence; seat: Seat }): JSX.Element {
  const { tally, board } = seat;
  const figures = {
    Score: plain(game.scoreFor(seat.index)),
    'Waves cleared': plain(game.stagesCleared),
    'Lives left': total(board.lives),
    Kills: plain(tally.kills),
    Leaks: plain(tally.leaks),
    'Money earned': total(tally.earned),
    'Towers built': plain(tally.built),
    Time: clock(game.tick / TICKS_PER_SECOND),
  };
  const most = Math.max(...tally.damage);
  return (
    <>
      <Figures figures={figures} />
      {most > 0 && (
        <ul class="damage-bars" aria-label="Damage by tower">
          {game.setup.rules.towers.map((kind, index) => {
            const damage = tally.damage[index] ?? 0;
            return (
              damage > 0 && (
                <li key={index}>
                  <Portrait section={kind.looks[0]} />
                  <span>{towerName(kind, skin.value.sections)}</span>
                  <i class="share" style={{ '--share': damage / most }} />
                  <b>
                    {total(Math.round(damage))} <small>damage</small>
                  </b>
                </li>
              )
            );
          })}
        </ul>
      )}
    </>
  );
}
