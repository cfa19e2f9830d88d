import { setImmediate } from 'node:timers/promises';
import type { UnusedFile } from '../../../core/content.ts';
import { safeText } from '../../../core/formats/safe-text.ts';
import { MOD_FILE } from '../../../core/mods/mod.ts';
import { UserError } from '../../../core/user-error.ts';
import type { TreeFile } from '../file-tree.ts';
import { contentsHint } from '../missing-file.ts';
import { THEME_FILE } from '../read-theme.ts';
import { checkArchiveSize, packZip } from '../zip.ts';
import { findItems, type Archive, type Findings } from './find-items.ts';
import { readItem, type Item, type Readers } from './read-item.ts';

/** The one reading of an archive or folder that installing, checking and packing all go by. */

const PROGRAM = /\.([cm]?[jt]s|exe|com|msi|scr|bat|cmd|ps1|vbs|sh|command|dll|so|dylib|jar|py|lua|wasm|appimage|lnk)$/i;
const NOTE = /(^|\/)(read ?me|licen[cs]e|copying|changelog|credits)[^/]*$/i;

export interface ArchiveContents {
  /** What the archive is taken for comes first. */
  items: [Item, ...Item[]];
  unused: UnusedFile[];
}

export function isProgram(path: string): boolean {
  return PROGRAM.test(path);
}

/** What an author writes for people, which travels with their work. */
export function isNote(path: string): boolean {
  return NOTE.test(path) && !isProgram(path);
}

/** Throws a `UserError` if there is nothing in it for the game. */
export async function readArchive(archive: Archive, readers: Readers): Promise<ArchiveContents> {
  const findings = findItems(archive);
  const items: Item[] = [];
  for (const found of findings.found) {
    items.push(await readItem(found, readers));
    // A hundred large maps take seconds, in which the window must still be served.
    await setImmediate();
  }
  const [first, ...rest] = items;
  if (first) return { items: [first, ...rest], unused: unusedIn(archive, findings, items) };
  const hint = contentsHint(archive.tree, THEME_FILE, MOD_FILE);
  throw new UserError(`There is no ${THEME_FILE}, ${MOD_FILE}, config file, map or replay in it. ${hint}`.trim());
}

function unusedIn(outermost: Archive, { archives, faults }: Findings, items: readonly Item[]): UnusedFile[] {
  const used = new Set([...items.flatMap((item) => item.used), ...archives.map(({ tree }) => tree)].map(labelOf));
  const pathOf = (label: string): string => label.slice(outermost.tree.label.length).replace(/^[\\/]/, '');
  return archives.flatMap(({ tree }) => {
    const prefix = tree === outermost.tree ? '' : `${pathOf(tree.label)}/`;
    const unused = (path: string, note: string | null): UnusedFile => ({ path: safeText(prefix + path), note });
    const noteOn = ({ path, label }: TreeFile): string | null =>
      isProgram(path) ? 'It is a program, and is never run.' : (faults.get(label) ?? null);
    return [
      ...tree.files.filter(({ label }) => !used.has(label)).map((file) => unused(file.path, noteOn(file))),
      ...tree.links.map(({ path, fault }) => unused(path, `It ${fault}.`)),
      ...tree.escaping.map((path) => unused(path, 'Its path leads out of the archive.')),
    ];
  });
}

function labelOf({ label }: { label: string }): string {
  return label;
}

/** The files that go into a ZIP of this theme or mod alone. */
export function filesToPack({ found, used }: Item): TreeFile[] {
  const isWanted = (file: TreeFile): boolean => used.includes(file) || isNote(file.path);
  return 'tree' in found ? found.tree.files.filter(isWanted) : used;
}

/** A theme or mod as a ZIP of its own: the one that it came in, if that holds nothing else. */
export async function zipOf(item: Item, isAlone: boolean): Promise<Uint8Array> {
  const { found } = item;
  const { source, tree } = found.archive;
  if (isAlone && source.bytes && 'tree' in found && found.tree.files.length === tree.files.length) return source.bytes;
  const zip = await packZip(filesToPack(item));
  checkArchiveSize(zip.length);
  return zip;
}
