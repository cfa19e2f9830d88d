import type { ProblemLog, Span } from './problems.ts';
import { readNumber, whole } from './values.ts';

/** Refuses a file from a newer release. A file that states no version is version 1. */
export function checkVersion(log: ProblemLog, stated: Span | undefined, newest: number): void {
  if (!stated) return;
  const version = readNumber(log, 'The version', stated, whole(1, Number.MAX_SAFE_INTEGER));
  if (version > newest)
    log.error(
      stated,
      `This file is version ${version}, from a newer Redoubt; this one reads up to ${newest}. This is the version of the file's format, not of your own work.`,
    );
}
