import { basename, resolve } from 'node:path';
import { formatProblem } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import type { BuiltInTheme } from '../../core/formats/theme/theme.ts';
import { UserError } from '../../core/user-error.ts';
import { nearPathHint, statOf } from '../content/folder.ts';
import { packTheme, startTheme } from '../content/theme-authoring.ts';
import { writeAtomically } from '../store/files.ts';
import { installation, themeLoader } from './installation.ts';

export async function newTheme(folder: string, { from }: { from: BuiltInTheme }): Promise<void> {
  await startTheme(installation.themes[from], folder, basename(resolve(folder)));
  console.log(safeText(`Started a theme in ${folder}. Edit theme.ini there, then run: redoubt theme pack "${folder}"`));
}

export async function packThemeFolder(
  folder: string,
  { out = `${resolve(folder)}.zip` }: { out?: string },
): Promise<void> {
  if (!statOf(folder)?.isDirectory())
    throw new UserError(`There is no theme folder at ${folder}.${nearPathHint(folder)}`);
  const { value, problems } = await themeLoader.load({ location: folder });
  for (const problem of problems) console.log(formatProblem(problem));
  if (!value) throw new UserError('The theme has errors, so it was not packed.');
  await writeAtomically(out, await packTheme(folder));
  console.log(safeText(out));
}
