import { onTestFinished } from 'vitest';
import { makeFolder, type Files } from './files.ts';

/** A folder that is removed when the test ends. */
export function scratch(files: Files = {}) {
  const { path, remove } = makeFolder(files);
  onTestFinished(remove);
  return path;
}
