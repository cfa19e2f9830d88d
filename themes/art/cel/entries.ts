import { PNG } from 'pngjs';
import type { Entry } from '../extras.ts';

const fileOf = (key: string): string => `${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.png`;

/** A key of the theme and its file. */
export function picture(key: string, image: PNG): Entry {
  return [key, fileOf(key), image];
}

/** For a sky, which would show bands in 256 colours. Its rows pack best unfiltered. */
export function fullColourPicture(key: string, image: PNG): Entry {
  return [key, fileOf(key), PNG.sync.write(image, { deflateStrategy: 0, filterType: 0 })];
}
