import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Stage, type Draw } from '../../play/stage.tsx';
import { Board, BoardInput } from './board.tsx';
import { Alerts } from './hud/alerts.tsx';
import { SpawnPanel } from './hud/spawn-panel.tsx';
import type { Run } from './run.ts';
import { drawCursor } from './view/cursor.ts';

/** The field, with the stage that draws everything moving on it. */
export function Arena({ run }: { run: Run }): JSX.Element {
  const { match, commander, views, launch } = run;
  const { map, rules } = match.game.setup;
  const board = useRef<HTMLDivElement>(null);
  const draw: Draw = (painter, elapsedMs) => {
    match.advance(elapsedMs);
    if (board.current)
      views[commander.board]?.draw(painter, board.current, elapsedMs, (scene) => drawCursor(scene, commander));
  };
  return (
    <main class="arena">
      <div class="boards">
        <Board
          map={map}
          background={launch.draft?.picture ?? launch.map.background}
          grid={rules.placement === 'grid'}
          elementRef={board}
        >
          <BoardInput commander={commander} />
          <Alerts commander={commander} />
        </Board>
        <Stage draw={draw} />
      </div>
      {rules.sandbox && <SpawnPanel commander={commander} />}
    </main>
  );
}
