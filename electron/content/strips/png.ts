import { crc32 } from 'node:zlib';
import { chunksOf, decodeChunks, imageHeader, isAnimated, type Chunk } from '../images.ts';
import type { Animation, Patch } from './animation.ts';

const FRAME_CONTROL_BYTES = 26;
/** Each chunk of an APNG's frames starts with its place in the sequence. */
const SEQUENCE_BYTES = 4;
const SIZE_BYTES = 8;
const DISPOSALS = ['keep', 'clear', 'restore'] as const;
/** What a delay's denominator of 0 stands for. */
const HUNDREDTHS = 100;

const contentOf = ({ bytes }: Chunk): Buffer => bytes.subarray(8, -4);

function chunkOf(type: string, ...content: Buffer[]): Chunk {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), ...content, Buffer.alloc(4)]);
  bytes.writeUInt32BE(bytes.length - 12);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return { type, bytes };
}

function isIntact({ bytes }: Chunk): boolean {
  return crc32(bytes.subarray(4, -4)) === bytes.readUInt32BE(bytes.length - 4);
}

/** A PNG or an APNG; undefined if it is damaged. */
export function openPng(png: Buffer): Animation | undefined {
  const header = imageHeader(png);
  const chunks = chunksOf(png);
  if (!header || chunks[0]?.type !== 'IHDR') return undefined;
  const { width, height } = header;
  const whole = { left: 0, top: 0, width, height, delayMs: 0, blends: false, disposal: 'keep' } as const;
  const patches = isAnimated(png)
    ? patchesOf(chunks[0], chunks)
    : [{ ...whole, decode: () => decodeChunks(chunks, header) }];
  return patches && { width, height, patches };
}

/** Each frame of an APNG is the data of a PNG, which shares the file's colour type and palette. */
function patchesOf(header: Chunk, chunks: Chunk[]): Patch[] | undefined {
  if (chunks.at(-1)?.type !== 'IEND' || !chunks.every(isIntact)) return undefined;
  const palette = chunks.filter(({ type }) => type === 'PLTE' || type === 'tRNS');
  const frames: { control: Buffer; data: Buffer[] }[] = [];
  let declared = 0;
  for (const chunk of chunks) {
    const content = contentOf(chunk);
    if (chunk.type === 'acTL' && content.length >= 4) declared = content.readUInt32BE();
    if (chunk.type === 'fcTL') frames.push({ control: content, data: [] });
    // A picture before the first frame is only for viewers that cannot animate.
    if (chunk.type === 'IDAT') frames.at(-1)?.data.push(content);
    if (chunk.type === 'fdAT') frames.at(-1)?.data.push(content.subarray(SEQUENCE_BYTES));
  }
  if (frames.length !== declared || frames.some(({ control }) => control.length !== FRAME_CONTROL_BYTES))
    return undefined;

  return frames.map(({ control, data }) => {
    const size = { width: control.readUInt32BE(4), height: control.readUInt32BE(8) };
    const sizeBytes = control.subarray(SEQUENCE_BYTES, SEQUENCE_BYTES + SIZE_BYTES);
    const ownHeader = chunkOf('IHDR', sizeBytes, contentOf(header).subarray(SIZE_BYTES));
    return {
      ...size,
      left: control.readUInt32BE(12),
      top: control.readUInt32BE(16),
      delayMs: (1000 * control.readUInt16BE(20)) / (control.readUInt16BE(22) || HUNDREDTHS),
      disposal: DISPOSALS[control.readUInt8(24)] ?? 'keep',
      blends: control.readUInt8(25) === 1,
      decode: () => decodeChunks([ownHeader, ...palette, chunkOf('IDAT', Buffer.concat(data)), chunkOf('IEND')], size),
    };
  });
}
