/** Cel shading for the large pictures of Pilot and Runes: an inked outline, a lit rim and a crisp shaded side. */
import type { PNG } from 'pngjs';
import { line, rasterise, svg } from '../vector/paint.ts';
import { ellipse, group } from '../vector/shapes.ts';
import { curve, type Outline } from './outlines.ts';

export type Tones = readonly [light: string, body: string, shade: string, ink: string];

export const TONES = {
  pink: ['#ffd3f2', '#ee72cf', '#a4389f', '#380d42'],
  plum: ['#c777d6', '#84399f', '#50206f', '#1f0a33'],
  amber: ['#ffe9a6', '#ffab38', '#cf6419', '#48180b'],
  gold: ['#fffbd0', '#ffd04d', '#cc8420', '#4a2408'],
  green: ['#dcff9a', '#6fd04c', '#2b8a45', '#0a2c22'],
  moss: ['#8fdc6a', '#349550', '#1a5c43', '#07231e'],
  cream: ['#fffbe2', '#f6e3a8', '#c7a366', '#43290f'],
  bone: ['#ffffff', '#ece7db', '#a59db4', '#282038'],
  ash: ['#c3bfd6', '#827d9e', '#4f4a6e', '#191529'],
  blue: ['#c9f1ff', '#45a8ff', '#2159cc', '#0a1646'],
  navy: ['#7399f5', '#3350bd', '#1e2a7c', '#090d30'],
  ice: ['#ffffff', '#a8ecff', '#55acec', '#123468'],
  red: ['#ffb08a', '#ee4444', '#9f1c3a', '#330717'],
  wine: ['#d65a6c', '#922544', '#5a1433', '#220616'],
  coal: ['#75668c', '#403454', '#271e39', '#0c0816'],
  bark: ['#dcaa70', '#96613a', '#5c3626', '#22110d'],
  steel: ['#ffffff', '#d0dcee', '#8395ba', '#111a30'],
  iron: ['#a5b6d6', '#5f7299', '#3a4768', '#0c1224'],
  teal: ['#ccfff4', '#37dcc1', '#128c8c', '#062a34'],
  violet: ['#f3e8ff', '#b88cff', '#6f45d6', '#1d0f4a'],
  lime: ['#ffffe6', '#dcff5c', '#84cc24', '#16300a'],
  fire: ['#fffbc8', '#ffb92e', '#ff5a1f', '#48100a'],
} as const satisfies Record<string, Tones>;

export type Tone = keyof typeof TONES;

const OUTLINE = 2.6;
const SHADE = { share: 0.17, widest: 8 };

let namesMade = 0;
/** An id that no other gradient or clip has. */
export const newId = (): string => `id${++namesMade}`;

function moved(x: number, y: number, attributes: string, ...content: string[]): string {
  return group(`transform="translate(${x} ${y})" ${attributes}`, ...content);
}

export function clipped(shape: string, ...content: string[]): string {
  const id = newId();
  return `<clipPath id="${id}">${shape}</clipPath>${group(`clip-path="url(#${id})"`, ...content)}`;
}

/** A shaded part. Its `details` are cut off at its edge. */
export function solid(tone: Tone, { svg: shape, girth }: Outline, ...details: string[]): string {
  const [light, , shade, ink] = TONES[tone];
  const depth = Math.min(SHADE.widest, girth * SHADE.share);
  const belowRim = shape.replace('/>', ` transform="translate(0 ${Math.min(1.3, depth / 2)})"/>`);
  const lit = moved(-depth * 0.35, -depth, `fill="url(#cel-${tone})"`, shape);
  return [
    moved(0, 1 + depth / 3, `fill="${ink}" opacity=".3"`, shape),
    line(ink, OUTLINE, shape),
    clipped(
      shape,
      group(`fill="${light}"`, shape),
      clipped(belowRim, group(`fill="${shade}"`, shape), lit),
      ...details,
    ),
  ].join('');
}

/** A flat marking, in one of a tone's colours. */
export function patch(fill: string, opacity: number, ...outlines: Outline[]): string {
  return group(`fill="${fill}" opacity="${opacity}"`, ...outlines.map((outline) => outline.svg));
}

export const shine = (...outlines: Outline[]): string => patch('#fff', 0.6, ...outlines);

/** Grooves, each with a lit lower lip. */
export function creases(tone: Tone, ...curves: string[]): string {
  const [light, , , ink] = TONES[tone];
  const shapes = curves.map(curve);
  return moved(0, 1, 'opacity=".45"', line(light, 1, ...shapes)) + group('opacity=".7"', line(ink, 1.1, ...shapes));
}

/** Light that fades from its centre. */
export function halo(
  colour: string,
  opacity: number,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): string {
  const id = newId();
  const stops = [1, 0.55, 0.22, 0.06, 0].map(
    (share, index) => `<stop offset="${index / 4}" stop-color="${colour}" stop-opacity="${opacity * share}"/>`,
  );
  const gradient = `<radialGradient id="${id}">${stops.join('')}</radialGradient>`;
  return gradient + group(`fill="url(#${id})"`, ellipse(x, y, radiusX, radiusY));
}

/** Something that gives light: a flame, a gem or an eye. */
export function ember(tone: Tone, ...outlines: Outline[]): string {
  const shapes = outlines.map((outline) => outline.svg);
  return group('opacity=".3"', line(TONES[tone][1], 3, ...shapes)) + group(`fill="url(#ember-${tone})"`, ...shapes);
}

/** Glowing lines. */
export function veins(tone: Tone, width: number, ...curves: string[]): string {
  const [light, body, shade] = TONES[tone];
  const shapes = curves.map(curve);
  return (
    group('opacity=".45"', line(shade, width * 2.4, ...shapes)) +
    line(body, width, ...shapes) +
    line(light, width / 2.6, ...shapes)
  );
}

/** A glowing lens in a dark socket. */
export function gem(tone: Tone, x: number, y: number, radiusX: number, radiusY = radiusX): string {
  return [
    group(`fill="${TONES.coal[3]}"`, ellipse(x, y, radiusX + 1.5, radiusY + 1.5)),
    halo(TONES[tone][1], 0.7, x, y, radiusX * 2.4, radiusY * 2.4),
    group(`fill="url(#ember-${tone})"`, ellipse(x, y, radiusX, radiusY)),
    group('fill="#fff" opacity=".9"', ellipse(x - radiusX * 0.3, y - radiusY * 0.4, radiusX * 0.28, radiusY * 0.22)),
  ].join('');
}

/** `content` at x, y, turned and enlarged about its own origin. */
export function posed(x: number, y: number, degrees: number, scale: number, ...content: string[]): string {
  return group(`transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})"`, ...content);
}

/** A heavier line round the whole of a figure, which sets it off from a busy backdrop. Glows get none. */
export function inked(content: string, span = FIGURE_SPAN): string {
  const sharpened = (slope: number, intercept: number): string =>
    `<feComponentTransfer><feFuncA type="linear" slope="${slope}" intercept="${intercept}"/></feComponentTransfer>`;
  const filter = `<filter id="inked" filterUnits="userSpaceOnUse" x="${-span / 2}" y="${-span / 2}" width="${span}" height="${span}" color-interpolation-filters="sRGB">
    <feColorMatrix values="0 0 0 0 .06  0 0 0 0 .03  0 0 0 0 .1  0 0 0 1 0"/>${sharpened(10, -9)}
    <feGaussianBlur stdDeviation="1"/>${sharpened(7, -0.6)}
    <feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>`;
  return filter + group('filter="url(#inked)"', content);
}

const GRADIENTS = Object.entries(TONES).map(
  ([name, [light, body, shade]]) =>
    `<radialGradient id="cel-${name}" cx=".42" cy=".12" r=".95"><stop stop-color="${light}"/><stop offset=".5" stop-color="${body}"/></radialGradient>
    <radialGradient id="ember-${name}" r=".6"><stop offset=".15" stop-color="${light}"/><stop offset=".6" stop-color="${body}"/><stop offset="1" stop-color="${shade}"/></radialGradient>`,
);

/** A figure is drawn from -100 to 100, and has a clear margin beyond that. */
const FIGURE_SPAN = 208;
const SCENE_SPAN = 1000;
/** Channels are rounded to these steps, which makes the files much smaller. A sky shows the steps sooner. */
const STEPS = { figure: 8.5, scene: 3 };

function render(content: string, span: number, size: number, step: number): PNG {
  const image = rasterise(svg(span, `<defs>${GRADIENTS.join('')}</defs>${content}`), size);
  for (let offset = 0; offset < image.data.length; offset += 4) {
    const isClear = image.data.readUInt8(offset + 3) < step / 2;
    for (let channel = offset; channel < offset + 4; channel++)
      image.data[channel] = isClear ? 0 : Math.round(image.data.readUInt8(channel) / step) * step;
  }
  return image;
}

export const figure = (content: string, size: number): PNG => render(content, FIGURE_SPAN, size, STEPS.figure);
/** A backdrop, drawn from -500 to 500. */
export const scene = (content: string, size: number): PNG => render(content, SCENE_SPAN, size, STEPS.scene);
