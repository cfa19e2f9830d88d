import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { MapEntry } from '../../../core/content.ts';
import { Defence } from '../../../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../../../core/games/defence/definition.ts';
import { FIRST_SEAT } from '../../../core/play/game.ts';
import { simulate } from '../../../core/play/simulate.ts';
import { catalogue, settings } from '../../host/store.ts';
import { Match } from '../../session/match.ts';
import { newSeed } from '../../session/session.ts';
import { Stage, type Draw } from '../../stage/stage.tsx';
import { Board } from './board.tsx';
import { mapsFor, setupFor } from './launch.ts';
import { BoardView } from './view/board-view.ts';

/** The game is joined this far in, when there is something to see. The tick limit keeps a heavy mod from holding up the menu. */
const HEAD_START = { waves: 10, ticks: 9000 };

function startDemo(map: MapEntry): { match: Match<Defence>; view: BoardView } {
  const { id, mods } = catalogue.peek().variants[0];
  const game = new Defence(setupFor({ mode: 'classic', variant: id, map }, newSeed()));
  const player = DEFENCE_GAME.player(game, FIRST_SEAT, 'auto');
  if (!mods.waves && !mods.towers) simulate(DEFENCE_GAME, game, HEAD_START);
  const match = new Match({ game, apply: (seat, command) => game.apply(seat, command), step: () => game.step() });
  const view = new BoardView(match, 0);
  match.players.add(player);
  match.listen((event) => view.react(event));
  return { match, view };
}

/** The computer player at work, silently, behind the main menu. */
export function Demo(): JSX.Element | null {
  const [map] = useState(() => mapsFor('classic', catalogue.peek().variants[0].id)[0]);
  const [round, setRound] = useState(0);
  const demo = useMemo(() => map && startDemo(map), [round]);
  const board = useRef<HTMLDivElement>(null);
  if (!map || !demo) return null;
  const draw: Draw = (painter, elapsedMs) => {
    if (demo.match.game.isOver) setRound(round + 1);
    if (!settings.peek().reducedMotion) demo.match.advance(elapsedMs);
    if (board.current) demo.view.draw(painter, board.current, elapsedMs);
  };
  return (
    <div class="boards demo" aria-hidden="true">
      <Board map={map.map} background={map.background} elementRef={board} />
      <Stage draw={draw} />
    </div>
  );
}
