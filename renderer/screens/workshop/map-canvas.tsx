import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../core/formats/map-file.ts';
import { cellCentre } from '../../../core/games/defence/route.ts';
import { clamp } from '../../../core/play/bodies.ts';
import { BoardFrame } from '../../games/defence/board-frame.tsx';
import type { FieldCamera } from '../../games/defence/field-camera.ts';
import { ARROWS } from '../../ui/hotkeys.ts';
import { MOUSE, pointIn } from '../../ui/pointer.ts';
import { currentRoad, draft, draftPicture, edit, layout } from './map-draft.ts';
import { roadMapOf } from './map-edits.ts';
import { gestureFor, type Gesture, type Press, type Tool } from './map-gestures.ts';

export const KEY_ADVICE =
  'Arrow keys move the cursor. Enter clicks, Space held down drags, and Delete does what a right click does.';

export function MapCanvas({ tool, camera }: { tool: Tool; camera: FieldCamera }): JSX.Element {
  const [map, picture] = [layout.value, draftPicture.value];
  const held = useRef<{ gesture: Gesture; at: Point } | null>(null);
  /** Null until a key is used, and again once the mouse is. */
  const cursor = useSignal<Point | null>(null);

  const press = (at: Point, how: Press): void => {
    const gesture = gestureFor(draft.value.map, currentRoad.value, tool, at, how);
    held.current = { gesture, at };
    edit({ map: gesture.begin }, gesture);
  };
  const move = (to: Point): void => {
    if (!held.current?.gesture.drag) return;
    edit({ map: held.current.gesture.drag(draft.value.map, to, held.current.at) }, held.current.gesture);
    held.current.at = to;
  };
  const release = (): void => {
    held.current = null;
    camera.release();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, shiftKey, repeat } = event;
    const arrow = ARROWS[code];
    const removes = code === 'Delete' || code === 'Backspace';
    if (!arrow && !removes && code !== 'Enter' && code !== 'Space') return;
    event.preventDefault();
    const from = cursor.value ?? camera.middleCell;
    // Corners may lie on half cells.
    const step = shiftKey && map.pace === 'even' ? 0.5 : 1;
    const [across, down] = arrow ?? [0, 0];
    const at = (cursor.value = {
      x: clamp(from.x + across * step, 0.5, map.width - 0.5),
      y: clamp(from.y + down * step, 0.5, map.height - 0.5),
    });
    camera.reveal(at);
    if (arrow) return move(at);
    if (repeat) return;
    press(at, { removes, shiftKey });
    if (code !== 'Space') release();
  };

  return (
    <BoardFrame map={map} background={picture} grid outline camera={camera}>
      <svg
        class="board-input handles"
        role="application"
        aria-label="Field"
        aria-description={KEY_ADVICE}
        tabindex={0}
        viewBox={`0 0 ${map.width} ${map.height}`}
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          const { button, shiftKey } = event;
          event.currentTarget.setPointerCapture(event.pointerId);
          cursor.value = null;
          camera.press(event, button === MOUSE.middle);
          if (button !== MOUSE.middle) press(pointIn(event, map), { removes: button !== MOUSE.left, shiftKey });
        }}
        onPointerMove={(event) => camera.drag(event) || (!cursor.value && move(pointIn(event, map)))}
        onLostPointerCapture={release}
        onKeyDown={onKeyDown}
        onKeyUp={({ code }) => code === 'Space' && release()}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && (cursor.value ??= camera.middleCell)}
        onBlur={release}
      >
        {tool !== 'block' &&
          roadMapOf(map, currentRoad.value)
            .path.map(cellCentre)
            .map(({ x, y }, index) => <circle key={index} cx={x} cy={y} r={map.pace === 'even' ? 0.15 : 0.08} />)}
        {cursor.value && <rect class="cursor" x={cursor.value.x - 0.5} y={cursor.value.y - 0.5} width={1} height={1} />}
      </svg>
    </BoardFrame>
  );
}
