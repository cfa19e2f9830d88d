import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Body, Vector } from '../../core/play/bodies.ts';
import type { CommandOf, EventOf, Game, Player } from '../../core/play/game.ts';
import type { PieceName } from '../../themes/art/music/pieces.ts';
import { playMusic } from '../theme/music.ts';
import { pointIn } from '../ui/pointer.ts';
import { Effects } from './effects.ts';
import type { Painter } from './painter.ts';
import type { Session } from './session.ts';
import { Stage, type Draw } from './stage.tsx';

/** Themes and effects count in ticks of this length, whatever a game's own tick is. */
const THEME_TICK_MS = 50;

/** What an action game's view draws with. `time` is in theme ticks. */
export interface Canvas {
  painter: Painter;
  time: number;
  /** Where a body is between its last two ticks. */
  at: (body: Body) => Vector;
}

export interface ActionView<G extends Game> {
  /** The field's size in cells, and the point of the world at its top left. */
  size: { width: number; height: number };
  music: PieceName;
  isStill?(game: G): boolean;
  camera?(game: G, canvas: Canvas): Vector;
  draw(game: G, canvas: Canvas): void;
  /** Turns an event into sounds and effects. */
  react(game: G, event: EventOf<G>, effects: Effects<Canvas>): void;
  /** Reads the player's input before each tick. `pointer` is on the field, if the mouse has moved since the last. */
  control(game: G, pointer: Vector | undefined): Iterable<CommandOf<G>>;
}

export function ActionField<G extends Game>({
  session,
  view,
  children,
}: {
  session: Session<G>;
  view: ActionView<G>;
  children?: ComponentChildren;
}): JSX.Element {
  const { match } = session;
  const field = useRef<HTMLDivElement>(null);
  const live = useRef({
    effects: new Effects<Canvas>(),
    drawnAt: NaN,
    pointer: undefined as Vector | undefined,
  }).current;
  useEffect(() => {
    const player: Player<CommandOf<G>> = () => {
      const { pointer } = live;
      live.pointer = undefined;
      return session.playback ? [] : view.control(match.game, pointer);
    };
    playMusic(view.music);
    match.players.add(player);
    return match.listen((event) => view.react(match.game, event, live.effects));
  }, [session]);

  const draw: Draw = (painter, elapsedMs) => {
    match.advance(elapsedMs);
    const { game } = match;
    const time = (match.time * game.tickMs) / THEME_TICK_MS;
    const behind = view.isStill?.(game) ? 0 : 1 - match.blend;
    const canvas = { painter, time, at: ({ x, y, dx, dy }: Body) => ({ x: x - dx * behind, y: y - dy * behind }) };
    if (!field.current) return;
    painter.over(field.current, view.size.width, view.camera?.(game, canvas));
    view.draw(game, canvas);
    live.effects.draw(canvas, { game: Math.max(0, time - live.drawnAt) || 0, real: elapsedMs / THEME_TICK_MS });
    live.drawnAt = time;
  };
  return (
    <div class="boards">
      <div class="board-frame">
        <div
          class={`board action ${session.about.record.game}`}
          ref={field}
          role="application"
          aria-label="Field"
          style={{ '--columns': view.size.width, '--rows': view.size.height }}
          onPointerMove={(event) => (live.pointer = pointIn(event, view.size))}
        >
          <Stage draw={draw} />
          <div class="alerts">{children}</div>
        </div>
      </div>
    </div>
  );
}
