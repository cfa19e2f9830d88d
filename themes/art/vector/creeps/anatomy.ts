/** Body parts shared by the creeps. `phase` runs from 0 to 1 over one stride. */
import { times } from '../../strip.ts';
import { colour, faded, flat, glow, INK, line } from '../paint.ts';
import type { Material } from '../paint.ts';
import { blob, each, ellipse, flipped, mirrored, path, placed, polar, scaled, taper } from '../shapes.ts';
import type { Point } from '../shapes.ts';

export function swing(phase: number): number {
  return Math.sin(phase * 2 * Math.PI);
}

export interface Gait {
  /** The direction of each leg of one side, front to back. */
  angles: number[];
  hipX: number;
  /** From the axis to the foot. */
  reach: number;
  width: number;
}

/** Neighbouring and opposite legs step in turn, as an insect's do. */
export function legs({ angles, hipX, reach, width }: Gait, phase: number): string {
  const side = (offset: number): string =>
    each(angles, (angle, index) => {
      const step = phase + offset + index / 2;
      const heading = angle + swing(step) * 11;
      const hip: Point = [hipX + (90 - angle) * 0.15, 0];
      const knee = polar(reach * (0.66 + swing(step + 0.25) * 0.03), 90 + (heading - 90) * 0.7, hip);
      const foot = polar(reach * 0.42, heading + (angle < 80 ? -26 : 26), knee);
      return (
        taper([hip, knee], width, width * 0.9) +
        taper([knee, foot], width) +
        ellipse(...knee, width * 0.62, width * 0.62)
      );
    });
  return side(0) + flipped(side(0.5));
}

/** The centre line of a limb with a wave running down it. */
export function ripple(root: Point, degrees: number, length: number, sway: number, phase: number): Point[] {
  return times(13, (joint) => {
    const along = joint / 12;
    return polar(swing(phase - along * 0.9) * sway * along, degrees + 90, polar(length * along, degrees, root));
  });
}

/** A slanted, glaring pair. */
export function eyes(material: Material, x: number, y: number, size: number): string {
  const pair = mirrored(placed(x, y + 1.5, -30, scaled(size / 7, path('M9,-2L-9,-3C-5,6 5,6 9,-2Z'))));
  return glow(material, pair) + line(INK, 3.2, pair) + flat(colour(material), pair) + faded(0.4, flat('#fff', pair));
}

/** A pair of curved fangs that open and close. */
export function fangs(x: number, y: number, length: number, phase: number): string {
  const curve = times(9, (joint): Point => [(joint / 8) * length, Math.sin((joint / 8) * 3.3) * length * 0.24]);
  return mirrored(placed(x, y, swing(phase) * 9 - 4, taper(curve, length * 0.3)));
}

/** A pincer on a stalk at the origin, facing along x. */
export function claw(phase: number): string {
  const finger = path('M4,0C8,18 28,16 38,2C28,6 22,4 18,0Z');
  const gape = 8 + swing(phase) * 7;
  return placed(0, 2, gape, finger) + placed(0, -2, -gape, flipped(finger)) + ellipse(6, 0, 14, 12);
}

/** A leaf-shaped blade, rooted at the origin. */
export function blade(length: number, width: number): string {
  return blob(`${length},0 ${length},0 ${length * 0.55},${width} 0,${width * 0.3}`);
}

/** The wet shine on a shell. */
export function gloss(...curves: string[]): string {
  return faded(0.55, line('#fff', 2.4, ...curves));
}
