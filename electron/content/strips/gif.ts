import { decompressFrame, parseGIF, type ParsedGif } from 'gifuct-js';
import type { Animation, Patch } from './animation.ts';
import { fillsFrame, isWholeGif } from './gif-damage.ts';

type ImageBlock = Extract<ParsedGif['frames'][number], { image: unknown }>;

const MS_PER_DELAY_UNIT = 10;
/** Browsers clear to transparent, whatever the background colour, and take 4 for 3 as some old encoders meant it. */
const DISPOSALS: Record<number, Patch['disposal']> = { 2: 'clear', 3: 'restore', 4: 'restore' };

/** Undefined if the file is damaged. */
export function openGif(bytes: Buffer): Animation | undefined {
  if (!isWholeGif(bytes)) return undefined;
  const gif = parseGIF(new Uint8Array(bytes).buffer);
  const patches: Patch[] = [];
  let control: ImageBlock['gce'] | undefined;
  // A comment between a frame's control block and its image makes the library list the two apart.
  for (const { gce, image } of gif.frames as Partial<ImageBlock>[]) {
    control = gce ?? control;
    if (!image) continue;
    patches.push(patchOf(gif, image, control));
    control = undefined;
  }
  const [first] = patches;
  if (!first) return undefined;
  // As in a browser, a canvas that is too small for the first frame grows.
  const [width, height] = [first.left + first.width, first.top + first.height];
  return { width: Math.max(gif.lsd.width, width), height: Math.max(gif.lsd.height, height), patches };
}

function patchOf(gif: ParsedGif, image: ImageBlock['image'], gce: ImageBlock['gce'] | undefined): Patch {
  const { left, top, width, height, lct } = image.descriptor;
  return {
    left,
    top,
    width,
    height,
    delayMs: (gce?.delay ?? 0) * MS_PER_DELAY_UNIT,
    blends: true,
    disposal: DISPOSALS[gce?.extras.disposal ?? 0] ?? 'keep',
    decode() {
      const hasPalette = lct.exists || gif.lsd.gct.exists;
      if (!hasPalette || !fillsFrame(image.data.blocks, image.data.minCodeSize, width * height)) return undefined;
      const { patch } = decompressFrame({ gce, image } as ImageBlock, gif.gct, true);
      return { width, height, data: new Uint8Array(patch.buffer) };
    },
  };
}
