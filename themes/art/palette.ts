/** Writes a PNG with a palette. pngjs cannot, and sharp chooses the palette itself, which would alter a strip's timing. */
import { crc32, deflateSync } from 'node:zlib';
import type { PNG } from 'pngjs';
import { times } from './strip.ts';

/** Red, green, blue and alpha, from the highest byte down. */
type Colour = number;

const PALETTE_SIZE = 256;
const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BITS_PER_PIXEL = 8;
const INDEXED_COLOUR = 3;

const rgb = (colour: Colour): number[] => [colour >>> 24, (colour >>> 16) & 255, (colour >>> 8) & 255];
const alpha = (colour: Colour): number => colour & 255;

/** The fainter two colours are, the less they differ. */
function difference(one: Colour, other: Colour): number {
  const channel = (colour: Colour, shift: number): number => (((colour >>> shift) & 255) * alpha(colour)) / 255;
  return Math.hypot(
    alpha(one) - alpha(other),
    ...[24, 16, 8].map((shift) => channel(one, shift) - channel(other, shift)),
  );
}

function nearest(colour: Colour, palette: Colour[]): Colour {
  return palette.reduce((best, other) => (difference(colour, other) < difference(colour, best) ? other : best));
}

/** The colours of `pixels`, without those that are missed least if room is needed for the `exact` ones. */
function paletteOf(pixels: Colour[], exact: Colour[]): Colour[] {
  const counts = new Map<Colour, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  for (const colour of exact) counts.set(colour, Infinity);
  while (counts.size > PALETTE_SIZE) {
    const colours = [...counts.keys()];
    const losses = [...counts].map(([colour, count]) => {
      const others = colours.filter((other) => other !== colour);
      return count === Infinity ? count : count * difference(colour, nearest(colour, others)) ** 3;
    });
    counts.delete(colours[losses.indexOf(Math.min(...losses))] ?? 0);
  }
  return [...counts.keys()];
}

function chunk(type: string, data: Uint8Array | number[]): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** `picture` has at most 256 colours above its last row. In a strip that row stays exact, and in a still it is fitted to them. */
export function encodeWithPalette({ width, height, data }: PNG): Buffer {
  const pixels = times(width * height, (pixel) => data.readUInt32BE(pixel * 4));
  const isStrip = width % (height - 1) === 0;
  const palette = paletteOf(pixels.slice(0, -width), isStrip ? pixels.slice(-width) : []);
  const indexOf = (colour: Colour): number =>
    palette.indexOf(palette.includes(colour) ? colour : nearest(colour, palette));
  const indexes = new Map([...new Set(pixels)].map((colour) => [colour, indexOf(colour)]));
  // Each row starts with a 0, for no filter.
  const rows = Buffer.alloc((width + 1) * height);
  pixels.forEach((colour, pixel) => rows.writeUInt8(indexes.get(colour) ?? 0, pixel + Math.floor(pixel / width) + 1));
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, BITS_PER_PIXEL, INDEXED_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', palette.flatMap(rgb)),
    chunk('tRNS', palette.map(alpha)),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', []),
  ]);
}
