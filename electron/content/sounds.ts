import type { ReadResult } from '../../core/formats/theme/strip.ts';
import { isWav, readWav } from '../../core/formats/theme/wav.ts';
import { fileKind } from './file-kind.ts';

const ID3_HEADER_BYTES = 10;
const ID3_HAS_FOOTER = 0x10;

export interface SoundData {
  /** What is to be played: the file, from where its sound starts. */
  bytes: Buffer;
  seconds: number;
}

/** Finds and measures the sound in a file, going by what the file holds rather than by its name. */
export async function openSound(file: Buffer): Promise<ReadResult<SoundData>> {
  if (file.length === 0) return { value: { bytes: file, seconds: 0 } };
  const bytes = withoutTagsAndPadding(file);
  const isTagged = startsWith(file, 'ID3');
  if (bytes[0] === 0xff && (bytes[1] ?? 0) >= 0xe0) return openCompressed(bytes, 'audio/mpeg');
  if (isWav(bytes) || startsWith(bytes, 'OggS')) {
    const reading = isWav(bytes) ? openWav(bytes) : await openCompressed(bytes, 'audio/ogg');
    return isTagged ? { note: 'starts with an ID3 tag, which belongs in an MP3 and is skipped', ...reading } : reading;
  }
  const kind = fileKind(isTagged ? bytes : file);
  if (kind)
    return {
      note: `is ${kind}${isTagged ? ' behind an ID3 tag' : ''}, not a WAV, OGG or MP3 file; save it as 16-bit PCM WAV`,
    };
  // A tag may misstate its size, and the MP3 reader can search for the first frame.
  return isTagged ? openCompressed(file, 'audio/mpeg') : { note: 'is not a WAV, OGG or MP3 file' };
}

function openWav(bytes: Buffer): ReadResult<SoundData> {
  const { value: seconds, ...note } = readWav(bytes);
  return seconds === undefined ? note : { value: { bytes, seconds }, ...note };
}

async function openCompressed(bytes: Buffer, mimeType: string): Promise<ReadResult<SoundData>> {
  const { parseBuffer } = await import('music-metadata');
  const metadata = await parseBuffer(bytes, { mimeType }, { duration: true, skipCovers: true }).catch(() => undefined);
  const seconds = metadata?.format.duration ?? 0;
  return seconds > 0 ? { value: { bytes, seconds } } : { note: 'is a damaged OGG or MP3 file' };
}

/** Taggers put ID3 before any kind of sound, and leave zeros where a tag has been removed. */
function withoutTagsAndPadding(file: Buffer): Buffer {
  for (let at = 0; ;) {
    while (file[at] === 0) at++;
    const rest = file.subarray(at);
    if (!startsWith(rest, 'ID3')) return rest;
    const size = rest.subarray(6, ID3_HEADER_BYTES).reduce((sum, byte) => sum * 0x80 + (byte & 0x7f), 0);
    at += size + ID3_HEADER_BYTES * ((rest[5] ?? 0) & ID3_HAS_FOOTER ? 2 : 1);
  }
}

function startsWith(bytes: Buffer, signature: string): boolean {
  return bytes.toString('latin1', 0, signature.length) === signature;
}
