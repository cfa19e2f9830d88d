export interface Size {
  width: number;
  height: number;
}

export interface Pixels extends Size {
  /** RGBA, row by row, exactly as the file stores them. */
  data: Uint8Array;
}

/** The result of reading one file: a value, a warning for the author, or both. */
export interface ReadResult<T> {
  value?: T;
  note?: string;
}

export interface Frames {
  frameSize: number;
  ticks: number[];
}

export const TICKS_WITHOUT_DESCRIPTORS = 2;
/** The end of a warning about a picture that only has to be converted. */
export const STRIP_HINT = '"redoubt theme strip" makes a strip of it, and so does Import in the Workshop';
const [RED, GREEN, BLUE] = [0, 1, 2];
/** A descriptor this bright in blue and in another colour is more likely the picture's background than a length. */
const BRIGHT = 128;

/** Frames of the nominal size, with no descriptor row. */
export function isRowOfFrames({ width, height }: Size, nominal: number): boolean {
  return height === nominal && width % nominal === 0 && width > nominal;
}

/** Finds the frames in an image. `nominal` is the frame size that the format is written for; others are scaled to it. */
export function readStrip({ width, height, data }: Pixels, nominal: number): ReadResult<Frames> {
  if (isRowOfFrames({ width, height }, nominal)) {
    const ticks = Array.from({ length: width / nominal }, () => TICKS_WITHOUT_DESCRIPTORS);
    const note = `has ${ticks.length} frames but no descriptor row below them; each shows for ${TICKS_WITHOUT_DESCRIPTORS} ticks. ${STRIP_HINT}`;
    return { value: { frameSize: nominal, ticks }, note };
  }
  if (width === height) return { value: { frameSize: width, ticks: [0] } };

  const frameSize = height - 1;
  if (frameSize === 0 || width % frameSize !== 0) {
    const accepted = `${nominal}x${nominal} for a still, ${nominal}n x ${nominal + 1} for n frames, or the same shapes at another frame size`;
    return { note: `is ${width}x${height} px; accepted are ${accepted}${likelyMistake(width, height, nominal)}` };
  }
  const descriptor = (frame: number, colour: number): number =>
    data[(frameSize * width + frame * frameSize) * 4 + colour] ?? 0;
  const ticks = Array.from({ length: width / frameSize }, (_, frame) => descriptor(frame, BLUE));
  const unpainted = ticks.findIndex(
    (blue, frame) => blue >= BRIGHT && Math.max(descriptor(frame, RED), descriptor(frame, GREEN)) >= BRIGHT,
  );
  if (unpainted >= 0 && ticks.length > 1) {
    const note = `has a white or pale descriptor pixel under frame ${unpainted + 1}, which therefore shows for ${ticks[unpainted]} ticks; a pixel's blue value counts even where it is transparent`;
    return { value: { frameSize, ticks }, note };
  }
  if (ticks.length === 1 || ticks.some((count) => count > 0)) return { value: { frameSize, ticks } };
  const note =
    'has 0 in every descriptor pixel, as when an editor optimises an image on saving; only the first frame is shown';
  return { value: { frameSize, ticks: [0] }, note };
}

/** A hint for an image of the wrong size, when its shape suggests the cause. */
function likelyMistake(width: number, height: number, nominal: number): string {
  if (isEnlarged(width, height, nominal))
    return '. It looks enlarged together with its descriptor row, which has to stay 1 px high';
  if (width % height === 0)
    return `. It looks like ${width / height} frames with no descriptor row below them. ${STRIP_HINT}`;
  if (height % width === 0) return `. Frames go side by side, not one below another. ${STRIP_HINT}`;
  if (height % (width + 1) === 0) return '. Frames go side by side, not one below another';
  return `. ${STRIP_HINT}`;
}

function isEnlarged(width: number, height: number, nominal: number): boolean {
  if (height > nominal + 1 && (width * (nominal + 1)) % (height * nominal) === 0) return true;
  for (let times = 2; times * (nominal + 1) <= height; times++)
    if (height % times === 0 && width % (height - times) === 0) return true;
  return false;
}
