import { Crosshair, Heart, TrendingUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { elementAt } from '../../../core/element-at.ts';
import type { War } from '../../../core/games/defence/rules/rules.ts';
import { possibleTargets } from '../../../core/games/defence/war/seats.ts';
import { Stage, type Draw } from '../../stage/stage.tsx';
import { css } from '../../theme/palette.ts';
import { compact } from '../../ui/format.ts';
import { Board, BoardInput } from './board.tsx';
import { Alerts } from './hud/alerts.tsx';
import { seatStyle } from './hud/seats.ts';
import { SpawnPanel } from './hud/spawn-panel.tsx';
import { SendBar } from './hud/war-panels.tsx';
import type { Run } from './run.ts';
import { drawCursor } from './view/cursor.ts';

/** The player's board, large, with any others beside it, and the one stage that draws all that moves on them. */
export function Arena({ run }: { run: Run }): JSX.Element {
  const { match, commander, views } = run;
  const { map, rules } = match.game.setup;
  const { war } = rules;
  const elements = useRef<(HTMLDivElement | null)[]>([]);
  const draw: Draw = (painter, elapsedMs) => {
    match.advance(elapsedMs);
    for (const view of views) {
      const element = elements.current[view.board];
      if (element)
        view.draw(
          painter,
          element,
          elapsedMs,
          view.board === commander.board ? (scene) => drawCursor(scene, commander) : undefined,
        );
    }
  };
  const boardProps = (seat: number): Parameters<typeof Board>[0] => ({
    map,
    background: run.launch?.draft?.picture ?? run.about.background,
    elementRef: (element) => void (elements.current[seat] = element),
  });
  return (
    <main class="arena">
      <div class={`boards of-${views.length}`}>
        <Board {...boardProps(commander.board)} grid={rules.placement === 'grid'}>
          <BoardInput commander={commander} />
          <Alerts commander={commander} />
        </Board>
        {war && (
          <div class="rivals">
            {views.slice(1).map(({ board: seat }) => (
              <section key={seat} aria-label={seatStyle(war, seat).name}>
                <SeatPlate run={run} war={war} seat={seat} />
                <Board {...boardProps(seat)} />
              </section>
            ))}
          </div>
        )}
        <Stage draw={draw} />
      </div>
      {rules.sandbox && <SpawnPanel commander={commander} />}
      {war && <SendBar commander={commander} />}
    </main>
  );
}

function SeatPlate({ run, war, seat }: { run: Run; war: War; seat: number }): JSX.Element {
  const { state } = run.match.watch();
  const { lives, income } = elementAt(state.boards, seat);
  const { name, rgb } = seatStyle(war, seat);
  return (
    <header class={`seat-plate ${lives === 0 ? 'out' : ''}`}>
      <b style={{ color: css(rgb) }}>
        {name}{' '}
        {possibleTargets(war, state, run.commander.board).includes(seat) && <Crosshair aria-label="your target" />}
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
