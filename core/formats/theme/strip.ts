export interface Pixels {
  width: number;
  height: number;
  /** RGBA, row by row, exactly as the file stores them. */
  data: Uint8Array;
}

/** What a reader made of one file: a value, a note for the author, or both. */
export interface Reading<T> {
  value?: T;
  note?: string;
}

export interface Frames {
  frameSize: number;
  ticks: number[];
}

const TICKS_WITHOUT_DESCRIPTORS = 2;
const BLUE = 2;

/** Finds the frames in an image. `nominal` is the frame size that the format is written for; others are scaled to it. */
export function readStrip({ width, height, data }: Pixels, nominal: number): Reading<Frames> {
  if (height === nominal && width % nominal === 0 && width > nominal) {
    const ticks = Array.from({ length: width / nominal }, () => TICKS_WITHOUT_DESCRIPTORS);
    const note = `has ${ticks.length} frames but no descriptor row below them; each shows for ${TICKS_WITHOUT_DESCRIPTORS} ticks`;
    return { value: { frameSize: nominal, ticks }, note };
  }
  if (width === height) return { value: { frameSize: width, ticks: [0] } };

  const frameSize = height - 1;
  if (frameSize === 0 || width % frameSize !== 0) {
    const accepted = `${nominal}x${nominal} for a still, ${nominal}n x ${nominal + 1} for n frames, or the same shapes at another frame size`;
    return { note: `is ${width}x${height} px; accepted are ${accepted}` };
  }
  const descriptor = (frame: number): number => data[(frameSize * width + frame * frameSize) * 4 + BLUE] ?? 0;
  const ticks = Array.from({ length: width / frameSize }, (_, frame) => descriptor(frame));
  if (ticks.length === 1 || ticks.some((count) => count > 0)) return { value: { frameSize, ticks } };
  const note =
    'has 0 in every descriptor pixel, as when an editor optimises an image on saving; only the first frame is shown';
  return { value: { frameSize, ticks: [0] }, note };
}
