import type { GameMap, Point } from '../../formats/map-file.ts';
import { roadsOf, type Road } from '../../formats/roads.ts';
import { STEP } from './quantities.ts';

/** The straight piece between two points of the path, in field coordinates. A pause has no length. */
export interface Leg {
  x: number;
  y: number;
  dx: number;
  dy: number;
  length: number;
  /** Progress at its two ends. */
  from: number;
  to: number;
  /** A long step on a stepped map: creeps cross it in the time of one step, and the cells beneath stay buildable. */
  dash: boolean;
  /** Nothing reaches a creep here, and the cells above stay buildable. */
  underground: boolean;
}

/** A part of the path, by progress. */
export interface Stretch {
  from: number;
  to: number;
}

type Course = Pick<GameMap, 'path' | 'pace'> & Partial<Pick<Road, 'tunnels'>>;

/** A box round a run of legs, split in two until one leg is left. */
interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
  inside: Leg | [Bounds, Bounds];
}

/** A diagonal step is still a walk; anything longer is a dash. */
const LONGEST_WALK = 1.5;
/** Stretches are made this much too long, in cells, so that rounding never hides a creep from the exact test. */
const SLACK = 1e-6;
const SIGNPOSTS_PER_LEG = 16;

export function cellCentre({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** The path of one road, with the two questions that the rules ask of it: where a progress is, and what is near a point. */
export class Route {
  readonly legs: readonly Leg[];
  readonly end: number;
  private readonly first: Leg;
  private readonly bounds: Bounds;
  /** For evenly spaced points of the path, a leg that is not beyond them. */
  private readonly signposts: Int32Array;
  private readonly signpostsPerProgress: number;

  constructor(road: Course) {
    this.legs = legsOf(road);
    const [first] = this.legs;
    if (!first) throw new RangeError('A route needs two different points.');
    this.first = first;
    this.end = this.legs.at(-1)?.to ?? 0;
    this.bounds = boundsOf(this.legs);
    this.signposts = new Int32Array(this.legs.length * SIGNPOSTS_PER_LEG + 1);
    this.signpostsPerProgress = (this.signposts.length - 1) / this.end;
    let post = 0;
    this.legs.forEach(({ to }, index) => {
      for (; post <= ((to * this.signpostsPerProgress) | 0); post++) this.signposts[post] = index;
    });
  }

  leg(index: number): Leg {
    return this.legs[index] ?? this.first;
  }

  /** The index of the leg that holds a progress. */
  legAt(progress: number): number {
    let index = this.signposts[(progress * this.signpostsPerProgress) | 0] ?? 0;
    while (progress >= this.leg(index).to && index < this.legs.length - 1) index++;
    return index;
  }

  /** A creep in a tunnel's mouth is in the open. */
  isUnderground(progress: number): boolean {
    const index = this.legAt(progress);
    const { underground, from } = this.leg(index);
    return underground && (progress > from || (index > 0 && this.leg(index - 1).underground));
  }

  /** From the point at a progress to another point. */
  squaredDistance(progress: number, x: number, y: number): number {
    const at = this.pointAt(progress);
    return (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y);
  }

  pointAt(progress: number): Point {
    return pointOn(this.leg(this.legAt(progress)), progress);
  }

  /** Visits, in path order, every leg whose box is within `radius` of a point. */
  forLegsNear(x: number, y: number, radius: number, visit: (leg: Leg) => void, bounds = this.bounds): void {
    if (x + radius < bounds.left || x - radius > bounds.right) return;
    if (y + radius < bounds.top || y - radius > bounds.bottom) return;
    if (!Array.isArray(bounds.inside)) return visit(bounds.inside);
    this.forLegsNear(x, y, radius, visit, bounds.inside[0]);
    this.forLegsNear(x, y, radius, visit, bounds.inside[1]);
  }

  /** The parts of the path that are in the open and inside a circle, in order and without overlap. */
  stretchesWithin(x: number, y: number, radius: number): Stretch[] {
    const stretches: Stretch[] = [];
    this.forLegsNear(x, y, radius + SLACK, (leg) => {
      const part = leg.underground ? undefined : partWithin(leg, x, y, radius + SLACK);
      const last = stretches.at(-1);
      if (part && last && part.from <= last.to) last.to = part.to;
      else if (part) stretches.push(part);
    });
    return stretches;
  }
}

export function pointOn(leg: Leg, progress: number): Point {
  const share = (progress - leg.from) / (leg.to - leg.from);
  return { x: leg.x + leg.dx * share, y: leg.y + leg.dy * share };
}

export function distanceToLeg(leg: Pick<Leg, 'x' | 'y' | 'dx' | 'dy' | 'length'>, x: number, y: number): number {
  const along = leg.length === 0 ? 0 : ((x - leg.x) * leg.dx + (y - leg.y) * leg.dy) / (leg.length * leg.length);
  const share = Math.max(0, Math.min(1, along));
  return lengthOf(leg.x + leg.dx * share - x, leg.y + leg.dy * share - y);
}

/** The route that walkers take on each of a map's roads. */
export function routesOf(map: GameMap): Route[] {
  return roadsOf(map).map((road) => new Route({ ...road, pace: map.pace }));
}

function legsOf({ path, pace, tunnels }: Course): Leg[] {
  const [legs, underground]: [Leg[], Set<number>] = [[], new Set(tunnels)];
  path.map(cellCentre).reduce((start, end, index) => {
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const length = lengthOf(dx, dy);
    const from = legs.at(-1)?.to ?? 0;
    const to = from + (pace === 'even' ? length * STEP : STEP);
    const dash = pace === 'steps' && length > LONGEST_WALK;
    if (to > from)
      legs.push({ x: start.x, y: start.y, dx, dy, length, from, to, dash, underground: underground.has(index) });
    return end;
  });
  return legs;
}

function boundsOf(legs: readonly Leg[]): Bounds {
  const [leg] = legs;
  if (leg && legs.length === 1) {
    const [endX, endY] = [leg.x + leg.dx, leg.y + leg.dy];
    const [left, right] = [Math.min(leg.x, endX), Math.max(leg.x, endX)];
    return { left, top: Math.min(leg.y, endY), right, bottom: Math.max(leg.y, endY), inside: leg };
  }
  const half = legs.length >> 1;
  const [a, b] = [boundsOf(legs.slice(0, half)), boundsOf(legs.slice(half))];
  const [left, right] = [Math.min(a.left, b.left), Math.max(a.right, b.right)];
  return { left, top: Math.min(a.top, b.top), right, bottom: Math.max(a.bottom, b.bottom), inside: [a, b] };
}

function partWithin(leg: Leg, x: number, y: number, radius: number): Stretch | undefined {
  const [offsetX, offsetY] = [x - leg.x, y - leg.y];
  if (leg.length === 0) return lengthOf(offsetX, offsetY) <= radius ? { from: leg.from, to: leg.to } : undefined;
  const along = (offsetX * leg.dx + offsetY * leg.dy) / leg.length;
  const across = (offsetX * leg.dy - offsetY * leg.dx) / leg.length;
  if (Math.abs(across) > radius) return undefined;
  const halfChord = Math.sqrt(radius * radius - across * across);
  const [enter, leave] = [(along - halfChord) / leg.length, (along + halfChord) / leg.length];
  if (enter > 1 || leave < 0) return undefined;
  const span = leg.to - leg.from;
  return { from: enter <= 0 ? leg.from : leg.from + enter * span, to: leave >= 1 ? leg.to : leg.from + leave * span };
}
