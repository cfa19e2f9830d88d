import { parseBuffer } from 'music-metadata';
import type { Reading } from '../../core/formats/theme/strip.ts';
import { isWav, readWav } from '../../core/formats/theme/wav.ts';

/** The length of a sound in seconds, going by what the file holds rather than by its name. */
export async function measureSound(bytes: Buffer): Promise<Reading<number>> {
  if (bytes.length === 0) return { value: 0 };
  if (isWav(bytes)) return readWav(bytes);

  const mimeType = compressedTypeOf(bytes);
  if (!mimeType) return { note: 'is not a WAV, OGG or MP3 file' };
  const metadata = await parseBuffer(bytes, { mimeType }, { duration: true, skipCovers: true }).catch(() => undefined);
  const seconds = metadata?.format.duration;
  return seconds !== undefined && seconds > 0 ? { value: seconds } : { note: 'is a damaged OGG or MP3 file' };
}

function compressedTypeOf(bytes: Buffer): string | undefined {
  const head = bytes.toString('latin1', 0, 4);
  if (head === 'OggS') return 'audio/ogg';
  const startsWithFrame = bytes[0] === 0xff && (bytes[1] ?? 0) >= 0xe0;
  return head.startsWith('ID3') || startsWithFrame ? 'audio/mpeg' : undefined;
}
