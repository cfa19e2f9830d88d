/** Gives shapes their material: outline, shading, rim light and glow. */
import { Resvg } from '@resvg/resvg-js';
import { PNG } from 'pngjs';
import { circle, each, group } from './shapes.ts';

export const INK = '#070b14';

/** Highlight, body and shade. */
const MATERIALS = {
  steel: ['#ffffff', '#c3d1e6', '#6a7da3'],
  iron: ['#a3b5d4', '#687ca1', '#3a4969'],
  slate: ['#6479a3', '#435578', '#2c3a59'],
  pit: ['#0d1422', '#151e31', '#222e48'],
  teal: ['#c2fff3', '#3fe0c5', '#12867f'],
  ice: ['#ffffff', '#8fd6ff', '#3583d6'],
  orange: ['#ffdcab', '#ff9a45', '#b94a1a'],
  coral: ['#ffc2c2', '#ff5d6c', '#a8243f'],
  violet: ['#ede2ff', '#b18cff', '#5d3cba'],
  amber: ['#fff2bf', '#ffc24b', '#b06a14'],
  pink: ['#ffd0f3', '#e86fd0', '#7f2a8c'],
  green: ['#d6ff9c', '#62cf4a', '#1a6b3c'],
  moss: ['#7fd863', '#359446', '#144a33'],
  white: ['#ffffff', '#e6e2d6', '#8b8598'],
  ash: ['#bdb7c4', '#837c94', '#48425c'],
  blue: ['#bfe9ff', '#409cff', '#1c3fae'],
  navy: ['#5c9cf5', '#2b5bcc', '#172a78'],
  red: ['#ff9d80', '#e8384a', '#77122f'],
  wine: ['#c9485c', '#8c2140', '#470f2b'],
  lime: ['#ffffe6', '#dcff5c', '#7fc41f'],
  water: ['#c4e8ff', '#4aa8ff', '#1b54b8'],
  fire: ['#ffc48f', '#ff6a3d', '#a82418'],
  earth: ['#cdf9b0', '#5fd06a', '#1c7a3e'],
  light: ['#fff9cf', '#ffd84b', '#c98612'],
  dark: ['#dfc9ff', '#a873ff', '#5429ad'],
  heart: ['#ffd6ea', '#ff7ab8', '#b82c74'],
  night: ['#8660d6', '#52329c', '#26164f'],
  skin: ['#fff1e2', '#ffd5b3', '#e09a78'],
  tan: ['#efbd8e', '#cc8c5c', '#8f5236'],
  stone: ['#fff6e0', '#dccdb0', '#9a876c'],
  masonry: ['#a8977c', '#85745c', '#54473a'],
  sandstone: ['#f0ad78', '#c9744a', '#7d3d2a'],
  bark: ['#d9ac74', '#9a6a3c', '#55351f'],
} as const;

export type Material = keyof typeof MATERIALS;

export function colour(material: Material): string {
  return MATERIALS[material][1];
}

export function tones(material: Material): readonly [light: string, body: string, shade: string] {
  return MATERIALS[material];
}

function gradients([name, [light, body, shade]]: [string, readonly string[]]): string {
  const stops = `<stop stop-color="${light}"/><stop offset=".45" stop-color="${body}"/><stop offset="1" stop-color="${shade}"/>`;
  return `<linearGradient id="flat-${name}" x2="0" y2="1">${stops}</linearGradient>
    <radialGradient id="round-${name}" cx=".52" cy=".42" r=".66" fx=".58" fy=".3">${stops}</radialGradient>`;
}

/** The sliver of a shape that its own copy, moved by `shift`, leaves uncovered. */
function edge(name: string, shift: number, tint: string, opacity: number): string {
  return `<feOffset in="SourceAlpha" dx="${shift / 2}" dy="${shift}" result="moved"/>
    <feFlood flood-color="${tint}" flood-opacity="${opacity}"/>
    <feComposite in2="moved" operator="out"/><feComposite in2="SourceAlpha" operator="in" result="${name}"/>`;
}

const WIDE_FILTER = 'filterUnits="userSpaceOnUse" x="-80" y="-80" width="160" height="160"';
const DEFINITIONS = `<defs>${each(Object.entries(MATERIALS), gradients)}
  <filter id="bevel" color-interpolation-filters="sRGB">${edge('lit', 1.6, '#fff', 0.5)}${edge('shaded', -2.2, INK, 0.32)}
    <feMerge><feMergeNode in="SourceGraphic"/><feMergeNode in="shaded"/><feMergeNode in="lit"/></feMerge></filter>
  <filter id="blur" ${WIDE_FILTER} color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="2.6"/></filter></defs>`;

/** Strokes the shapes without filling them. */
export function line(stroke: string, width: number, ...shapes: string[]): string {
  return group(`fill="none" stroke="${stroke}" stroke-width="${width}"`, ...shapes);
}

export function flat(fill: string, ...shapes: string[]): string {
  return group(`fill="${fill}"`, ...shapes);
}

export function faded(opacity: number, ...content: string[]): string {
  return group(`opacity="${opacity}"`, ...content);
}

export function blurred(...content: string[]): string {
  return group('filter="url(#blur)"', ...content);
}

/** The outline goes under all the shapes, so those that overlap read as one part. */
function part(gradient: string, shapes: string[]): string {
  const shadow = faded(0.4, blurred(line(INK, 4, ...shapes)));
  return shadow + line(INK, 3.6, ...shapes) + group(`fill="url(#${gradient})" filter="url(#bevel)"`, ...shapes);
}

/** A machined part. */
export function plate(material: Material, ...shapes: string[]): string {
  return part(`flat-${material}`, shapes);
}

/** A domed or living part. */
export function dome(material: Material, ...shapes: string[]): string {
  return part(`round-${material}`, shapes);
}

/** A lamp, an eye or a flame. */
export function glow(material: Material, ...shapes: string[]): string {
  const halo = blurred(line(colour(material), 4, ...shapes));
  return halo + group(`fill="url(#round-${material})"`, ...shapes) + faded(0.3, flat('#fff', ...shapes));
}

/** A glowing stroke. */
export function neon(material: Material, width: number, ...shapes: string[]): string {
  const [light, body] = MATERIALS[material];
  return blurred(line(body, width + 1, ...shapes)) + line(body, width, ...shapes) + line(light, width / 3, ...shapes);
}

/** Grooves cut into the part below. */
export function seams(...shapes: string[]): string {
  return faded(0.6, line(INK, 1.6, ...shapes));
}

/** A glowing lens in a dark socket, on the axis. */
export function core(material: Material, x: number, radius: number): string {
  const glint = circle(x - radius * 0.25, -radius * 0.35, radius * 0.26);
  return flat(INK, circle(x, 0, radius + 2.4)) + glow(material, circle(x, 0, radius)) + flat('#fff', glint);
}

/** A picture that shows `span` units across. */
export function svg(span: number, content: string): string {
  const view = `viewBox="${-span / 2} ${-span / 2} ${span} ${span}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${view} stroke-linejoin="round" stroke-linecap="round">${content}</svg>`;
}

export function rasterise(picture: string, size: number): PNG {
  const renderer = new Resvg(picture, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } });
  return PNG.sync.read(renderer.render().asPng());
}

const CLEAR_MARGIN = 3;
const FADE_WIDTH = 2;
/** Rounding channels to this step cannot be seen, and makes the files a third smaller. */
const CHANNEL_STEP = 5;

/**
 * One frame. Glows fade out before its edge, so that no frame bleeds into the next when the strip is scaled.
 * A `grounded` picture runs off the bottom edge instead.
 */
export function frame(content: string, size = 152, grounded = false): PNG {
  const image = rasterise(svg(size, DEFINITIONS + content), size);
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [x, y] = [pixel % size, Math.floor(pixel / size)];
    const room = Math.min(x, y, size - 1 - x, grounded ? size : size - 1 - y) + 1 - CLEAR_MARGIN;
    const alpha = image.data.readUInt8(pixel * 4 + 3) * Math.min(1, room / FADE_WIDTH);
    const channels = alpha < CHANNEL_STEP ? [0, 0, 0, 0] : [...image.data.subarray(pixel * 4, pixel * 4 + 3), alpha];
    image.data.set(
      channels.map((value) => Math.round(value / CHANNEL_STEP) * CHANNEL_STEP),
      pixel * 4,
    );
  }
  return image;
}
