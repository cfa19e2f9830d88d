import { messageOf, refused, type Parsed } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'There is no such file or folder',
  ENOSPC: 'The disk is full',
  EDQUOT: 'The disk is full',
  EROFS: 'The disk is read-only',
  EACCES: 'Permission is denied',
  EPERM: 'Permission is denied',
  EBUSY: 'Another program is using the file',
  EISDIR: 'A folder stands where a file should',
  ENOTDIR: 'A file stands where a folder should',
  EEXIST: 'A file is in the way',
  EADDRINUSE: 'The port is in use',
  EADDRNOTAVAIL: 'This computer has no such address',
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** One line for the player, safe to show whatever names it holds. */
export function describeError(error: unknown): string {
  const reason = SYSTEM_REASONS[codeOf(error) ?? ''];
  if (!reason) return safeText(messageOf(error));
  return error instanceof Error && 'path' in error ? `${reason}: ${safeText(String(error.path))}.` : `${reason}.`;
}

export function describeUpkeepError(error: unknown): string {
  return `The player's folder cannot be kept up to date. ${describeError(error)}`;
}

export function refusedWithError(file: string, error: unknown): Parsed<never> {
  return refused(file, describeError(error));
}
