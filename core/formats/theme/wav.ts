import type { ReadResult } from './strip.ts';

const PCM = 1;
const FLOAT = 3;
const A_LAW = 6;
const MU_LAW = 7;
const EXTENSIBLE = 0xfffe;
const PLAYABLE_DEPTHS = new Map([
  [PCM, [8, 16, 24, 32]],
  [FLOAT, [32]],
  [A_LAW, [8]],
  [MU_LAW, [8]],
]);
const CODEC_NAMES = new Map([
  [2, 'MS ADPCM'],
  [0x11, 'IMA ADPCM'],
  [0x31, 'GSM'],
  [0x55, 'MP3 inside WAV'],
]);
const [MIN_RATE, MAX_RATE] = [3000, 768_000];

const MAX_LEADING_SILENCE = 0.05;
/** Below about -46 dB, a sample counts as silence. */
const SILENCE_LEVEL = 0.005;

/** A program that writes to a stream cannot go back to fill in the length, and states about 2 or 4 GB. */
const STREAMED_SIZE = 0x7000_0000;
/** Room for an ID3v1 tag, or a little padding, after the last chunk. */
const MAX_TRAILING_BYTES = 256;

interface Chunk {
  body: DataView;
  statedSize: number;
  /** The rest of the file. */
  after: Uint8Array;
}

interface Format {
  codec: number;
  channels: number;
  rate: number;
  bits: number;
}

function tagAt(bytes: Uint8Array, offset: number): string {
  return String.fromCharCode(...bytes.subarray(offset, offset + 4));
}

export function isWav(bytes: Uint8Array): boolean {
  return tagAt(bytes, 0) === 'RIFF' && tagAt(bytes, 8) === 'WAVE';
}

/** Checks that the renderer will be able to decode a WAV file, and gives its length in seconds. */
export function readWav(bytes: Uint8Array): ReadResult<number> {
  const chunks = chunksOf(bytes);
  const [header, data] = [chunks.get('fmt ')?.body, chunks.get('data')];
  if (!header || header.byteLength < 16 || !data)
    return { note: 'is a damaged WAV file: it lacks its format or its data' };
  const format = formatOf(header);
  const { codec, channels, rate, bits } = format;
  if (!PLAYABLE_DEPTHS.get(codec)?.includes(bits)) {
    return {
      note: `uses ${CODEC_NAMES.get(codec) ?? `${bits}-bit codec ${codec}`}, which cannot be played; save it as 16-bit PCM`,
    };
  }
  if (channels === 0 || rate < MIN_RATE || rate > MAX_RATE) {
    return { note: `has ${channels} channels at ${rate} Hz; accepted are ${MIN_RATE} to ${MAX_RATE} Hz` };
  }
  const samples = data.body;
  const secondsOf = (sampleCount: number): number => Math.floor(sampleCount / channels) / rate;
  const count = Math.floor(samples.byteLength / (bits / 8));
  let quiet = 0;
  while (quiet < count && isSilent(samples, quiet, format)) quiet++;
  const value = secondsOf(count);
  const wrongLength = lengthFault(data);
  if (wrongLength) return count === 0 ? { note: wrongLength } : { value, note: wrongLength };
  if (quiet === count || secondsOf(quiet) <= MAX_LEADING_SILENCE) return { value };
  return {
    value,
    note: `starts with ${Math.round(secondsOf(quiet) * 1000)} ms of silence, so it sounds late; cut that away`,
  };
}

function lengthFault({ body, statedSize, after }: Chunk): string | undefined {
  if (statedSize > body.byteLength + MAX_TRAILING_BYTES && statedSize < STREAMED_SIZE)
    return `is cut short: it holds ${body.byteLength} of the ${statedSize} bytes that it states as its length`;
  if (after.length <= MAX_TRAILING_BYTES || startsWithChunk(after) || startsWithChunk(after.subarray(1)))
    return undefined;
  return `states a length of ${statedSize} bytes, though ${after.length} more follow, as when a recorder is not stopped properly; open it in a sound editor and save it again`;
}

function startsWithChunk(bytes: Uint8Array): boolean {
  const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
  return tagAt(bytes, 0).startsWith('ID3') || (/^[\w ]{4}$/.test(tagAt(bytes, 0)) && size <= bytes.length);
}

/**
 * Chunks come in any order, and a cut or streamed file states more bytes than it has.
 *
 * Neither of our libraries will do for a player's file. music-metadata hides the codec of an extensible WAV, and fails
 * on an odd-sized chunk or on data before the format. wavefile allocates as many cue points as a damaged file states.
 */
function chunksOf(bytes: Uint8Array): Map<string, Chunk> {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const chunks = new Map<string, Chunk>();
  for (let offset = 12; offset + 8 <= bytes.length && chunks.size < 2;) {
    const tag = tagAt(bytes, offset);
    const statedSize = file.getUint32(offset + 4, true);
    const size = Math.min(statedSize, bytes.length - offset - 8);
    if (tag === 'fmt ' || tag === 'data') {
      const body = new DataView(bytes.buffer, bytes.byteOffset + offset + 8, size);
      chunks.set(tag, { body, statedSize, after: bytes.subarray(offset + 8 + size) });
    }
    offset += 8 + size + (size % 2);
  }
  return chunks;
}

function formatOf(header: DataView): Format {
  const stated = header.getUint16(0, true);
  return {
    codec: stated === EXTENSIBLE && header.byteLength >= 26 ? header.getUint16(24, true) : stated,
    channels: header.getUint16(2, true),
    rate: header.getUint32(4, true),
    bits: header.getUint16(14, true),
  };
}

function isSilent(samples: DataView, index: number, { codec, bits }: Format): boolean {
  if (codec === FLOAT) return Math.abs(samples.getFloat32(index * 4, true)) < SILENCE_LEVEL;
  // The companded codecs are logarithmic; their lowest segment is about as quiet as the silence level.
  if (codec === MU_LAW) return (~samples.getUint8(index) & 0x70) === 0;
  if (codec === A_LAW) return ((samples.getUint8(index) ^ 0x55) & 0x70) === 0;
  if (bits === 8) return Math.abs(samples.getUint8(index) - 0x80) <= 1;
  const topTwoBytes = ((index + 1) * bits) / 8 - 2;
  return Math.abs(samples.getInt16(topTwoBytes, true)) / 0x8000 < SILENCE_LEVEL;
}
