/** Unpainted SVG geometry. The origin is the frame's centre, and x points the way the sprite faces. */
import { times } from '../strip.ts';

export type Point = [x: number, y: number];

export function polar(radius: number, degrees: number, [x, y]: Point = [0, 0]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

export function ellipse(x: number, y: number, radiusX: number, radiusY: number): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}"/>`;
}

export function circle(x: number, y: number, radius: number): string {
  return ellipse(x, y, radius, radius);
}

/** A rectangle from `left` to `right`, centred on `y`. */
export function bar(left: number, right: number, y: number, width: number, rounding = 2): string {
  return `<rect x="${left}" y="${y - width / 2}" width="${right - left}" height="${width}" rx="${rounding}"/>`;
}

export function path(data: string): string {
  return `<path d="${data}"/>`;
}

export function polygon(points: Point[]): string {
  return path(`M${points.join(' ')}Z`);
}

/** Its first corner is at `degrees`. */
export function regular(corners: number, radius: number, degrees = 0): string {
  return polygon(times(corners, (corner) => polar(radius, degrees + (corner * 360) / corners)));
}

export function star(tips: number, outer: number, inner: number, degrees = 0): string {
  return polygon(times(tips * 2, (corner) => polar(corner % 2 ? inner : outer, degrees + (corner * 180) / tips)));
}

export function arc(radius: number, from: number, to: number): string {
  return path(
    `M${polar(radius, from).join()}A${radius},${radius} 0 ${to - from > 180 ? 1 : 0} 1 ${polar(radius, to).join()}`,
  );
}

/** Completes one side of an outline, given as "x,y x,y ...", with its reflection. */
function reflected(side: string): Point[] {
  const points = side.split(' ').map((pair): Point => [parseFloat(pair), Number(pair.split(',')[1])]);
  const otherSide = points.filter(([, y]) => y !== 0).map(([x, y]): Point => [x, -y]);
  return [...points, ...otherSide.reverse()];
}

/** A straight-edged symmetrical shape. */
export function hull(side: string): string {
  return polygon(reflected(side));
}

/** A rounded symmetrical shape inside the given corners. A corner given twice stays sharp. */
export function blob(side: string): string {
  const corners = reflected(side);
  const midpoint = ([x, y]: Point, next: number): string => {
    const [nextX, nextY] = corners[next % corners.length] ?? [x, y];
    return `${(x + nextX) / 2},${(y + nextY) / 2}`;
  };
  const curves = corners.map((corner, index) => `Q${corner.join()} ${midpoint(corner, index + 1)}`);
  return path(`M${midpoint(corners.at(-1) ?? [0, 0], 0)}${curves.join('')}Z`);
}

/** A band along `spine` whose width runs from `startWidth` to `endWidth`. */
export function taper(spine: Point[], startWidth: number, endWidth = 1): string {
  const edge = (side: number): Point[] =>
    spine.map((point, index) => {
      const [before, after] = [spine[index - 1] ?? point, spine[index + 1] ?? point];
      const heading = (Math.atan2(after[1] - before[1], after[0] - before[0]) * 180) / Math.PI;
      const width = startWidth + (endWidth - startWidth) * (index / (spine.length - 1)) ** 1.5;
      return polar(width / 2, heading + side, point);
    });
  return polygon([...edge(90), ...edge(-90).reverse()]);
}

export function group(attributes: string, ...content: string[]): string {
  return `<g ${attributes}>${content.join('')}</g>`;
}

/** Turns `content` about the origin, then moves it to x, y. */
export function placed(x: number, y: number, degrees: number, ...content: string[]): string {
  return group(`transform="translate(${x} ${y}) rotate(${degrees})"`, ...content);
}

export function scaled(factor: number, ...content: string[]): string {
  return group(`transform="scale(${factor})"`, ...content);
}

export function flipped(...content: string[]): string {
  return group('transform="scale(1 -1)"', ...content);
}

export function mirrored(...content: string[]): string {
  return content.join('') + flipped(...content);
}

/** `content` and its left-to-right reflection, for pictures that face the viewer. */
export function paired(...content: string[]): string {
  return content.join('') + group('transform="scale(-1 1)"', ...content);
}

export function radial(count: number, degrees: number, ...content: string[]): string {
  return times(count, (index) => placed(0, 0, degrees + (index * 360) / count, ...content)).join('');
}

/** One copy of `shape` for each value. */
export function each<T>(values: readonly T[], shape: (value: T, index: number) => string): string {
  return values.map(shape).join('');
}
