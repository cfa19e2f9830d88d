import { readStrip } from '../../../core/formats/theme/strip.ts';
import { TICK_MS } from '../../../core/games/defence/quantities.ts';
import { decodePixels } from '../images.ts';
import type { Frame } from './animation.ts';
import { crop, offsetOf } from './pixels.ts';
import type { Source } from './sources.ts';

/** A descriptor with no more red or green than this was painted as one. */
const MOST_STRAY_COLOUR = 16;

export interface ExistingStrip {
  /** Without lengths, if the descriptor row has lost them. */
  frames: Frame[];
  /** Whether there are several frames over plain blue descriptors, which no other picture has by chance. */
  isCertain: boolean;
}

/** The frames of a PNG that has the shape of a strip with its descriptor row. */
export function existingStrip({ frames: [first], png }: Source): ExistingStrip | undefined {
  if (!png || !first) return undefined;
  const { width, height } = first.picture;
  const size = height - 1;
  // The picture has lost the colours of transparent pixels, which a descriptor may be.
  const stored = size > 1 && width % size === 0 ? decodePixels(png, first.picture) : undefined;
  if (!stored) return undefined;

  const { value, note } = readStrip(stored, size);
  const ticks = note === undefined ? value?.ticks : undefined;
  const lefts = Array.from({ length: width / size }, (_, frame) => frame * size);
  const isBlue = (left: number): boolean => {
    const at = offsetOf(stored, left, size);
    return stored.data.subarray(at, at + 2).every((colour) => colour <= MOST_STRAY_COLOUR);
  };
  const isCertain = ticks !== undefined && ticks.length > 1 && lefts.every(isBlue);
  // 380x20 is also a sheet of 19 frames.
  if (width % height === 0 && !isCertain) return undefined;
  const frames = lefts.map((left, frame) => {
    const picture = crop(first.picture, { left, top: 0, width: size, height: size });
    return ticks ? { picture, ms: (ticks[frame] ?? 0) * TICK_MS } : { picture };
  });
  return { frames, isCertain };
}
