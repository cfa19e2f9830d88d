import type { Point } from '../../core/formats/map-file.ts';
import { chanceAt } from './terrain.ts';

export interface Area extends Point {
  width: number;
  height: number;
}

/** One thing that lies on the ground. */
export interface Spot extends Point {
  /** A fraction, which picks the picture. */
  variant: number;
  scale: number;
  mirrored: boolean;
}

/** Things lie at most one to each square that is `spacing` cells wide, in a `share` of the squares. */
const SCATTERS = {
  dapples: { seed: 0, spacing: 4.5, share: 1, scales: [2.6, 4] },
  patches: { seed: 10, spacing: 1.9, share: 0.85, scales: [0.85, 1.35] },
  scenery: { seed: 20, spacing: 0.95, share: 0.68, scales: [0.95, 1.3] },
} as const;

/** Steps through the variants, so that neighbours are never alike, as they often would be by chance. */
const STRIDE = { across: 0.7549, down: 0.5698 };

export function spotAt({ x, y }: Point, seed: number, least = 1, most = least): Spot {
  const chance = (purpose: number): number => chanceAt(Math.round(x * 16), Math.round(y * 16), seed + purpose);
  return { x, y, variant: chance(3), scale: least + chance(4) * (most - least), mirrored: chance(5) < 0.5 };
}

/** The same place always has the same things, whatever area is asked for. Later variants lie on top. */
export function scatter(what: keyof typeof SCATTERS, area: Area): Spot[] {
  const { seed, spacing, share, scales } = SCATTERS[what];
  const spots: Spot[] = [];
  for (let row = Math.floor(area.y / spacing) - 1; (row - 1) * spacing < area.y + area.height; row++)
    for (let column = Math.floor(area.x / spacing) - 1; (column - 1) * spacing < area.x + area.width; column++) {
      if (chanceAt(column, row, seed) > share) continue;
      const within = (start: number, purpose: number): number =>
        (start + 0.1 + 0.8 * chanceAt(column, row, seed + purpose)) * spacing;
      const variant = column * STRIDE.across + row * STRIDE.down;
      const spot = spotAt({ x: within(column, 1), y: within(row, 2) }, seed, scales[0], scales[1]);
      spots.push({ ...spot, variant: variant - Math.floor(variant) });
    }
  return spots.sort((a, b) => a.variant - b.variant);
}

/** From -1 to 1, and changing smoothly over about a cell. */
export function waver(x: number, y: number, seed: number): number {
  return (
    (Math.sin(x * 3.1 + y * 1.3 + seed * 1.7) +
      Math.sin(y * 3.7 - x * 1.9 + seed * 4.1) +
      Math.sin((x + y) * 6.3 + seed) / 2) /
    2.5
  );
}
