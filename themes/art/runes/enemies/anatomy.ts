/** What the enemies share. Each stands on y = 92 and faces the player; a part for one side is drawn for the right. */
import { form, limb, oval, twinForm, curve, facet } from '../../cel/outlines.ts';
import { clipped, ember, halo, patch, posed, shine, solid, TONES, type Tone } from '../../cel/paint.ts';
import { times } from '../../strip.ts';
import { line } from '../../vector/paint.ts';
import { paired } from '../../vector/shapes.ts';

export const DARK = '#140818';

/** A slanted, glowing eye. */
export function glare(tone: Tone, x: number, y: number, scale: number, hasPupil = true): string {
  const almond = form('-9,4! -1,-2 11,-7! 9,2 1,7');
  return posed(
    x,
    y,
    0,
    scale,
    halo(TONES[tone][1], 0.6, 1, 1, 19, 15),
    line(DARK, 3, almond.svg),
    ember(tone, almond),
    hasPupil ? clipped(almond.svg, patch(DARK, 1, oval(1.5, 0.5, 1.7, 5)), patch('#fff', 1, oval(4.5, -1, 1.3))) : '',
  );
}

/** A round eye whose lid slants by `scowl` degrees. */
export function eyeball(iris: Tone, lid: Tone, x: number, y: number, scale: number, scowl = -22): string {
  const inside = [
    patch(TONES[iris][3], 1, oval(0, 1.5, 6.6)),
    ember(iris, oval(0, 1.5, 5.6)),
    patch(DARK, 1, oval(0, 1.3, 2.6, 4)),
    patch('#fff', 1, oval(2.6, -0.6, 1.6), oval(-2.2, 4, 0.8)),
    posed(0, -4, scowl, 1, solid(lid, facet('-16,0 16,0 16,-14 -16,-14'))),
  ];
  return posed(x, y, 0, scale, solid('bone', oval(0, 0, 10), ...inside));
}

/** An open mouth, with `count` teeth in its upper row. */
export function maw(x: number, y: number, width: number, height: number, count: number, throat?: Tone): string {
  const lips = twinForm(`0,2 ${width * 0.55},0 ${width},-4! ${width * 0.7},${height * 0.7} 0,${height}`);
  const pitch = (1.8 * width) / count;
  const row = (teeth: number, rootOf: (share: number) => number, length: number): string =>
    times(teeth, (index) => {
      const at = (index - (teeth - 1) / 2) * pitch;
      const root = rootOf(Math.abs(at) / width);
      const tooth = form(`${at - pitch / 2},${root}! ${at + pitch / 2},${root}! ${at * 0.94},${root + length}!`);
      return line(DARK, 1, tooth.svg) + patch('#fffaf0', 1, tooth);
    }).join('');
  const depths = throat
    ? ember(throat, oval(0, height * 0.7, width * 0.62, height * 0.5))
    : patch('#d9486c', 1, oval(0, height, width * 0.5, height * 0.42));
  const teeth =
    row(count - 1, (share) => height * (1.06 - 0.6 * share ** 2), -height * 0.4) +
    row(count, (share) => 1 - 5 * share, height * 0.48);
  return posed(x, y, 0, 1, line(DARK, 2.8, lips.svg), patch('#450b26', 1, lips), clipped(lips.svg, depths, teeth));
}

/** Three claws that point down from x, y before they are turned. */
export function talons(x: number, y: number, degrees: number, scale: number, tone: Tone = 'bone'): string {
  const claws = [-7, 7, 0].map((side) => solid(tone, limb(`${side},0 ${side * 1.3},6 ${side * 1.1},13`, 6.5)));
  return posed(x, y, degrees, scale, ...claws);
}

/** An insect's leg, from its hip by its knee to its foot. */
export function leg(tone: Tone, hip: string, knee: string, foot: string, width: number): string {
  const [kneeX = 0, kneeY = 0] = knee.split(',').map(Number);
  const [footX = 0, footY = 0] = foot.split(',').map(Number);
  const shin = `${knee} ${(kneeX + footX) / 2 + width * 0.6},${(kneeY + footY) / 2} ${foot}`;
  return (
    solid(tone, limb(`${hip} ${knee}`, width * 0.9, width * 0.7)) +
    solid(tone, limb(shin, width * 1.15)) +
    solid(tone, oval(kneeX, kneeY, width * 0.62))
  );
}

/** A clear wing that reaches 100 to the right before it is posed. */
export function wing(tone: Tone, x: number, y: number, degrees: number, scale: number): string {
  const [light, body, shade, ink] = TONES[tone];
  const blade = form('0,0! 35,-15 78,-19 100,-5 84,14 40,13');
  const ribs = ['0,0 50,-4 99,-5', '24,-2 52,-11 74,-19', '30,-2 58,6 82,14', '60,-4 78,-10 92,-13', '14,0 34,7 48,14'];
  const panes = [patch(light, 0.55, form('20,-6! 60,-17 92,-12! 60,-8')), line(shade, 1.5, ...ribs.map(curve))];
  return posed(x, y, degrees, scale, patch(body, 0.72, blade), clipped(blade.svg, ...panes), line(ink, 2, blade.svg));
}

/** A tongue of fire that rises from x, y. */
export function flame(tone: Tone, x: number, y: number, degrees: number, scale: number): string {
  const tongue = form('0,4 9,-2 10,-13 7,-21! 4,-15! 1,-25 3,-36! -6,-24 -6,-14! -10,-18! -10,-4');
  return posed(x, y, degrees, scale, ember(tone, tongue), patch('#fff', 0.75, form('0,2 4,-3 0,-14! -4,-4')));
}

export function bubble(x: number, y: number, radius: number): string {
  const round = oval(x, y, radius);
  return (
    patch('#9fe4ff', 0.35, round) +
    line('#dff8ff', 0.9, round.svg) +
    shine(oval(x - radius / 3, y - radius / 3, radius / 3.5))
  );
}

/** Rows of overlapping scales over a rectangle. */
export function scales(tone: Tone, left: number, top: number, columns: number, rows: number, size = 9): string {
  const arcs = times(columns * rows, (index) => {
    const row = Math.floor(index / columns);
    const [x, y] = [left + ((index % columns) + (row % 2) / 2) * size, top + row * size * 0.7];
    return curve(`${x},${y} ${x + size * 0.42},${y + size * 0.36} ${x + size * 0.84},${y}`);
  });
  return line(TONES[tone][2], 1, ...arcs);
}

export const nostrils = (x: number, y: number): string => paired(patch(DARK, 0.9, oval(x, y, 1.4, 2)));
