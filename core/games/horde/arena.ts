import { clamp, distanceBetween, moveBy, towards, type Body, type Vector } from '../../play/bodies.ts';
import { nextFraction, type Random } from '../../play/random.ts';
import type { HordeSetup } from './model.ts';

/** Between boulders and from the start, in cells: wide enough for a boss to pass. */
const BOULDER_GAP = 2.6;
const TRIES_PER_BOULDER = 10;
/** An enemy starts to go round a boulder this far before it. */
const FORESIGHT = 1;

export function scatterBoulders({ rules: { ARENA } }: HordeSetup, start: Vector, random: Random): Vector[] {
  const boulders: Vector[] = [];
  const spacing = 2 * ARENA.boulderRadius + BOULDER_GAP;
  const along = (): number => spacing / 2 + nextFraction(random) * (ARENA.size - spacing);
  for (let tries = TRIES_PER_BOULDER * ARENA.boulders; tries > 0 && boulders.length < ARENA.boulders; tries--) {
    const at = { x: along(), y: along() };
    if ([start, ...boulders].every((other) => distanceBetween(other, at) >= spacing)) boulders.push(at);
  }
  return boulders;
}

/** The walls and the boulders, and how a body gets about between them. */
export class Arena {
  private readonly size: number;
  private readonly boulderRadius: number;
  /** No boulder further than this from the middle of a square matters to a body in it. */
  private readonly sight: number;
  /** Boulders never move, so those in sight of each square are looked for once. */
  private readonly inSight: (Vector[] | undefined)[];

  constructor(
    { rules: { ARENA, HERO }, enemies }: HordeSetup,
    private readonly boulders: readonly Vector[],
  ) {
    const largest = enemies.reduce((most, { radius }) => Math.max(most, radius), HERO.radius);
    this.size = ARENA.size;
    this.boulderRadius = ARENA.boulderRadius;
    this.sight = Math.SQRT2 * (largest + ARENA.boulderRadius + FORESIGHT + 0.5);
    this.inSight = Array.from({ length: ARENA.size * ARENA.size });
  }

  /** Moves a body as far as the boulders and the walls let it. */
  walk(body: Body, radius: number, step: Vector): void {
    const reach = radius + this.boulderRadius;
    let to = { x: body.x + step.x, y: body.y + step.y };
    // One boulder may push it into another that was out of sight, so after a touch they all count.
    if (this.bouldersNear(to).some((boulder) => distanceBetween(boulder, to) < reach)) to = this.pushedOut(to, reach);
    const far = this.size - radius;
    moveBy(body, clamp(to.x, radius, far) - body.x, clamp(to.y, radius, far) - body.y);
  }

  /** Straight at the goal, or along the side of a boulder that is in the way. */
  heading(from: Vector, radius: number, goal: Vector): Vector {
    const ahead = towards(from, goal);
    const reach = radius + this.boulderRadius;
    for (const boulder of this.bouldersNear(from)) {
      const along = (boulder.x - from.x) * ahead.x + (boulder.y - from.y) * ahead.y;
      const aside = (boulder.y - from.y) * ahead.x - (boulder.x - from.x) * ahead.y;
      const isAhead = along > 0 && along <= reach + FORESIGHT && Math.abs(aside) < reach;
      if (!isAhead || along > distanceBetween(from, goal)) continue;
      const inwards = towards(from, boulder);
      return aside > 0 ? { x: inwards.y, y: -inwards.x } : { x: -inwards.y, y: inwards.x };
    }
    return ahead;
  }

  private pushedOut(from: Vector, reach: number): Vector {
    let to = from;
    for (const boulder of this.boulders) {
      if (distanceBetween(boulder, to) >= reach) continue;
      const out = towards(boulder, to);
      to = { x: boulder.x + out.x * reach, y: boulder.y + out.y * reach };
    }
    return to;
  }

  private bouldersNear({ x, y }: Vector): Vector[] {
    const column = Math.floor(clamp(x, 0, this.size - 1));
    const row = Math.floor(clamp(y, 0, this.size - 1));
    return (this.inSight[column * this.size + row] ??= this.boulders.filter(
      (boulder) => distanceBetween(boulder, { x: column + 0.5, y: row + 0.5 }) <= this.sight,
    ));
  }
}
