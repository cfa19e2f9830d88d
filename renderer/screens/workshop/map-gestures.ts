import type { GameMap, Point } from '../../../core/formats/map-file.ts';
import {
  editRoad,
  insertionAt,
  isBlocked,
  pointUnder,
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

/** A press of a mouse button or key. The right button `removes`. */
export interface Press {
  removes: boolean;
  shiftKey: boolean;
}

/** What one press does: at once, and each time that the pointer moves while it is held. */
export interface Gesture<Map = GameMap> {
  begin: Map;
  drag?: (map: Map, to: Point, from: Point) => Map;
}

export function gestureFor(map: GameMap, road: number, tool: Tool, at: Point, press: Press): Gesture {
  if (tool === 'block') {
    const blocks = !press.removes && !isBlocked(map, at);
    return {
      begin: withBlocked(map, at, at, blocks),
      drag: (current, to, from) => withBlocked(current, from, to, blocks),
    };
  }
  let drag: Gesture<RoadMap>['drag'];
  const begin = editRoad(map, road, (single) => {
    const gesture = roadGestureFor(single, tool, at, press);
    drag = gesture.drag;
    return gesture.begin;
  });
  return {
    begin,
    drag: (current, to, from) => editRoad(current, road, (single) => drag?.(single, to, from) ?? single),
  };
}

function roadGestureFor(map: RoadMap, tool: Tool, at: Point, { removes, shiftKey }: Press): Gesture<RoadMap> {
  if (tool === 'tunnel') {
    const digs = !removes && !map.path[stepUnder(map, at)]?.underground;
    return { begin: withTunnel(map, at, digs), drag: (current, to) => withTunnel(current, to, digs) };
  }
  const held = pointUnder(map, at);
  const moving =
    (index: number): Gesture<RoadMap>['drag'] =>
    (current, to) =>
      withPointMoved(current, index, to);
  if (removes) return { begin: withoutPoint(map, held) };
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
