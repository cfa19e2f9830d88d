import { posix } from 'node:path';
import iconv from 'iconv-lite';
import { quote } from '../../core/formats/problems.ts';
import { nearest } from '../../core/formats/suggestion.ts';
import { comparablePath, type FileTree, type UnfollowedLink } from './file-tree.ts';

const MAX_PATH_LENGTH = 1024;
export const ARCHIVE = /\.(zip|7z|rar|tar|t?gz|bz2|xz)$/i;
export const SHORTCUT = /\.lnk$/i;
export const SHORTCUT_FAULT = 'is a Windows shortcut, a link that is not followed';

/** A name in lower case, without its endings or what a file manager adds to a copy or a shortcut. */
export function bareName(path: string): string {
  return posix.basename(comparablePath(path)).replace(/(?<=.)(\.[a-z\d]*[a-z]\d?\b| - | ?\(\d+\)| copy\b).*/s, '');
}

/** A sentence about whichever of the `present` files or `links` was probably meant by a path; empty if none was. */
export function missingFileHint(path: string, present: string[], links: readonly UnfollowedLink[] = []): string {
  if (path.length > MAX_PATH_LENGTH) return '';
  const wanted = comparablePath(path);
  const link = links.find((each) => `${wanted}/`.startsWith(`${comparablePath(each.path)}/`));
  if (link) return `${quote(link.path)} ${link.fault}.`;
  const steps = wanted.split('/').map(bareName);
  const shortcut = present.find((other) => SHORTCUT.test(other) && steps.includes(bareName(other)));
  if (shortcut) return `${quote(shortcut)} ${SHORTCUT_FAULT}.`;
  const garbled = present.find((other) => mayBeGarbled(wanted, other));
  if (garbled)
    return `${quote(garbled)} may be that file, with its name in another encoding; zip it with UTF-8 names, or use only a to z.`;
  const near = nearFile(wanted, present);
  return near === undefined ? '' : `Did you mean ${quote(near)}?`;
}

/** The same name with another ending, or in another folder, or else a typo. */
function nearFile(wanted: string, present: string[]): string | undefined {
  const name = bareName(wanted);
  const beside = present.filter((other) => posix.dirname(comparablePath(other)) === posix.dirname(wanted));
  const hasSameEnding = (other: string): boolean => posix.extname(comparablePath(other)) === posix.extname(wanted);
  const same = [...beside.filter(hasSameEnding), ...beside, ...present.filter(hasSameEnding)].find(
    (other) => bareName(other) === name,
  );
  if (same !== undefined) return same;
  // creep2.png is not a typo of creep1.png.
  const numbersIn = (text: string): string => text.match(/\d+/g)?.map(Number).join() ?? '';
  const candidates = beside.filter((other) => hasSameEnding(other) && numbersIn(bareName(other)) === numbersIn(name));
  const near = nearest(name, candidates.map(bareName));
  return candidates.find((other) => bareName(other) === near);
}

/** Windows zips names in the code page of its language. They are read as CP437, so only their ASCII comes through. */
function mayBeGarbled(wanted: string, other: string): boolean {
  const [parts, found] = [wanted.split(/\P{ASCII}/u), comparablePath(other).split(/\P{ASCII}/u)];
  if (parts.length === 1 || found.length === 1 || parts[0] !== found[0]) return false;
  return (
    comparablePath(other).endsWith(parts.at(-1) ?? '') && iconv.decode(iconv.encode(other, 'cp437'), 'cp437') === other
  );
}

const OTHER_CONTENTS: [RegExp, string, string][] = [
  [/(^|\/)theme\.ini$/i, 'a theme', 'drop the ZIP on the window'],
  [/\.map$/i, 'a map', 'unpack it, and drop the map on the window with its picture'],
  [/\.redoubt$/i, 'a replay', 'unpack it, and drop that on the window'],
  [ARCHIVE, 'another archive', 'unpack it, and use that one'],
];

/** A sentence about what an archive or folder holds in place of the file that marks a theme or mod. */
export function contentsHint({ files, links }: FileTree, ...markers: string[]): string {
  const paths = files.map(({ path }) => path);
  const isLikeMarker = (path: string): boolean =>
    markers.map(bareName).some((marker) => bareName(path).startsWith(marker) || nearest(bareName(path), [marker]));
  const misnamed = paths.find((path) => /\.(ini|txt|rtf|docx?|cfg)$|^[^.]*$/i.test(path) && isLikeMarker(path));
  if (misnamed) return `Rename ${quote(misnamed)}, and keep it as plain text.`;
  for (const [pattern, what, advice] of OTHER_CONTENTS) {
    const held = paths.find((path) => pattern.test(path));
    if (held) return `It holds ${what}, ${quote(held)}; ${advice}.`;
  }
  const [link] = links;
  if (link) return `${quote(link.path)} ${link.fault}.`;
  const shortcut = paths.find((path) => SHORTCUT.test(path));
  return shortcut ? `${quote(shortcut)} ${SHORTCUT_FAULT}.` : '';
}
