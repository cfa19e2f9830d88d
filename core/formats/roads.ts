import type { GameMap, Point } from './map-file.ts';

/** One way from an entry to an exit. */
export interface Road {
  name: string;
  /** Its share of the creeps whose batch names no road. */
  weight: number;
  path: Point[];
  /** The indexes of the points that are reached underground. */
  tunnels: number[];
}

/** Of the points above any ROAD line. */
export const FIRST_ROAD_NAME = 'main';
export const MOST_ROADS = 8;
export const MOST_WEIGHT = 100;

export function roadsOf({ path, roads }: Pick<GameMap, 'path' | 'roads'>): Road[] {
  return roads ?? [{ name: FIRST_ROAD_NAME, weight: 1, path, tunnels: [] }];
}

/** A map of one plain road has no `roads`, so that it is stored and hashed as it always was. */
export function withRoads({ roads: _, ...map }: GameMap, roads: Road[]): GameMap {
  const [first] = roads;
  const isPlain =
    roads.length === 1 && first?.name === FIRST_ROAD_NAME && first.weight === 1 && first.tunnels.length === 0;
  return { ...map, path: first?.path ?? [], ...(!isPlain && { roads }) };
}

export function leadsSomewhere(path: readonly Point[]): boolean {
  return path.some(({ x, y }) => x !== path[0]?.x || y !== path[0].y);
}

/** The indexes of the roads that a batch comes by. */
export function roadsTakenBy(roads: readonly Road[], name: string | undefined): number[] {
  const named = roads.findIndex((road) => road.name === name);
  return named >= 0 ? [named] : roads.flatMap(({ weight }, index) => (weight > 0 ? index : []));
}

/** One round of turns in which each road comes up as often as its weight, spread as evenly as can be. */
export function roadTurns(roads: readonly Road[]): number[] {
  return roads
    .flatMap(({ weight }, road) => Array.from({ length: weight }, (_, turn) => ({ road, due: (turn + 0.5) / weight })))
    .sort((a, b) => a.due - b.due)
    .map(({ road }) => road);
}
