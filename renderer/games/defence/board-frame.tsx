import type { ComponentChildren, JSX, Ref } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameMap } from '../../../core/formats/map-file.ts';
import { topDialog } from '../../ui/dialog.tsx';
import { ARROWS, isTyping } from '../../ui/hotkeys.ts';
import { pointIn } from '../../ui/pointer.ts';
import type { DefenceController } from './controller.ts';
import { CreepTooltip } from './hud/creep-panel.tsx';
import { Ground } from './view/ground.tsx';

interface BoardFrameProps {
  map: GameMap;
  background: string | Blob | null;
  grid?: boolean;
  outline?: boolean;
  elementRef?: Ref<HTMLDivElement>;
  children?: ComponentChildren;
}

/** As large as its parent allows, in the map's proportions. */
export function BoardFrame({
  map,
  background,
  grid = false,
  outline = false,
  elementRef,
  children,
}: BoardFrameProps): JSX.Element {
  return (
    <div class="board-frame">
      <div class="board" ref={elementRef} style={{ '--columns': map.width, '--rows': map.height }}>
        <Ground map={map} background={background} grid={grid} outline={outline} />
        {children}
      </div>
    </div>
  );
}

const FREE_KEY_STEP = 0.25;

/** Lies over the player's own board and takes the mouse, and the arrow keys and Enter in its place. */
export function BoardInput({ controller }: { controller: DefenceController }): JSX.Element {
  const { map } = controller.session.game.setup;
  // A plain effect waits for the first paint, and keys pressed before then would be lost.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => steerByKey(controller, event);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [controller]);

  return (
    <div
      class="board-input"
      role="application"
      aria-label="Field"
      aria-description="Arrow keys move the cursor, and Enter builds, casts or selects."
      tabIndex={0}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        controller.press(pointIn(event, map), event.shiftKey);
      }}
      onPointerMove={(event) => {
        controller.byKeyboard = false;
        controller.move(pointIn(event, map));
      }}
      onPointerUp={() => controller.release()}
      onPointerCancel={() => controller.release()}
      onPointerLeave={() => (controller.pointer.value = null)}
      onDblClick={() => controller.selectSameKind()}
      onContextMenu={(event) => {
        event.preventDefault();
        controller.cancel();
      }}
    >
      <GhostLabel controller={controller} />
      <CreepTooltip controller={controller} />
    </div>
  );
}

function steerByKey(controller: DefenceController, event: KeyboardEvent): void {
  if (isTyping(event) || topDialog()) return;
  const { map, rules } = controller.board;
  const at = controller.pointer.value ?? { x: Math.floor(map.width / 2) + 0.5, y: Math.floor(map.height / 2) + 0.5 };
  const arrow = ARROWS[event.code];
  if (arrow) {
    const step = rules.placement === 'grid' ? 1 : FREE_KEY_STEP;
    const within = (value: number, size: number): number => Math.max(0.5, Math.min(size - 0.5, value));
    controller.byKeyboard = true;
    controller.move({ x: within(at.x + arrow[0] * step, map.width), y: within(at.y + arrow[1] * step, map.height) });
    document.querySelector<HTMLElement>('.board-input')?.focus();
    event.preventDefault();
  } else if (event.code === 'Enter' && event.target instanceof Element && event.target.matches('.board-input')) {
    controller.press(at, event.shiftKey);
    controller.release();
  }
}

/** Says why a tower cannot go where its ghost is, or why the spell in hand cannot be cast yet. */
function GhostLabel({ controller }: { controller: DefenceController }): JSX.Element | null {
  const { board } = controller;
  const ghost = controller.ghost ?? controller.spellAim;
  if (!ghost?.refusal) return null;
  const [across, down] = [ghost.x / board.map.width, (ghost.y + (ghost.y > 1.5 ? -1 : 1)) / board.map.height];
  return (
    <span
      class="ghost-label"
      style={{
        left: `${across * 100}%`,
        top: `${down * 100}%`,
        translate: `${-Math.min(1, Math.max(0, across)) * 100}% -50%`,
      }}
    >
      {ghost.refusal}
    </span>
  );
}
