import * as v from 'valibot';
import { LIMITS } from './formats/limits.ts';
import { counted, inPlainAscii } from './formats/text.ts';
import { duration } from './formats/theme/playback.ts';
import type { Frames } from './formats/theme/strip.ts';
import { whole, type ValueType } from './formats/values.ts';
import { TICKS_PER_SECOND } from './games/defence/quantities.ts';

/** What an artist may ask of a strip, on the command line or in the Workshop. */

export const STRIP_LIMITS = {
  frames: 1000,
  /** Of one frame. The descriptor holds 255, so a longer frame is repeated. */
  ticks: 10_000,
  /** All the input files together. */
  bytes: LIMITS.archiveBytes / 2,
  /** All the frames that are read, before they are scaled down. */
  pixels: LIMITS.archivePixels,
} as const;

/** With the kinds that are refused, so that a JPEG among the frames is not passed over. */
export const PICTURE_FILE = /\.(a?png|gif|jpe?g|bmp|webp|tiff?|avif)$/i;

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const side = between(1, LIMITS.imageSide);
const PairSchema = v.tuple([side, side]);
/** Across, then down. */
export type Pair = v.InferOutput<typeof PairSchema>;

export const StripOptionsSchema = v.object({
  /** A sheet's columns and rows. */
  grid: v.optional(PairSchema),
  /** The size of a sheet's cells. */
  frame: v.optional(PairSchema),
  /** One length for every frame, or one for each. */
  ticks: v.optional(v.pipe(v.array(between(0, STRIP_LIMITS.ticks)), v.nonEmpty())),
  /** Makes the first frame a stop frame. */
  stop: v.optional(v.boolean()),
  /** Larger frames are scaled down to this. */
  size: v.optional(side),
});
export type StripOptions = v.InferOutput<typeof StripOptionsSchema>;

/** What the options are called where the artist is, for messages. */
export type OptionNames = Record<'grid' | 'frame' | 'ticks' | 'size', string>;
export const COMMAND_OPTION_NAMES: OptionNames = { grid: '--grid', frame: '--frame', ticks: '--ticks', size: '--size' };

const sideValue = whole(1, LIMITS.imageSide);

function pair(accepts: string, mayBeSquare: boolean): ValueType<Pair> {
  return {
    accepts,
    parse(text) {
      const numbers = inPlainAscii(text)
        .split(/[x×*]/i)
        .map((part) => sideValue.parse(part.trim()));
      const [across, down] = numbers.length === 1 && mayBeSquare ? [numbers[0], numbers[0]] : numbers;
      return across && down && numbers.length <= 2 ? [across, down] : undefined;
    },
  };
}

const tickList: ValueType<number[]> = {
  accepts: `a whole number up to ${STRIP_LIMITS.ticks}, or one for each frame, such as 0,2,2,6`,
  parse(text) {
    const ticks = text.split(/\s*,\s*|\s+/).map((part) => whole(0, STRIP_LIMITS.ticks).parse(part));
    return ticks.every((length) => length !== undefined) ? ticks : undefined;
  },
};

/** How each option is typed. */
export const STRIP_VALUES = {
  grid: pair('columns and rows, such as 4x2', false),
  frame: pair('a size in pixels, such as 32 or 32x48', true),
  ticks: tickList,
  size: sideValue,
};

const MOST_TICKS_LISTED = 24;

/** Such as "3 frames of 19 px, 0.4 s (ticks: stop, 2, 6)". */
export function describeStrip({ frameSize, ticks }: Frames): string {
  if (duration(ticks) === 0) return `a still of ${frameSize} px`;
  const listed = ticks.slice(0, MOST_TICKS_LISTED).map((length) => length || 'stop');
  const lengths =
    new Set(ticks).size === 1
      ? `${counted(ticks[0] ?? 0, 'tick')} each`
      : `ticks: ${listed.join(', ')}${listed.length < ticks.length ? ', …' : ''}`;
  return `${counted(ticks.length, 'frame')} of ${frameSize} px, ${duration(ticks) / TICKS_PER_SECOND} s (${lengths})`;
}
