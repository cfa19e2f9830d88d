import type { Pixels } from '../../../core/formats/theme/strip.ts';
import { blank, blend, paste, type Box } from './pixels.ts';

/** One step of a GIF or an APNG, which paints a part of the canvas. */
export interface Patch extends Box {
  delayMs: number;
  blends: boolean;
  /** What becomes of its box before the next step. */
  disposal: 'keep' | 'clear' | 'restore';
  /** Undefined if it is damaged. */
  decode: () => Pixels | undefined;
}

/** A picture file that is measured, but not yet decoded. A plain PNG is one patch. */
export interface Animation {
  width: number;
  height: number;
  patches: Patch[];
}

export interface Frame {
  picture: Pixels;
  /** How long it shows, if its file says. 0 is a stop frame. */
  ms?: number;
}

/** Browsers show a frame that asks for no more than this for a tenth of a second, and artists time their work by them. */
const TOO_SHORT_MS = 10;
const BROWSER_DELAY_MS = 100;

/** Each frame as a viewer shows it; undefined if one is damaged. */
export function framesOf({ width, height, patches }: Animation): Frame[] | undefined {
  const frames: Frame[] = [];
  let canvas = blank(width, height);
  for (const patch of patches) {
    const part = patch.decode();
    if (!part) return undefined;
    const picture = { width, height, data: canvas.data.slice() };
    (patch.blends ? blend : paste)(picture, part, patch.left, patch.top);
    const ms = patch.delayMs <= TOO_SHORT_MS ? BROWSER_DELAY_MS : patch.delayMs;
    frames.push(patches.length > 1 ? { picture, ms } : { picture });
    if (patch.disposal === 'keep') canvas = picture;
    if (patch.disposal === 'clear') {
      canvas = { width, height, data: picture.data.slice() };
      paste(canvas, blank(patch.width, patch.height), patch.left, patch.top);
    }
  }
  return frames;
}
