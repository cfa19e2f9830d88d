import { signal } from '@preact/signals';
import { messageOf } from '../../../core/formats/problems.ts';
import { keysOf } from '../../../core/formats/text.ts';
import { complaint } from '../../../core/formats/values.ts';
import { IMPORT_OPTION_NAMES, stripName, type ImportedStrip } from '../../../core/strip-import.ts';
import { STRIP_VALUES, type StripOptions } from '../../../core/strip-options.ts';
import { call, RequestError } from '../../host/api.ts';
import { readPictures, type Pictures } from './import-files.ts';

/** The import in progress. It is kept here, so that it outlasts a visit to another tab. */

export type TypedOptions = Record<keyof typeof STRIP_VALUES, string> & { stop: boolean };

export interface ShownStrip extends ImportedStrip {
  image: ImageBitmap;
}

const NO_OPTIONS: TypedOptions = { grid: '', frame: '', ticks: '', size: '', stop: false };

export const pictures = signal<Pictures | null>(null);
export const typed = signal(NO_OPTIONS);
export const fileName = signal('');
/** The last that could be made of these pictures. It is out of date while there is a refusal, or work in progress. */
export const strip = signal<ShownStrip | null>(null);
export const refusal = signal<string | null>(null);
export const isWorking = signal(false);

export async function takePictures(files: readonly File[]): Promise<void> {
  pictures.value = strip.value = refusal.value = null;
  typed.value = NO_OPTIONS;
  try {
    pictures.value = await readPictures(files);
  } catch (error) {
    refusal.value = messageOf(error);
    return;
  }
  const names = pictures.value.files.map(({ name }) => name.replace(/\.\w+$/, ''));
  // walk1.png, walk2.png and so on make walk.png.
  fileName.value = stripName(names[0]?.replace(names.length > 1 ? /[\W_]*\d+\W*$/ : /$/, '') ?? '');
  await remake();
}

export function changeOptions(change: Partial<TypedOptions>): Promise<void> {
  typed.value = { ...typed.value, ...change };
  return remake();
}

function parseOptions(options: TypedOptions): StripOptions {
  const values = keysOf(STRIP_VALUES).flatMap((key) => {
    const text = options[key].trim();
    if (text === '') return [];
    const value = STRIP_VALUES[key].parse(text);
    if (value === undefined) throw new RequestError(complaint(IMPORT_OPTION_NAMES[key], text, STRIP_VALUES[key]));
    return [[key, value] as const];
  });
  return { ...Object.fromEntries(values), stop: options.stop };
}

async function make({ files, notes }: Pictures, options: TypedOptions): Promise<ShownStrip> {
  const made = await call('makeStrip', { files, options: parseOptions(options) });
  const image = new Image();
  image.src = `data:image/png;base64,${made.png}`;
  await image.decode();
  return { ...made, notes: [...notes, ...made.notes], image: await createImageBitmap(image) };
}

/** One request at a time. What is typed meanwhile goes into the next. */
async function remake(): Promise<void> {
  const [source, options] = [pictures.value, typed.value];
  if (isWorking.value || !source) return;
  isWorking.value = true;
  const outcome = await make(source, options).catch(messageOf);
  isWorking.value = false;
  if (pictures.value !== source || typed.value !== options) return remake();
  refusal.value = typeof outcome === 'string' ? outcome : null;
  if (typeof outcome !== 'string') strip.value = outcome;
}
