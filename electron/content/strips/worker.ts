import { parentPort, workerData } from 'node:worker_threads';
import { IMPORT_OPTION_NAMES, type ImportedStrip, type StripJob } from '../../../core/strip-import.ts';
import { UserError } from '../../../core/user-error.ts';
import { memoryFile } from '../file-tree.ts';
import { makeStrip } from './make-strip.ts';
import { compareNaturally, describeOrder } from './order.ts';

/** A `UserError` would lose its class between threads, so a refusal is its message. */
export type StripOutcome = ImportedStrip | string;

function importStrip({ files, options }: StripJob): StripOutcome {
  // A drop or a file dialog gives files in no useful order.
  const ordered = files.toSorted((a, b) => compareNaturally(a.name, b.name));
  const names = ordered.map(({ name }) => name);
  const inputs = ordered.map(({ name, content }) => memoryFile(name, Buffer.from(content, 'base64')));
  try {
    const strip = makeStrip(inputs, options, IMPORT_OPTION_NAMES);
    const notes = names.length > 1 ? [describeOrder(names, 'natural order'), ...strip.notes] : strip.notes;
    return { ...strip, notes, png: Buffer.from(strip.png).toString('base64') };
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

parentPort?.postMessage(importStrip(workerData as StripJob));
