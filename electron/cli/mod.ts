import { basename, resolve } from 'node:path';
import { formatProblem } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { UserError } from '../../core/user-error.ts';
import { checkingReaders } from '../content/archive/read-item.ts';
import { nearPathHint, openTree, statOf } from '../content/folder.ts';
import { keyFrom, packMod, startMod } from '../content/mod-authoring.ts';
import { writeAtomically } from '../store/files.ts';
import { installation, themeLoader } from './installation.ts';
import { describeUnused } from './report.ts';

export async function newMod(folder: string): Promise<void> {
  const name = basename(resolve(folder));
  await startMod(openTree(installation.modTemplate).files, folder, { name, key: keyFrom(name) });
  console.log(safeText(`Started a mod in ${folder}. Edit mod.ini there, then run: redoubt mod pack "${folder}"`));
}

export async function packModFolder(
  folder: string,
  { out = `${resolve(folder)}.zip` }: { out?: string },
): Promise<void> {
  if (!statOf(folder)?.isDirectory())
    throw new UserError(`There is no mod folder at ${folder}.${nearPathHint(folder)}`);
  const { zip, problems, leftOut } = await packMod(folder, checkingReaders(installation.config, themeLoader));
  for (const problem of problems) console.log(formatProblem(problem));
  if (!zip) throw new UserError('The mod has errors, so it was not packed.');
  for (const file of leftOut) console.log(describeUnused('left out', file));
  await writeAtomically(out, zip);
  console.log(safeText(out));
}
