import { join, parse } from 'node:path';
import { statOf } from '../content/folder.ts';

const MAX_NAME_LENGTH = 60;
/** Windows takes these for devices, whatever follows the first dot. */
const DEVICE_NAME = /^(con|conin\$|conout\$|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|)(?= *(\.|$))/i;

/** A file name that every system accepts, and that cannot lead out of its folder. */
export function safeName(name: string): string {
  const plain = name.replace(/[<>:"/\\|?*\p{Cc}\p{Bidi_Control}]/gu, ' ').replace(/\s+/g, ' ');
  return Array.from(plain)
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
    .replace(DEVICE_NAME, '$&_');
}

/** The name, or if it is taken, the name with a number added. */
export function unusedName(name: string, isTaken: (candidate: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name} ${number}`;
  return free;
}

export function unusedPath(path: string): string {
  const { dir, name, ext } = parse(path);
  return join(dir, unusedName(name, (stem) => statOf(join(dir, stem + ext)) !== undefined) + ext);
}

export function timestamp(): string {
  return new Date().toISOString().slice(0, 19).replaceAll(':', '-');
}
