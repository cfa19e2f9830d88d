import { clamp, distanceBetween, turned, type Vector } from '../../play/bodies.ts';

/** An enemy looks at this many others in each nearby square, and steps away by this share of each overlap. */
const MOST_JOSTLED = 6;
const JOSTLE = 0.3;

/** A body with its size, which the state keeps only by kind. */
interface Member<T> {
  body: T;
  radius: number;
}

/**
 * Bodies sorted into the squares of the arena as a tick begins, so that a question about one place costs the same
 * however many are elsewhere. Answers go by column, row and age: that order decides hits, so replays depend on it.
 */
export class Crowd<T extends Vector & { id: number }> {
  private readonly squares: (Member<T>[] | undefined)[];
  private readonly largest: number = 0;

  constructor(
    private readonly size: number,
    bodies: readonly T[],
    radiusOf: (body: T) => number,
  ) {
    // oxlint-disable-next-line unicorn/no-new-array -- Array.from would visit every square in every tick
    this.squares = new Array<undefined>((size + 1) * (size + 1));
    for (const body of bodies) {
      const radius = radiusOf(body);
      this.largest = Math.max(this.largest, radius);
      (this.squares[this.line(body.x) * (size + 1) + this.line(body.y)] ??= []).push({ body, radius });
    }
  }

  /** Those that a circle touches. */
  touching(at: Vector, radius: number): T[] {
    const found: T[] = [];
    this.eachSquare(at, radius, (members) => {
      for (const member of members)
        if (distanceBetween(member.body, at) <= radius + member.radius) found.push(member.body);
    });
    return found;
  }

  /** Adds to `step` what takes a body out of its neighbours. A large one pushes through the small, which step aside. */
  jostle(body: T, radius: number, step: Vector): void {
    const { x, y } = body;
    this.eachSquare(body, radius, (members) => {
      for (let index = 0; index < MOST_JOSTLED; index++) {
        const other = members[index];
        if (!other) break;
        const reach = radius + other.radius;
        const across = x - other.body.x;
        const down = y - other.body.y;
        const distance = Math.sqrt(across * across + down * down);
        if (distance >= reach || other.body === body || other.radius < radius / 2) continue;
        const away = distance === 0 ? turned(body.id * Math.SQRT2) : { x: across / distance, y: down / distance };
        step.x += away.x * (reach - distance) * JOSTLE;
        step.y += away.y * (reach - distance) * JOSTLE;
      }
    });
  }

  private line(at: number): number {
    return Math.floor(clamp(at, 0, this.size));
  }

  private eachSquare({ x, y }: Vector, radius: number, visit: (members: Member<T>[]) => void): void {
    const reach = radius + this.largest;
    const right = this.line(x + reach);
    const top = this.line(y - reach);
    const bottom = this.line(y + reach);
    for (let column = this.line(x - reach); column <= right; column++) {
      for (let row = top; row <= bottom; row++) {
        const members = this.squares[column * (this.size + 1) + row];
        if (members) visit(members);
      }
    }
  }
}
