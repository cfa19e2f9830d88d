/** What the pictures of the screens are painted with. They use no SVG filters, which are slow without a GPU. */

export type Point = readonly [x: number, y: number];

export const INK = '#24140f';

export function picture(width: number, height: number, ...parts: string[]): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const body = parts.join('').replace(/\d+\.\d{3,}(e-\d+)?/g, (number) => String(Number(Number(number).toFixed(2))));
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linejoin="round" stroke-linecap="round">${body}</svg>\n`;
}

export function fill(paint: string, path: string, opacity = 1): string {
  return `<path d="${path}" fill="${paint}"${opacity < 1 ? ` fill-opacity="${opacity}"` : ''}/>`;
}

export function stroke(paint: string, width: number, path: string, opacity = 1): string {
  const faded = opacity < 1 ? ` stroke-opacity="${opacity}"` : '';
  return `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${width}"${faded}/>`;
}

/** A filled shape with an outline behind it, so that the parts of one path merge. */
export function inked(paint: string, path: string, width = 5, ink = INK): string {
  return `<path d="${path}" fill="${paint}" stroke="${ink}" stroke-width="${width}" paint-order="stroke"/>`;
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0Z`;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  if (radius === 0) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const bend = (right: number, below: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return `M${x + radius} ${y}h${across}${bend(1, 1)}v${down}${bend(-1, 1)}h${-across}${bend(-1, -1)}v${-down}${bend(1, -1)}Z`;
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x} ${y}`).join(' ')}Z`;
}

export function star(x: number, y: number, outer: number, inner: number, tips = 5): string {
  return polygon(
    Array.from({ length: 2 * tips }, (_, index): Point => {
      const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / tips];
      return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
    }),
  );
}

/** Moves a part. A negative scale mirrors it from left to right. */
export function at(x: number, y: number, scale: number, part: string, degrees = 0): string {
  const turn = degrees ? ` rotate(${degrees})` : '';
  return `<g transform="translate(${x} ${y})${turn} scale(${scale} ${Math.abs(scale)})">${part}</g>`;
}

/** A part and its mirror image about `x`. */
export function paired(x: number, y: number, part: string): string {
  return at(x, y, 1, part) + at(x, y, -1, part);
}

export function repeat(count: number, part: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => part(index)).join('');
}

function stops(colours: string[]): string {
  return colours
    .map((colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`)
    .join('');
}

export function downward(id: string, ...colours: string[]): string {
  return `<linearGradient id="${id}" x2="0" y2="1">${stops(colours)}</linearGradient>`;
}

export function rightward(id: string, ...colours: string[]): string {
  return `<linearGradient id="${id}">${stops(colours)}</linearGradient>`;
}

/** A light that fades to nothing. */
export function glow(id: string, colour: string): string {
  const stop = (offset: number, opacity: number): string =>
    `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`;
  return `<radialGradient id="${id}">${stop(0, 1)}${stop(0.35, 0.45)}${stop(1, 0)}</radialGradient>`;
}

export function clipped(id: string, path: string, part: string): string {
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${part}</g>`;
}

/** A part that is stored once, for `use` to show many times. */
export function stamp(id: string, part: string): string {
  return `<defs><g id="${id}">${part}</g></defs>`;
}

export function use(id: string): string {
  return `<use href="#${id}"/>`;
}

export const GOLD = downward('gold', '#fff3b0', '#ffc93c', '#d9821a');
