import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MapEntry } from '../../../core/content.ts';
import type { Defence } from '../../../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../../../core/games/defence/definition.ts';
import { Recorder } from '../../../core/play/recorder.ts';
import { simulate } from '../../../core/play/simulate.ts';
import { catalogue, settings } from '../../host/store.ts';
import { aboutOf, newSeed } from '../../session/create-session.ts';
import { Session } from '../../session/session.ts';
import { LocalSource } from '../../session/turn-source.ts';
import { Stage, type Draw } from '../../stage/stage.tsx';
import { isPageHidden } from '../../ui/visibility.ts';
import { BoardFrame } from './board-frame.tsx';
import { mapsFor, newGameFor } from './new-game.ts';
import { DEFENCE_UI } from './ui.ts';
import { BoardView } from './view/board-view.ts';

/** The game is joined this far in, when there is something to see. The tick limit keeps a heavy mod from holding up the menu. */
const HEAD_START = { waves: 10, ticks: 9000 };

function createDemo(map: MapEntry): { session: Session<Defence>; view: BoardView } {
  const { id, mods } = catalogue.peek().variants[0];
  const newGame = newGameFor({ mode: 'classic', variant: id, map });
  const game = DEFENCE_GAME.create({ ...newGame.setup, seed: newSeed() });
  if (!mods.waves && !mods.towers) simulate(DEFENCE_GAME, game, HEAD_START);
  const session = new Session(DEFENCE_UI, new LocalSource(DEFENCE_GAME, new Recorder(game, aboutOf(newGame)), 'auto'));
  const view = new BoardView(session, 0);
  session.listen((event) => view.react(event));
  return { session, view };
}

/** The computer player at work, silently, behind the main menu. */
export function Demo(): JSX.Element | null {
  const [map] = useState(() => mapsFor('classic', catalogue.peek().variants[0].id)[0]);
  const [round, setRound] = useState(0);
  const demo = useMemo(() => map && createDemo(map), [round]);
  const board = useRef<HTMLDivElement>(null);
  const isRunning = !settings.value.reducedMotion && !isPageHidden.value;
  useEffect(() => (isRunning ? demo?.session.start() : undefined), [demo, isRunning]);
  if (!map || !demo) return null;
  const draw: Draw = (painter, elapsedMs) => {
    if (demo.session.game.isOver) setRound(round + 1);
    if (board.current) demo.view.draw(painter, board.current, elapsedMs);
  };
  return (
    <div class="boards demo" aria-hidden="true">
      <BoardFrame map={map.map} background={map.background} elementRef={board} />
      <Stage draw={draw} />
    </div>
  );
}
