import { Crosshair, Handshake, Heart, TrendingUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Seat } from '../../../core/games/defence/seat.ts';
import { Stage, type Draw } from '../../stage/stage.tsx';
import { css } from '../../theme/palette.ts';
import { compact } from '../../ui/format.ts';
import { BoardFrame } from './board-frame.tsx';
import { BoardInput, GhostLabel } from './board-input.tsx';
import { DefenceController } from './controller.ts';
import { Alerts } from './hud/alerts.tsx';
import { CreepTooltip } from './hud/creep-panel.tsx';
import { modeHudOf } from './hud/mode-hud.tsx';
import { seatStyle } from './hud/seats.ts';
import { SpellBar } from './hud/spell-bar.tsx';
import { BoardView } from './view/board-view.ts';
import { drawCursor } from './view/cursor.ts';
import { Surroundings } from './view/surroundings.tsx';

interface ArenaProps {
  controller: DefenceController;
  background: string | Blob | null;
}

/** The player's board, large, with any others beside it, and the one stage that draws all that moves on them. */
export function Arena({ controller, background }: ArenaProps): JSX.Element {
  const { session } = controller;
  const { map, rules } = session.game.setup;
  const { board } = controller;
  const rivals = session.game.boards.filter((other) => other !== board);
  const views = useMemo(
    () => session.game.boards.map(({ index }) => new BoardView(session, index, index !== board.index, background)),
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
          view.index === board.index ? (scene) => drawCursor(scene, controller) : undefined,
        );
    }
  };
  const boardProps = (index: number): Parameters<typeof BoardFrame>[0] => ({
    map,
    background,
    elementRef: (element) => void (elements.current[index] = element),
  });
  return (
    <main class="arena">
      <Surroundings map={map} />
      <div class={`boards of-${views.length}`}>
        <BoardFrame
          {...boardProps(board.index)}
          grid={rules.placement === 'grid'}
          camera={controller.camera}
          overlay={
            <>
              <GhostLabel controller={controller} />
              <CreepTooltip controller={controller} />
              <Alerts controller={controller} />
            </>
          }
        >
          <BoardInput controller={controller} />
        </BoardFrame>
        {rivals.length > 0 && (
          <div class="rivals">
            {rivals.map(({ index, seats }) => (
              <section key={index} aria-label={seats.map((other) => seatStyle(other, session).name).join(' and ')}>
                {seats.map((other) => (
                  <SeatPlate key={other.index} controller={controller} seat={other} />
                ))}
                <BoardFrame {...boardProps(index)} />
              </section>
            ))}
          </div>
        )}
        <Stage draw={draw} />
      </div>
      <SpellBar controller={controller} />
      {modeHudOf(controller).bar}
    </main>
  );
}

function SeatPlate({ controller, seat }: { controller: DefenceController; seat: Seat }): JSX.Element {
  const { income, board } = seat;
  const { lives } = board;
  const { name, rgb } = seatStyle(seat, controller.session);
  const isNamedAlly = controller.session.about.match && seat.team === controller.seat.team;
  return (
    <header class={`seat-plate ${lives === 0 ? 'out' : ''}`}>
      <b style={{ color: css(rgb) }}>
        <bdi>{name}</bdi> {isNamedAlly && <Handshake aria-label="ally" />}
        {modeHudOf(controller).isTarget(board.index) && <Crosshair aria-label="your target" />}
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
