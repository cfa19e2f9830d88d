/** What the towers are built from. A frame runs from -50 to 50, and a tower's foot is centred near y = 35. */
import { times } from '../../strip.ts';
import { at, haze, inkOf, limb, solid, type Tones } from '../../terrain/brush.ts';
import { faded, flat, line } from '../../vector/paint.ts';
import { circle, each, ellipse, group, path, polar } from '../../vector/shapes.ts';
import { DARK, GOLD, IRON, OAK } from './palette.ts';

/** How flat a level circle looks from the player's seat. */
export const TILT = 0.34;
const COURSE = 9;

/** A shaded and outlined shape, from path data. */
export function part(tones: Tones, data: string, depth = 3, ...details: string[]): string {
  return solid(tones, path(data), depth, ...details);
}

export function stroke(colour: string, width: number, data: string): string {
  return line(colour, width, path(data));
}

export function grooves(tones: Tones, data: string): string {
  return faded(0.5, stroke(inkOf(tones), 1.2, data));
}

export function glint(data: string, width = 2): string {
  return faded(0.85, stroke('#fff', width, data));
}

export function ball(tones: Tones, x: number, y: number, radius: number): string {
  const spot = flat('#fff', circle(x - radius * 0.35, y - radius * 0.4, radius * 0.2));
  return solid(tones, circle(x, y, radius), radius * 0.35, faded(0.85, spot));
}

export function slab(tones: Tones, x: number, top: number, width: number, height: number, ...on: string[]): string {
  const shape = `<rect x="${x - width / 2}" y="${top}" width="${width}" height="${height}" rx="2"/>`;
  return solid(tones, shape, Math.min(4, width / 4, height / 3), ...on);
}

/** `content` and its reflection. It is drawn twice, since clip paths must not share an id. */
export function both(draw: () => string): string {
  return draw() + reflected(draw());
}

export function reflected(content: string): string {
  return group('transform="scale(-1 1)"', content);
}

/** The near half of a level circle, from left to right. */
export function nearArc(y: number, radius: number, tilt = TILT): string {
  return `M${-radius},${y}A${radius},${radius * tilt} 0 0 0 ${radius},${y}`;
}

/** The wall of an upright cylinder or cone. */
export function wall(tones: Tones, top: number, foot: number, radius: number, flare = 0, ...on: string[]): string {
  const wide = radius + flare;
  const data = `${nearArc(foot, wide)}L${radius},${top}A${radius},${radius * TILT} 0 0 0 ${-radius},${top}Z`;
  const side = (from: number, to: number): string =>
    path(`M${radius * from},${top - 20}V${top}L${wide * from},${foot}v20H${wide * to}V${top - 20}Z`);
  const light = faded(0.55, flat(tones[0], side(-0.8, -0.52)));
  return part(tones, data, 1.5, light, faded(0.85, flat(tones[2], side(0.5, 1.2))), ...on);
}

/** Courses of stone round a wall. */
export function masonry(tones: Tones, top: number, foot: number, radius: number): string {
  return times(Math.ceil((foot - top) / COURSE), (row) => {
    const y = foot - (row + 1) * COURSE;
    const step = Math.min(50, 800 / radius);
    const corner = (index: number): string => {
      const [x, depth] = polar(radius, Math.min(180, (index + (row % 2 ? 0.25 : 0.75)) * step));
      return `${x},${y + depth * TILT}`;
    };
    const joints = times(Math.ceil(180 / step), (index) => `M${corner(index)}v${COURSE}`).join('');
    return grooves(tones, nearArc(y, radius) + joints);
  }).join('');
}

export function planks(tones: Tones, radius: number): string {
  return grooves(tones, times(7, (index) => `M${polar(radius, 22.5 * (index + 1))[0]},-60V60`).join(''));
}

export function lid(tones: Tones, y: number, radius: number): string {
  const shape = ellipse(0, y, radius, radius * TILT);
  return line(inkOf(tones), 2.4, shape) + flat(tones[0], shape);
}

/** A cylinder with a flat top. */
export function drum(tones: Tones, top: number, foot: number, radius: number, flare = 0, ...on: string[]): string {
  return wall(tones, top, foot, radius, flare, ...on) + lid(tones, top, radius);
}

export function stoneDrum(tones: Tones, top: number, foot: number, radius: number, flare = 0, ...on: string[]): string {
  return drum(tones, top, foot, radius, flare, masonry(tones, top, foot, radius + flare), ...on);
}

/** A hoop round a wall. */
export function hoop(tones: Tones, y: number, radius: number, width = 3): string {
  return limb(tones, width, nearArc(y, radius));
}

/** A round parapet with its floor at `y`, and what stands inside it. */
export function battlement(tones: Tones, y: number, radius: number, ...inside: string[]): string {
  const point = (degrees: number): string => {
    const [x, depth] = polar(radius, degrees);
    return `${x},${y + depth * TILT}`;
  };
  const along = (degrees: number, rise: number): string => {
    const [x, depth] = polar(radius, degrees);
    return `A${radius},${radius * TILT} 0 0 1 ${x},${y + depth * TILT - rise}`;
  };
  const teeth = (from: number): string =>
    `M${point(from)}v-7${each([36, 58, 79, 101, 122, 144], (degrees, index) =>
      index % 2 ? `${along(from + degrees, 0)}v-7` : `${along(from + degrees, 7)}v7`,
    )}${along(from + 180, 7)}`;
  const far = part([tones[1], tones[2], tones[2]], `${teeth(180)}V${y + 6}H${-radius}Z`, 2);
  const near = `${teeth(0)}V${y + 7}A${radius},${radius * TILT} 0 0 0 ${radius},${y + 7}Z`;
  const shade = faded(0.8, flat(tones[2], path(`M${radius * 0.55},-60H60V60H${radius * 0.55}Z`)));
  const floor = flat(OAK[2], ellipse(0, y + 2, radius - 1, radius * TILT));
  return far + floor + inside.join('') + part(tones, near, 2.4, shade);
}

/** A pointed roof with its eaves at `y`. */
export function roof(tones: Tones, y: number, radius: number, height: number): string {
  const data = `${nearArc(y, radius)}Q${radius * 0.35},${y - height * 0.45} 0,${y - height}Q${-radius * 0.35},${y - height * 0.45} ${-radius},${y}Z`;
  const tiles = grooves(tones, nearArc(y - height * 0.3, radius * 0.8) + nearArc(y - height * 0.58, radius * 0.5));
  return part(tones, data, radius * 0.25, tiles) + ball(GOLD, 0, y - height, 2.6);
}

function arch(x: number, foot: number, half: number, height: number): string {
  return `M${x - half},${foot}v${half - height}a${half},${half} 0 0 1 ${half * 2},0V${foot}Z`;
}

export function door(foot: number, half = 7, height = 16): string {
  return part(OAK, arch(0, foot, half, height), 2, grooves(OAK, `M-2.4,${foot}v-30M2.4,${foot}v-30`));
}

/** An arched opening, dark unless it is given a `light`. */
export function opening(x: number, foot: number, half: number, height: number, light = DARK): string {
  const shape = path(arch(x, foot, half, height));
  return line(DARK, 2.6, shape) + flat(light, shape);
}

/** A cloth that hangs from x, y. */
export function drape(tones: Tones, x: number, y: number, half: number, length: number): string {
  const mark = flat(GOLD[1], path(`M${x},${y + length * 0.2}l3,4l-3,4l-3,-4Z`));
  return part(tones, `M${x - half},${y}h${half * 2}v${length - 5}l${-half},5l${-half},-5Z`, 2, mark);
}

export function rivets(y: number, radius: number, tones: Tones = IRON): string {
  const studs = times(5, (index) => {
    const [x, depth] = polar(radius, 30 * (index + 1));
    return circle(x, y + depth * TILT, 1.4);
  });
  return flat(tones[0], ...studs);
}

export function sparkle(x: number, y: number, size: number, colour = '#fff'): string {
  return at(x, y, size, flat(colour, path('M0,-1Q.14,-.14 1,0Q.14,.14 0,1Q-.14,.14 -1,0Q-.14,-.14 0,-1Z')));
}

/** The flash of something magical going off. */
export function flare(tones: Tones, x: number, y: number, size: number): string {
  return haze(tones[0], 0.7, x, y, size) + sparkle(x, y, size * 0.55);
}

/** A cloud made of circles, each given as x, y and radius. */
export function cloud(tones: Tones, ...puffs: [number, number, number][]): string {
  const shapes = each(puffs, (puff) => circle(...puff));
  return solid(tones, shapes, 3.5);
}

const FLAMES = [
  'M0,0C-17,0 -18,-13 -12,-23Q-10,-17 -6,-16Q-9,-28 3,-37Q1,-27 8,-20Q11,-22 11,-27C20,-14 17,0 0,0Z',
  'M0,0C-17,0 -19,-15 -13,-28Q-11,-21 -7,-20Q-1,-27 -4,-38Q9,-30 7,-17Q12,-18 13,-23C19,-12 17,0 0,0Z',
];

/** A fire that stands on x, y. Each `beat` gives it another shape. */
export function flame(x: number, y: number, size: number, beat = 0): string {
  const shape = path(FLAMES[beat % FLAMES.length] ?? '');
  const layers = [
    flat('#ff5f1f', shape),
    at(0, 0, 0.74, flat('#ffb52e', shape)),
    at(0, 0, 0.42, flat('#fff6c0', shape)),
  ];
  return at(x, y, size, line('#9c1c10', 2.6 / size, shape), ...layers);
}

/** A cut crystal that stands on the origin. */
export function crystal(tones: Tones, half: number, height: number): string {
  const shoulder = half * 1.3 - height;
  const faces = [
    flat(tones[0], path(`M0,${-height}L${-half},${shoulder}L${-half * 0.5},0L${-half * 0.35},${shoulder + 2}Z`)),
    flat(
      tones[2],
      path(`M0,${-height}L${half},${shoulder}L${half * 0.6},0H${half * 0.1}L${half * 0.35},${shoulder + 2}Z`),
    ),
  ];
  return part(
    tones,
    `M0,${-height}L${half},${shoulder}L${half * 0.6},0H${-half * 0.6}L${-half},${shoulder}Z`,
    0,
    ...faces,
  );
}
