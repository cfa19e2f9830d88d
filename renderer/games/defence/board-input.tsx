import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Point } from '../../../core/formats/map-file.ts';
import { topDialog } from '../../ui/dialog.tsx';
import { ARROWS, isTyping } from '../../ui/hotkeys.ts';
import { MOUSE, pointIn } from '../../ui/pointer.ts';
import type { DefenceController } from './controller.ts';

const FREE_KEY_STEP = 0.25;
/** A label needs this share of the view above its middle. */
const LABEL_MARGIN = 0.04;

/** Lies over the player's own board and takes the mouse, and the arrow keys and Enter in its place. */
export function BoardInput({ controller }: { controller: DefenceController }): JSX.Element {
  const { camera } = controller;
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
        const isLeft = event.button === MOUSE.left;
        event.currentTarget.setPointerCapture(event.pointerId);
        camera.press(event, !isLeft || !(event.shiftKey || controller.isHolding));
        if (isLeft) controller.press(pointIn(event, map), event.shiftKey);
      }}
      onPointerMove={(event) => {
        controller.byKeyboard = false;
        if (!camera.drag(event)) controller.move(pointIn(event, map));
      }}
      onLostPointerCapture={() => {
        camera.release();
        controller.release();
      }}
      onMouseUp={({ button }) => button === MOUSE.right && !camera.wasDragged && controller.cancel()}
      onPointerLeave={() => (controller.pointer.value = null)}
      onDblClick={() => controller.selectSameKind()}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}

function steerByKey(controller: DefenceController, event: KeyboardEvent): void {
  if (isTyping(event) || topDialog()) return;
  const { map, rules } = controller.board;
  const { camera, pointer } = controller;
  const at = pointer.value ?? camera.middleCell;
  const arrow = ARROWS[event.code];
  if (arrow) {
    const step = rules.placement === 'grid' ? 1 : FREE_KEY_STEP;
    const within = (value: number, size: number): number => Math.max(0.5, Math.min(size - 0.5, value));
    controller.byKeyboard = true;
    const to = { x: within(at.x + arrow[0] * step, map.width), y: within(at.y + arrow[1] * step, map.height) };
    controller.move(to);
    camera.reveal(to);
    document.querySelector<HTMLElement>('.board-input')?.focus();
    event.preventDefault();
  } else if (event.code === 'Enter' && event.target instanceof Element && event.target.matches('.board-input')) {
    controller.press(at, event.shiftKey);
    controller.release();
  }
}

/** Says why a tower cannot go where its ghost is, or why the spell in hand cannot be cast yet. */
export function GhostLabel({ controller }: { controller: DefenceController }): JSX.Element | null {
  const ghost = controller.ghost ?? controller.spellAim;
  if (!ghost?.refusal) return null;
  const [above, below] = [-1, 1].map((cells) => controller.camera.inView({ x: ghost.x, y: ghost.y + cells })) as [
    Point,
    Point,
  ];
  const { x: across, y: down } = above.y > LABEL_MARGIN ? above : below;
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
