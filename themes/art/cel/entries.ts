import { PNG } from 'pngjs';
import type { Entry } from '../extras.ts';

/** A key of the theme and its file. With few colours, rows pack best unfiltered, and are quickest to read. */
export function picture(key: string, image: PNG): Entry {
  const file = `${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.png`;
  return [key, file, PNG.sync.write(image, { deflateStrategy: 0, filterType: 0 })];
}
