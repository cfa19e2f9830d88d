import { Crosshair, Heart, TrendingUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Seat } from '../../../core/games/defence/seat.ts';
import { Stage, type Draw } from '../../stage/stage.tsx';
import { css } from '../../theme/palette.ts';
import { compact } from '../../ui/format.ts';
import { Board, BoardInput } from './board.tsx';
import { Commander } from './commander.ts';
import { Alerts } from './hud/alerts.tsx';
import { modeHudOf } from './hud/mode-hud.tsx';
import { seatStyle } from './hud/seats.ts';
import { BoardView } from './view/board-view.ts';
import { drawCursor } from './view/cursor.ts';

interface ArenaProps {
  commander: Commander;
  background: string | Blob | null;
}

/** The player's board, large, with any others beside it, and the one stage that draws all that moves on them. */
export function Arena({ commander, background }: ArenaProps): JSX.Element {
  const { session } = commander;
  const { map, rules } = session.game.setup;
  const { board, seat } = commander;
  const rivals = session.game.boards.filter((other) => other !== board);
  const views = useMemo(
    () => session.game.boards.map(({ index }) => new BoardView(session, index, index !== board.index)),
    [session],
  );
  useEffect(() => session.listen((event) => views.forEach((view) => view.react(event))), [session]);
  const elements = useRef<(HTMLDivElement | null)[]>([]);
  const draw: Draw = (painter, elapsedMs) => {
    for (const view of views) {
      const element = elements.current[view.index];
      if (element)
        view.draw(
          painter,
          element,
          elapsedMs,
          view.index === board.index ? (scene) => drawCursor(scene, commander) : undefined,
        );
    }
  };
  const boardProps = (index: number): Parameters<typeof Board>[0] => ({
    map,
    background,
    elementRef: (element) => void (elements.current[index] = element),
  });
  return (
    <main class="arena">
      <div class={`boards of-${views.length}`}>
        <Board {...boardProps(board.index)} grid={rules.placement === 'grid'}>
          <BoardInput commander={commander} />
          <Alerts commander={commander} />
        </Board>
        {rivals.length > 0 && (
          <div class="rivals">
            {rivals.map(({ index, seats }) => (
              <section key={index} aria-label={seats.map((other) => seatStyle(other, seat).name).join(' and ')}>
                {seats.map((other) => (
                  <SeatPlate key={other.index} commander={commander} seat={other} />
                ))}
                <Board {...boardProps(index)} />
              </section>
            ))}
          </div>
        )}
        <Stage draw={draw} />
      </div>
      {modeHudOf(commander).bar}
    </main>
  );
}

function SeatPlate({ commander, seat }: { commander: Commander; seat: Seat }): JSX.Element {
  const { income, board } = seat;
  const { lives } = board;
  const { name, rgb } = seatStyle(seat, commander.seat);
  return (
    <header class={`seat-plate ${lives === 0 ? 'out' : ''}`}>
      <b style={{ color: css(rgb) }}>
        {name} {modeHudOf(commander).isTarget(board.index) && <Crosshair aria-label="your target" />}
      </b>
      {lives === 0 ? (
        'Out'
      ) : (
        <>
          <span key={lives} class="lives" title="Lives">
            <Heart /> {compact(lives)}
          </span>
          <span title="Income">
            <TrendingUp /> {compact(income)}
          </span>
        </>
      )}
    </header>
  );
}
