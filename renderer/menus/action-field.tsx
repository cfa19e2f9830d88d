import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Vector } from '../../core/play/bodies.ts';
import type { Game } from '../../core/play/game.ts';
import { settings } from '../host/store.ts';
import { playMusic } from '../theme/music.ts';
import { plain } from '../ui/format.ts';
import { THEME_TICK_MS, type ActionView, type ActionContext } from '../stage/action-view.ts';
import { Effects } from '../stage/effects.ts';
import { mouseAim } from '../ui/held-input.ts';
import { jumpCheck } from '../session/jump-check.ts';
import type { Session } from '../session/session.ts';
import { Stage, type Draw } from '../stage/stage.tsx';

const FLASH_MS = 90;

export function Score({ score }: { score: number }): JSX.Element {
  return (
    <p class="score">
      <small>Score</small> <b title="Score">{plain(score)}</b>
    </p>
  );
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
  const field = useRef<HTMLDivElement>(null);
  const [live] = useState(() => ({
    effects: new Effects<ActionContext>(),
    /** When each body that is lit up was hit. */
    flashes: new Map<number, number>(),
    drawnAt: NaN,
    hasJumped: jumpCheck(session),
  }));

  useLayoutEffect(() => {
    // The whole window counts, so that the aim follows a mouse that is beside the field or over a dialog.
    const pointer = (): Vector | undefined => {
      const mouse = mouseAim();
      const box = mouse && field.current?.getBoundingClientRect();
      if (!mouse || !box) return undefined;
      const cell = box.width / view.size.width;
      return { x: (mouse.x - box.left) / cell, y: (mouse.y - box.top) / cell };
    };

    const flash = (id: number): void => {
      if (!settings.peek().reducedFlashes) live.flashes.set(id, performance.now());
    };
    playMusic(view.music);
    const removeInput = session.addInput(() => view.control(session.game, pointer()));
    const stopListening = session.listen((event) => view.react(session.game, event, { effects: live.effects, flash }));
    return () => {
      removeInput();
      stopListening();
    };
  }, [session]);

  const draw: Draw = (painter, elapsedMs) => {
    const now = performance.now();
    for (const [id, since] of live.flashes) if (now - since > FLASH_MS) live.flashes.delete(id);
    if (!field.current) return;
    const { game } = session;
    const time = (session.time * game.tickMs) / THEME_TICK_MS;
    const behind = view.isStill?.(game) ? 0 : 1 - session.blend;
    const context: ActionContext = {
      painter,
      time,
      at: ({ x, y, dx, dy }) => ({ x: x - dx * behind, y: y - dy * behind }),
      isFlashing: ({ id }) => live.flashes.has(id),
    };
    painter.setViewport(field.current, view.size.width, view.camera?.(game, context));
    if (live.hasJumped()) live.effects.clear(painter);
    view.draw(game, context);
    const elapsed = Math.max(0, time - live.drawnAt) || 0;
    painter.advanceSparks(elapsed);
    live.effects.draw(context, { game: elapsed, real: elapsedMs / THEME_TICK_MS });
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
        >
          <Stage draw={draw} />
          <div class="alerts">{children}</div>
        </div>
      </div>
    </div>
  );
}
