import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameMap, Point } from '../../../core/formats/map-file.ts';
import { cellCentre } from '../../../core/games/defence/route.ts';
import { BoardFrame } from '../../games/defence/board-frame.tsx';
import { pointIn } from '../../ui/pointer.ts';
import { currentRoad, draft, edit } from './map-draft.ts';
import {
  editRoad,
  insertionAt,
  isBlocked,
  pointUnder,
  roadMapOf,
  stepUnder,
  withBlocked,
  withoutPoint,
  withPoint,
  withPointMoved,
  withTunnel,
  withWalkTo,
  type RoadMap,
} from './map-edits.ts';

export type Tool = 'draw' | 'move' | 'tunnel' | 'block';

/** What one press does: at once, and each time that the pointer moves while it is held. */
interface Gesture<Map = GameMap> {
  begin: Map;
  drag?: (map: Map, to: Point, from: Point) => Map;
}

function gestureFor(map: GameMap, tool: Tool, at: Point, event: MouseEvent): Gesture {
  if (tool === 'block') {
    const blocks = event.button === 0 && !isBlocked(map, at);
    return {
      begin: withBlocked(map, at, at, blocks),
      drag: (current, to, from) => withBlocked(current, from, to, blocks),
    };
  }
  const road = currentRoad.value;
  let drag: Gesture<RoadMap>['drag'];
  const begin = editRoad(map, road, (single) => {
    const gesture = roadGestureFor(single, tool, at, event);
    drag = gesture.drag;
    return gesture.begin;
  });
  return {
    begin,
    drag: (current, to, from) => editRoad(current, road, (single) => drag?.(single, to, from) ?? single),
  };
}

function roadGestureFor(map: RoadMap, tool: Tool, at: Point, { button, shiftKey }: MouseEvent): Gesture<RoadMap> {
  if (tool === 'tunnel') {
    const digs = button === 0 && !map.path[stepUnder(map, at)]?.underground;
    return { begin: withTunnel(map, at, digs), drag: (current, to) => withTunnel(current, to, digs) };
  }
  const held = pointUnder(map, at);
  const moving =
    (index: number): Gesture<RoadMap>['drag'] =>
    (current, to) =>
      withPointMoved(current, index, to);
  if (button !== 0) return { begin: withoutPoint(map, held) };
  if (tool === 'draw') {
    // With Shift, a stepped path takes one step to the cell: a dash, or on the same cell a pause.
    if (map.pace === 'steps' && !shiftKey)
      return { begin: withWalkTo(map, at), drag: (current, to) => withWalkTo(current, to) };
    return { begin: withPoint(map, map.path.length, at), drag: moving(map.path.length) };
  }
  if (held >= 0) return { begin: map, drag: moving(held) };
  const index = insertionAt(map, at);
  return index < map.path.length ? { begin: withPoint(map, index, at), drag: moving(index) } : { begin: map };
}

export function MapCanvas({ tool }: { tool: Tool }): JSX.Element {
  const { map, picture } = draft.value;
  const held = useRef<{ gesture: Gesture; at: Point } | null>(null);
  return (
    <BoardFrame map={map} background={picture} grid outline>
      <svg
        class="board-input handles"
        role="application"
        aria-label="Field"
        viewBox={`0 0 ${map.width} ${map.height}`}
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          const at = pointIn(event, map);
          const gesture = gestureFor(draft.value.map, tool, at, event);
          event.currentTarget.setPointerCapture(event.pointerId);
          held.current = { gesture, at };
          edit({ map: gesture.begin }, gesture);
        }}
        onPointerMove={(event) => {
          if (!held.current?.gesture.drag) return;
          const [{ gesture, at: from }, at] = [held.current, pointIn(event, map)];
          edit({ map: held.current.gesture.drag(draft.value.map, at, from) }, gesture);
          held.current = { gesture, at };
        }}
        onLostPointerCapture={() => (held.current = null)}
      >
        {tool !== 'block' &&
          roadMapOf(map, currentRoad.value)
            .path.map(cellCentre)
            .map(({ x, y }, index) => <circle key={index} cx={x} cy={y} r={map.pace === 'even' ? 0.15 : 0.08} />)}
      </svg>
    </BoardFrame>
  );
}
