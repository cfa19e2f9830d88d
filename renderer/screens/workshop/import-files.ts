import { megabytes } from '../../../core/formats/limits.ts';
import { quote } from '../../../core/formats/problems.ts';
import { listOf } from '../../../core/formats/text.ts';
import type { StripJob } from '../../../core/strip-import.ts';
import { PICTURE_FILE, STRIP_LIMITS } from '../../../core/strip-options.ts';
import { RequestError } from '../../host/api.ts';

/** The pictures that an artist has brought. */
export interface Pictures {
  files: StripJob['files'];
  notes: string[];
}

/** The files of a drop, with those that lie directly in a dropped folder. It must be called during the event. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn((entry as FileSystemDirectoryEntry).createReader());
    return file ? [file] : [];
  });
  return (await Promise.all(lists)).flat();
}

/** A reader gives a folder's entries in batches, and then an empty one. */
async function filesIn(reader: FileSystemDirectoryReader): Promise<File[]> {
  const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  if (entries.length === 0) return [];
  const files = entries
    .filter((entry): entry is FileSystemFileEntry => entry.isFile && !entry.name.startsWith('.'))
    .map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject)));
  return [...(await Promise.all(files)), ...(await filesIn(reader))];
}

export async function readPictures(all: readonly File[]): Promise<Pictures> {
  // A file that comes alone is judged by its content, whatever its name.
  const files = all.length === 1 ? all : all.filter(({ name }) => PICTURE_FILE.test(name));
  if (files.length === 0) throw new RequestError('There are no PNG or GIF pictures in that.');
  if (files.length > STRIP_LIMITS.frames)
    throw new RequestError(`There are ${files.length} pictures; the limit is ${STRIP_LIMITS.frames}.`);
  let bytes = 0;
  const excess = files.find(({ size }) => (bytes += size) > STRIP_LIMITS.bytes);
  if (excess)
    throw new RequestError(
      `With ${quote(excess.name)} the files come to ${megabytes(bytes)}; the limit is ${megabytes(STRIP_LIMITS.bytes)}.`,
    );
  const others = all.filter((file) => !files.includes(file)).map(({ name }) => quote(name));
  return {
    files: await Promise.all(files.map(async (file) => ({ name: file.name, content: await base64Of(file) }))),
    notes: others.length > 0 ? [`Left out what is not a picture: ${listOf(others, 'and')}.`] : [],
  };
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).replace(/^[^,]*,?/, '')));
    reader.addEventListener('error', () => reject(new RequestError(`${quote(file.name)} cannot be read.`)));
    reader.readAsDataURL(file);
  });
}
