/**
 * What the swarm shares. A creep is drawn from above with its head at the bottom, so that its face is upright and
 * `twinForm` completes it. A part for one side is drawn for the right. `phase` runs from 0 to 1 over one stride.
 */
import { curve, form, limb, oval, type Outline } from '../../cel/outlines.ts';
import { clipped, ember, patch, posed, solid, TONES, type Tone } from '../../cel/paint.ts';
import { DARK } from '../../runes/enemies/anatomy.ts';
import { times } from '../../strip.ts';
import { swing } from '../../vector/creeps/anatomy.ts';
import { line } from '../../vector/paint.ts';
import { each, group, paired, polar } from '../../vector/shapes.ts';

/** Heavier than a portrait's, since a creep is seen at a quarter of the size. */
const OUTLINE = 5.4;

export const light = (tone: Tone): string => TONES[tone][0];
export const body = (tone: Tone): string => TONES[tone][1];
export const shade = (tone: Tone): string => TONES[tone][2];
export const ink = (tone: Tone): string => TONES[tone][3];

/** A shaded part with a bold outline. Its `details` are cut off at its edge. */
export function part(tone: Tone, outline: Outline, ...details: string[]): string {
  return line(ink(tone), OUTLINE, outline.svg) + solid(tone, outline, ...details);
}

/** A part that gives light. */
export function lamp(tone: Tone, outline: Outline, ...details: string[]): string {
  return line(ink(tone), OUTLINE, outline.svg) + clipped(outline.svg, ember(tone, outline), ...details);
}

export function strokes(colour: string, width: number, ...curves: string[]): string {
  return line(colour, width, ...curves.map(curve));
}

/** The wet streak on a shell. */
export function glint(points: string, width = 6): string {
  return patch('#fff', 0.8, limb(points, width, width / 4));
}

export function leftward(...content: string[]): string {
  return group('transform="scale(-1 1)"', ...content);
}

/** `content` turned about the first of `points`. */
export function hinged(points: string, degrees: number, ...content: string[]): string {
  return group(`transform="rotate(${degrees} ${points.split(' ')[0]})"`, ...content);
}

/** A part on each side, the left half a stride behind the right. */
export function alternating(phase: number, side: (phase: number) => string): string {
  return side(phase) + leftward(side(phase + 0.5));
}

/** One leg, given as "hip knee foot". */
export function leg(tone: Tone, joints: string, width: number): string {
  const [hip, knee = '', foot] = joints.split(' ');
  const [x = 0, y = 0] = knee.split(',').map(Number);
  const thigh = limb(`${hip} ${knee}`, width * 1.1, width * 0.85);
  const pieces = [limb(`${knee} ${foot}`, width, 1.5), thigh, oval(x, y, width * 0.6)];
  return line(ink(tone), OUTLINE, ...pieces.map(({ svg }) => svg)) + each(pieces, (piece) => solid(tone, piece));
}

/** Neighbouring and opposite legs step in turn, and each is drawn in while it swings forward. */
export function legs(tone: Tone, width: number, phase: number, joints: string[], sweep = 12): string {
  return alternating(phase, (side) =>
    each(joints, (points, index) => {
      const step = side + index / 2;
      const reach = 0.96 - 0.04 * swing(step + 0.25);
      return group(`transform="scale(${reach} 1)"`, hinged(points, swing(step) * sweep, leg(tone, points, width)));
    }),
  );
}

/** A pair of feelers that twitch. `tip` is drawn on the right one before it moves. */
export function feelers(tone: Tone, points: string, width: number, phase: number, tip = ''): string {
  const feeler = part(tone, limb(points, width, width * 0.4)) + tip;
  return alternating(phase + 0.25, (side) => hinged(points, swing(side) * 5, feeler));
}

/** A pair of jaws that open and close about their first point. */
export function jaws(tone: Tone, points: string, phase: number): string {
  return paired(hinged(points, swing(phase) * 8, part(tone, form(points))));
}

/** A pair of round eyes that look ahead. Their lids slant by `scowl` degrees, and cover more as `droop` grows. */
export function eyes(white: Tone, lid: Tone, x: number, y: number, radius: number, scowl = 28, droop = 0): string {
  const ball = oval(0, 0, 10, 11);
  const brow = form('-16,0! 16,0! 16,-20! -16,-20!');
  const inside = [
    patch(body(white), 1, ball),
    patch(light(white), 1, oval(0, 1, 8, 9)),
    patch(DARK, 1, oval(-1.2, 3.4, 4.8, 5.6)),
    patch('#fff', 1, oval(0.6, 1.8, 1.7)),
    posed(0, droop - 5, -scowl, 1, patch(shade(lid), 1, brow), line(DARK, 2.8, brow.svg)),
  ];
  return paired(posed(x, y, 0, radius / 10, line(DARK, 4, ball.svg), clipped(ball.svg, ...inside)));
}

/** A pair of slanted, glowing eyes with slit pupils. */
export function glares(tone: Tone, x: number, y: number, scale: number): string {
  const almond = form('-9,6! -1,-2 11,-8! 10,3 2,8');
  const pupil = patch(DARK, 1, oval(2, 1.5, 1.5, 4.6));
  return paired(posed(x, y, 0, scale, line(DARK, 4.4, almond.svg), ember(tone, almond), clipped(almond.svg, pupil)));
}

export function rivets(tone: Tone, radius: number, points: string): string {
  return each(points.split(' '), (point) => {
    const [x = 0, y = 0] = point.split(',').map(Number);
    return solid(tone, oval(x, y, radius), patch('#fff', 0.9, oval(x - radius / 4, y - radius / 4, radius / 2.6)));
  });
}

/** An oval edged with tufts of fur. */
export function fur(x: number, y: number, radiusX: number, radiusY: number, tufts: number, depth = 0.14): Outline {
  const knots = times(tufts * 2, (knot) => {
    const [across, along] = polar(knot % 2 ? 1 - depth : 1, 90 + (knot * 180) / tufts);
    return `${x + across * radiusX},${y + along * radiusY}${knot % 2 ? '' : '!'}`;
  });
  return form(knots.join(' '));
}

/** A band across a body from its rear edge at `y`, bowed towards the tail. */
export function band(colour: string, y: number, depth: number, bow = 16): string {
  const edge = `-70,${y + bow * 2}! 0,${y} 70,${y + bow * 2}!`;
  return patch(colour, 1, form(`${edge} 70,${y + depth + bow * 2}! 0,${y + depth} -70,${y + depth + bow * 2}!`));
}

/** A shard of ice or obsidian that points up from x, y before it is turned. */
export function shard(tone: Tone, x: number, y: number, degrees: number, length: number, width: number): string {
  const [shoulder, half] = [-length * 0.6, width / 2];
  const outline = form(
    `${-half * 0.7},0! ${-half},${shoulder}! 0,${-length}! ${half},${shoulder}! ${half * 0.7},0! 0,4!`,
  );
  const faces = [
    patch(light(tone), 1, outline),
    patch(shade(tone), 1, form(`0,4! 0,${-length}! ${half},${shoulder}! ${half * 0.7},0!`)),
    patch(body(tone), 1, form(`0,${shoulder + 4}! 0,${-length}! ${half},${shoulder}!`)),
  ];
  return posed(x, y, degrees, 1, line(ink(tone), OUTLINE * 0.8, outline.svg), ...faces);
}
