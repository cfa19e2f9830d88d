import type { Pixels } from '../../../core/formats/theme/strip.ts';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const CHANNELS = 4;
const ALPHA = 3;
export const OPAQUE = 255;

export function blank(width: number, height: number): Pixels {
  return { width, height, data: new Uint8Array(width * height * CHANNELS) };
}

export function offsetOf({ width }: Pixels, x: number, y: number): number {
  return (y * width + x) * CHANNELS;
}

export function crop(picture: Pixels, { left, top, width, height }: Box): Pixels {
  const part = blank(width, height);
  for (let y = 0; y < height; y++) {
    const start = offsetOf(picture, left, top + y);
    part.data.set(picture.data.subarray(start, start + width * CHANNELS), offsetOf(part, 0, y));
  }
  return part;
}

export function isEmpty({ data }: Pixels): boolean {
  for (let at = ALPHA; at < data.length; at += CHANNELS) if (data[at] !== 0) return false;
  return true;
}

/** Puts `part` in the place of what is there. What reaches past the right or bottom edge is cut off. */
export function paste(canvas: Pixels, part: Pixels, left: number, top: number): void {
  const width = Math.min(part.width, canvas.width - left);
  for (let y = 0; width > 0 && y < Math.min(part.height, canvas.height - top); y++) {
    const start = offsetOf(part, 0, y);
    canvas.data.set(part.data.subarray(start, start + width * CHANNELS), offsetOf(canvas, left, top + y));
  }
}

/** As `paste`, but what is there shows through. */
export function blend(canvas: Pixels, part: Pixels, left: number, top: number): void {
  const [width, height] = [Math.min(part.width, canvas.width - left), Math.min(part.height, canvas.height - top)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = offsetOf(part, x, y);
      const over = part.data[from + ALPHA] ?? 0;
      if (over === 0) continue;
      const to = offsetOf(canvas, left + x, top + y);
      const under = (canvas.data[to + ALPHA] ?? 0) * (1 - over / OPAQUE);
      for (let colour = 0; colour < ALPHA; colour++) {
        const sum = (part.data[from + colour] ?? 0) * over + (canvas.data[to + colour] ?? 0) * under;
        canvas.data[to + colour] = Math.round(sum / (over + under));
      }
      canvas.data[to + ALPHA] = Math.round(over + under);
    }
  }
}

/** The picture in the middle of a transparent square of `side` px, which is then scaled down to `size` px. */
export function squared(picture: Pixels, side: number, size: number): Pixels {
  const [left, top] = [Math.floor((side - picture.width) / 2), Math.floor((side - picture.height) / 2)];
  const square = blank(size, size);
  if (size === side) {
    paste(square, picture, left, top);
    return square;
  }
  const step = side / size;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const area = { left: x * step - left, top: y * step - top, width: step, height: step };
      square.data.set(averageOf(picture, area), offsetOf(square, x, y));
    }
  }
  return square;
}

/** Colours count by their alpha, or the hidden colour of transparent pixels would fringe every edge. */
function averageOf(picture: Pixels, { left, top, width, height }: Box): number[] {
  const { data } = picture;
  let [red, green, blue, alpha] = [0, 0, 0, 0];
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(picture.height, top + height); y++) {
    const rowShare = Math.min(y + 1, top + height) - Math.max(y, top);
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(picture.width, left + width); x++) {
      const at = offsetOf(picture, x, y);
      const weight = rowShare * (Math.min(x + 1, left + width) - Math.max(x, left)) * (data[at + ALPHA] ?? 0);
      red += (data[at] ?? 0) * weight;
      green += (data[at + 1] ?? 0) * weight;
      blue += (data[at + 2] ?? 0) * weight;
      alpha += weight;
    }
  }
  if (alpha === 0) return [0, 0, 0, 0];
  return [red / alpha, green / alpha, blue / alpha, alpha / (width * height)].map(Math.round);
}
