import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { safeText } from '../../core/formats/safe-text.ts';
import { listOf } from '../../core/formats/text.ts';
import { COMMAND_OPTION_NAMES, describeStrip, PICTURE_FILE, type StripOptions } from '../../core/strip-options.ts';
import { UserError } from '../../core/user-error.ts';
import type { TreeFile } from '../content/file-tree.ts';
import { diskFile, listFolder, statOf } from '../content/folder.ts';
import { existingStrip } from '../content/strips/existing-strip.ts';
import { makeStrip } from '../content/strips/make-strip.ts';
import { compareNaturally, describeOrder, isAlphabetical } from '../content/strips/order.ts';
import { readSources } from '../content/strips/sources.ts';
import { writeAtomically } from '../store/files.ts';

const OUT_COMES_FIRST = 'The strip to write comes first, as in: redoubt theme strip OUT.png INPUT...';

export async function writeStrip(
  out: string,
  inputs: string[],
  { keepOrder, ...options }: StripOptions & { keepOrder?: boolean },
): Promise<void> {
  if (!/\.png$/i.test(out)) throw new UserError(`${out} does not end in .png. ${OUT_COMES_FIRST}`);
  if (statOf(out)?.isDirectory()) throw new UserError(`${out} is a folder. ${OUT_COMES_FIRST}`);
  const notes: string[] = [];
  const ordered = !keepOrder && isAlphabetical(inputs) ? inputs.toSorted(compareNaturally) : inputs;
  const paths = ordered.flatMap((input) => picturesAt(input, out, notes));
  checkOutput(out, paths);
  if (paths.length > 1) {
    const isAsGiven = paths.join() === inputs.join();
    const names = paths.map((path) => basename(path));
    notes.push(describeOrder(names, isAsGiven ? 'the order given' : 'natural order'));
  }

  const strip = makeStrip(paths.map(inputFile), options, COMMAND_OPTION_NAMES);
  const verb = statOf(out) ? 'Replaced' : 'Wrote';
  await writeAtomically(out, strip.png);
  for (const line of [...notes, ...strip.notes, `${verb} ${out}: ${describeStrip(strip)}.`])
    console.log(safeText(line));
}

function inputFile(path: string): TreeFile {
  if (statOf(path)?.isFile() === false) throw new UserError(`${path} is not a file.`);
  return diskFile(path);
}

/** A file, or the pictures of a folder, or those that match a wildcard, which Windows leaves to the program. */
function picturesAt(input: string, out: string, notes: string[]): string[] {
  const stats = statOf(input);
  if (stats ? !stats.isDirectory() : !/[*?]/.test(basename(input))) return [input];
  const folder = stats ? input : dirname(input);
  const names = listFolder(folder)
    .filter((name) => stats ?? matches(name, basename(input)))
    .sort(compareNaturally);
  const isInput = (name: string): boolean => {
    const path = join(folder, name);
    return PICTURE_FILE.test(name) && !statOf(path)?.isDirectory() && !(isSameFile(path, out) && isStrip(out));
  };
  const [pictures, others] = [names.filter(isInput), names.filter((name) => !isInput(name))];
  if (pictures.length === 0) throw new UserError(`There are no PNG or GIF pictures in ${input}.`);
  if (others.length > 0) notes.push(`Left out what is not a frame in ${folder}: ${listOf(others, 'and')}.`);
  return pictures.map((name) => join(folder, name));
}

function matches(name: string, wildcard: string): boolean {
  const pattern = wildcard.replace(/[$()+.[\\\]^{|}]/g, '\\$&').replaceAll('?', '.');
  return new RegExp(`^${pattern.replace(/\*+/g, '.*')}$`, 'iu').test(name);
}

function isSameFile(a: string, b: string): boolean {
  return !!statOf(a) && !!statOf(b) && realpathSync.native(a) === realpathSync.native(b);
}

/** Whether a file is an earlier result, as against an artist's frame. */
function isStrip(path: string): boolean {
  try {
    return readSources([diskFile(path)]).some((source) => existingStrip(source)?.isCertain);
  } catch {
    return false;
  }
}

/** `theme strip *.png` makes the first frame the output. */
function looksLikeFrame(out: string, inputs: string[]): boolean {
  const unnumbered = (path: string): string => resolve(path).replace(/\d+(?=\.\w+$)/, '#');
  const follows = (input: string): boolean => dirname(input) === dirname(out) && isAlphabetical([out, input]);
  return inputs.some((input) => unnumbered(input) === unnumbered(out)) || (inputs.length > 1 && inputs.every(follows));
}

function checkOutput(out: string, inputs: string[]): void {
  if (inputs.some((input) => isSameFile(input, out)))
    throw new UserError(`${out} is one of the inputs, so it is not overwritten. Give the strip another name.`);
  if (statOf(out) && looksLikeFrame(out, inputs) && !isStrip(out))
    throw new UserError(`${out} looks like one of the frames, so it is not overwritten. ${OUT_COMES_FIRST}`);
}
