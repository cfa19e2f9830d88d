import { PNG } from 'pngjs';
import { EXTRA_KEYS, NAMED_KEYS, TOWER_KEYS, type KeySpec } from '../../../core/formats/theme/keys.ts';
import { isRowOfFrames, type Pixels } from '../../../core/formats/theme/strip.ts';
import { blank, offsetOf, OPAQUE, paste } from './pixels.ts';

/** The frame sizes that the theme's keys are written for. A strip may be given to any key. */
const NOMINAL_SIZES = new Set(
  [TOWER_KEYS, ...Object.values(EXTRA_KEYS), ...Object.values(NAMED_KEYS)]
    .flatMap((keys) => Object.values<KeySpec>(keys))
    .flatMap((spec) => (spec.holds === 'animation' ? spec.frameSize : [])),
);

/** Whether a strip of this shape would be taken for one without a descriptor row, as 19 frames of 18 px are. */
export function isMisread(size: number, count: number): boolean {
  const shape = { width: size * count, height: size + 1 };
  return shape.width === shape.height || [...NOMINAL_SIZES].some((nominal) => isRowOfFrames(shape, nominal));
}

/** Square frames side by side over their descriptor row. A still needs none. */
export function encodeStrip(frames: readonly Pixels[], size: number, ticks: readonly number[]): Buffer {
  const isStill = ticks.length === 1 && ticks[0] === 0;
  const strip = blank(size * ticks.length, isStill ? size : size + 1);
  frames.forEach((frame, index) => {
    paste(strip, frame, index * size, 0);
    // Opaque, since editors and optimisers drop the colour of a transparent pixel.
    if (!isStill) strip.data.set([0, 0, ticks[index] ?? 0, OPAQUE], offsetOf(strip, index * size, size));
  });
  const png = Object.assign(new PNG(), { ...strip, data: Buffer.from(strip.data.buffer) });
  // pngjs would only look for runs, and miss that one frame repeats much of the last.
  return PNG.sync.write(png, { deflateStrategy: 0, deflateLevel: 6 });
}
