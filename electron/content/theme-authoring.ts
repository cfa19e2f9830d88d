import { UserError } from '../../core/user-error.ts';
import { writeFolder } from '../store/files.ts';
import { readText } from './file-tree.ts';
import { listFolder, openTree } from './folder.ts';
import { THEME_FILE, themeRoot } from './read-theme.ts';
import { checkArchiveSize, packZip } from './zip.ts';

/** Copies a built-in theme into a new folder, under a new name, for an author to change. */
export async function startTheme(template: string, folder: string, name: string): Promise<void> {
  if (listFolder(folder).length > 0)
    throw new UserError(`${folder} already holds files; choose a new or empty folder.`);
  const files = openTree(template).files.map((file) => ({
    path: file.path,
    content: file.path === THEME_FILE ? renamed(readText(file), name) : file.read(),
  }));
  await writeFolder(folder, files);
}

function renamed(ini: string, name: string): string {
  return ini.replace(/^name=.*$/m, () => `name=${name.replace(/\s+/g, ' ')}`).replace(/^author=.*$/m, 'author=');
}

/** A theme as one ZIP, with theme.ini at its root and without the archives that earlier packing left in the folder. */
export async function packTheme(location: string): Promise<Buffer> {
  const zip = await packZip(themeRoot(openTree(location)).files.filter(({ path }) => !/\.zip$/i.test(path)));
  checkArchiveSize(zip.length);
  return zip;
}
