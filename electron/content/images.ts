import { inflateSync } from 'node:zlib';
import { imageSize } from 'image-size';
import { PNG } from 'pngjs';
import { LIMITS, megapixels } from '../../core/formats/limits.ts';
import type { Pixels, Size } from '../../core/formats/theme/strip.ts';
import { fileKind } from './file-kind.ts';

export interface ImageHeader {
  type: 'png' | 'jpg' | 'bmp';
  width: number;
  height: number;
}

const SIGNATURES = [
  ['png', '\x89PNG\r\n\x1a\n'],
  ['jpg', '\xff\xd8\xff'],
  ['bmp', 'BM'],
] as const;
const PNG_SIGNATURE = Buffer.from(SIGNATURES[0][1], 'latin1');
/** From the start of the header's chunk. */
const INTERLACE_OFFSET = 20;
/** Length, type and checksum. */
const CHUNK_OVERHEAD = 12;
/** 16-bit RGBA, and room for each row's filter byte. */
const MAX_BYTES_PER_PIXEL = 10;

/** An image's type and size, read from its header without decoding it. */
export function imageHeader(bytes: Buffer): ImageHeader | undefined {
  const type = SIGNATURES.find(([, signature]) => bytes.toString('latin1', 0, signature.length) === signature)?.[0];
  try {
    return type && { ...imageSize(bytes), type };
  } catch {
    return undefined;
  }
}

/** The message for a file that is none of the `accepted` kinds of image. */
export function whyNoImage(bytes: Buffer, accepted: string): string {
  const kind = fileKind(bytes);
  if (!kind) return `is not a ${accepted} image`;
  const isAccepted = accepted.split(/\W+/).some((type) => kind === `a ${type} image`);
  return isAccepted ? `is ${kind}, but damaged` : `is ${kind}, not a ${accepted} image`;
}

/** Why an image is too large to decode, or undefined. */
export function oversize({ width, height }: Size): string | undefined {
  if (Math.max(width, height) <= LIMITS.imageSide && width * height <= LIMITS.imagePixels) return undefined;
  return `is ${width}x${height} px; the limit is ${LIMITS.imageSide} px a side and ${megapixels(LIMITS.imagePixels)}`;
}

export interface Chunk {
  type: string;
  bytes: Buffer;
}

/** Up to IEND: some tools append bytes after it, which pngjs rejects. */
export function chunksOf(png: Buffer): Chunk[] {
  const chunks: Chunk[] = [];
  for (let offset = PNG_SIGNATURE.length; offset + CHUNK_OVERHEAD <= png.length && chunks.at(-1)?.type !== 'IEND';) {
    const end = offset + CHUNK_OVERHEAD + png.readUInt32BE(offset);
    chunks.push({ type: png.toString('latin1', offset + 4, offset + 8), bytes: png.subarray(offset, end) });
    offset = end;
  }
  return chunks;
}

export function isAnimated(png: Buffer): boolean {
  const control = chunksOf(png).find(({ type }) => type === 'acTL')?.bytes;
  return control !== undefined && control.length >= CHUNK_OVERHEAD && control.readUInt32BE(8) > 1;
}

/** The colours that a PNG stores, untouched by transparency or a colour profile; undefined if it is damaged. */
export function decodePixels(png: Buffer, size: Size): Pixels | undefined {
  // pngjs blanks any pixel that matches a tRNS key, and a descriptor pixel may well be the transparent colour.
  const chunks = chunksOf(png).filter(({ type }) => type !== 'tRNS');
  return decodeChunks(chunks, size);
}

/** The picture that a PNG's chunks hold, as it is seen; undefined if it is damaged. */
export function decodeChunks(chunks: Chunk[], { width, height }: Size): Pixels | undefined {
  // The size was checked from the first header, and pngjs would believe a second one.
  if (chunks.filter(({ type }) => type === 'IHDR').length !== 1 || width * height === 0) return undefined;
  try {
    // pngjs inflates an interlaced image without a limit, so that is tried here first with one.
    const isInterlaced = chunks[0]?.bytes[INTERLACE_OFFSET] === 1;
    const data = chunks.filter(({ type }) => type === 'IDAT').map(({ bytes }) => bytes.subarray(8, -4));
    if (isInterlaced) inflateSync(Buffer.concat(data), { maxOutputLength: width * height * MAX_BYTES_PER_PIXEL });
    return PNG.sync.read(Buffer.concat([PNG_SIGNATURE, ...chunks.map(({ bytes }) => bytes)]));
  } catch {
    return undefined;
  }
}
