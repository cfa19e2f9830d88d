import { LIMITS } from '../../../core/formats/limits.ts';
import { counted } from '../../../core/formats/text.ts';
import { TICKS_WITHOUT_DESCRIPTORS, type Frames, type Pixels } from '../../../core/formats/theme/strip.ts';
import { TICK_MS } from '../../../core/games/defence/quantities.ts';
import type { OptionNames, StripOptions } from '../../../core/strip-options.ts';
import { UserError } from '../../../core/user-error.ts';
import type { TreeFile } from '../file-tree.ts';
import { oversize } from '../images.ts';
import type { Frame } from './animation.ts';
import { existingStrip } from './existing-strip.ts';
import { encodeStrip, isMisread } from './layout.ts';
import { squared } from './pixels.ts';
import { askedGrid, cutSheet, guessGrid } from './sheet.ts';
import { checkFrameCount, readSources, type Source } from './sources.ts';
import { ticksAroundStops } from './timing.ts';

export interface MadeStrip extends Frames {
  png: Uint8Array;
  /** All that was guessed, changed or left out, as sentences. */
  notes: string[];
}

interface Job {
  options: StripOptions;
  names: OptionNames;
  notes: string[];
}

interface TimedFrame {
  picture: Pixels;
  ticks: number;
}

const MOST_DESCRIPTOR_TICKS = 255;

/** Makes one strip of the files' frames, in the order given. What stands in the way is a `UserError`. */
export function makeStrip(files: readonly TreeFile[], options: StripOptions, names: OptionNames): MadeStrip {
  if (options.grid && options.frame) throw new UserError(`Set ${names.grid} or ${names.frame}, but not both.`);
  const sources = readSources(files);
  const [first] = sources;
  if (!first) throw new UserError('There are no pictures to make a strip of.');
  const kept = sources.length === 1 ? keptAsItIs(first, options, names) : undefined;
  if (kept) return kept;

  const job: Job = { options, names, notes: [] };
  let count = 0;
  const frames = sources.flatMap((source) => {
    const own = framesIn(source, sources.length === 1, job);
    checkFrameCount((count += own.length), source.name);
    return own;
  });
  const subject = sources.length === 1 ? first.name : `${first.name} and the rest`;
  const timed = repeatLongFrames(timeFrames(frames, job), job);
  checkFrameCount(timed.length, subject);
  return layOut(timed, subject, job);
}

/** A sprite may have a strip's shape by chance. */
const ifNoStrip = (names: OptionNames): string => `If it is not a strip, set ${names.grid}; 1x1 is one picture.`;

function keptAsItIs(source: Source, options: StripOptions, names: OptionNames): MadeStrip | undefined {
  const strip = Object.values(options).some(Boolean) ? undefined : existingStrip(source);
  const frames = strip?.frames ?? [];
  const [first] = frames;
  if (!source.png || first?.ms === undefined || isMisread(first.picture.width, frames.length)) return undefined;
  const ticks = frames.map(({ ms = 0 }) => ms / TICK_MS);
  const notes = [`${source.name} is a strip already, and is kept as it is.`];
  if (!strip?.isCertain) notes.push(ifNoStrip(names));
  return { png: source.png, frameSize: first.picture.width, ticks, notes };
}

function framesIn(source: Source, isAlone: boolean, { options, names, notes }: Job): Frame[] {
  const { name, frames } = source;
  const picture = frames.length === 1 ? frames[0]?.picture : undefined;
  if (!picture) {
    if (options.grid ?? options.frame)
      throw new UserError(`${name} is an animation, and ${options.grid ? names.grid : names.frame} is for sheets.`);
    notes.push(`Took ${frames.length} frames${options.ticks ? '' : ' and their timing'} from ${name}.`);
    return frames;
  }
  const asked = askedGrid(name, picture, options);
  if (asked) return cutSheet(name, picture, asked, notes);

  const strip = existingStrip(source);
  if (strip && (isAlone || strip.isCertain)) {
    const lost = strip.frames[0]?.ms === undefined ? ', whose descriptor row holds no usable lengths' : '';
    notes.push(`Took ${name} as a strip of ${counted(strip.frames.length, 'frame')}${lost}.`);
    if (!strip.isCertain) notes.push(ifNoStrip(names));
    return strip.frames;
  }
  if (!isAlone) return frames;
  const grid = guessGrid(name, picture, names);
  const cells = cutSheet(name, picture, grid, notes);
  const doubt =
    grid[0] * grid[1] === 1 ? `Took ${name} as one picture. If it is a sheet` : 'If its frames are not those';
  notes.push(`${doubt}, set ${names.grid} or ${names.frame}.`);
  return cells;
}

function timeFrames(frames: Frame[], { options: { ticks: asked, stop }, names, notes }: Job): TimedFrame[] {
  if (asked && asked.length > 1 && asked.length !== frames.length)
    throw new UserError(
      `${names.ticks} has ${asked.length} numbers for ${counted(frames.length, 'frame')}. Give one for all, or one for each.`,
    );
  const fallbackMs = frames.length === 1 ? 0 : TICKS_WITHOUT_DESCRIPTORS * TICK_MS;
  const delays = frames.map(({ ms = fallbackMs }, index) => {
    if (stop && index === 0) return 0;
    return asked ? (asked[index % asked.length] ?? 0) * TICK_MS : ms;
  });
  if (frames.length > 1 && delays.every((ms) => ms === 0))
    throw new UserError(`Every frame would be a stop frame. Set ${names.ticks} above 0 for at least one.`);

  const ticks = ticksAroundStops(delays);
  const timed = frames.flatMap(({ picture }, index) => {
    const length = ticks[index] ?? null;
    return length === null ? [] : { picture, ticks: length };
  });
  if (timed.length < frames.length)
    notes.push(
      `Left out ${counted(frames.length - timed.length, 'frame')} to keep the speed, since a tick is ${TICK_MS} ms. Set ${names.ticks} to 1 to keep them all.`,
    );
  return timed;
}

function repeatLongFrames(frames: TimedFrame[], { notes }: Job): TimedFrame[] {
  const long = frames.filter(({ ticks }) => ticks > MOST_DESCRIPTOR_TICKS).length;
  if (long > 0) notes.push(`Repeated ${counted(long, 'frame')} of more than ${MOST_DESCRIPTOR_TICKS} ticks.`);
  return frames.flatMap(({ picture, ticks }) =>
    Array.from({ length: Math.ceil(ticks / MOST_DESCRIPTOR_TICKS) || 1 }, (_, part) => ({
      picture,
      ticks: Math.min(MOST_DESCRIPTOR_TICKS, ticks - part * MOST_DESCRIPTOR_TICKS),
    })),
  );
}

function layOut(frames: TimedFrame[], subject: string, { options, names, notes }: Job): MadeStrip {
  const count = frames.length;
  const side = Math.max(...frames.map(({ picture }) => Math.max(picture.width, picture.height)));
  if (frames.some(({ picture }) => Math.min(picture.width, picture.height) < side))
    notes.push(`Centred each frame in a transparent square of ${side} px.`);
  const scaled = Math.min(side, options.size ?? side);
  if (scaled < side) notes.push(`Scaled the frames down from ${side} to ${scaled} px.`);
  if ((options.size ?? 0) > side) notes.push(`The frames stay at ${side} px: they are never scaled up.`);

  let size = scaled;
  while (isMisread(size, count)) size++;
  if (size > scaled)
    notes.push(`Padded the frames to ${size} px, since ${count} of ${scaled} px look like a sheet to the game.`);
  const excessAt = (px: number): string | undefined => oversize({ width: px * count, height: px + 1 });
  if (excessAt(size)) {
    let largest = Math.min(size, LIMITS.imageSide);
    while (excessAt(largest) || isMisread(largest, count)) largest--;
    throw new UserError(`The strip of ${subject} ${excessAt(size)}. Set ${names.size} to ${largest} or less.`);
  }

  const ticks = frames.map((frame) => frame.ticks);
  const squares = frames.map(({ picture }) => squared(squared(picture, side, scaled), size, size));
  return { png: encodeStrip(squares, size, ticks), frameSize: size, ticks, notes };
}
