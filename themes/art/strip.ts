import { PNG } from 'pngjs';

/** Joins square frames into an animation strip, with each frame's ticks in the blue of the pixel below it. */
export function strip(frames: PNG[], ticks: number[]): PNG {
  const size = frames[0]?.width ?? 0;
  const sheet = new PNG({ width: size * frames.length, height: size + 1 });
  frames.forEach((frame, index) => {
    PNG.bitblt(frame, sheet, 0, 0, size, size, index * size, 0);
    sheet.data.set([0, 0, ticks[index] ?? 0, 255], (size * sheet.width + index * size) * 4);
  });
  return sheet;
}

/** A strip with no stop frame, whose frames all last equally long. */
export function evenStrip(frames: PNG[], ticks: number): PNG {
  return strip(
    frames,
    frames.map(() => ticks),
  );
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
