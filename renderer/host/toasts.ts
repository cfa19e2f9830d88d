import { signal } from '@preact/signals';
import { messageOf } from '../../core/formats/problems.ts';
import { call, Refused } from './api.ts';

export interface Toast {
  message: string;
  tone: 'info' | 'warning';
}

const INFO_MS = 6000;
const MOST_SHOWN = 4;

export const toasts = signal<Toast[]>([]);

/** A warning stays until it is dismissed. */
export function toast(message: string, tone: Toast['tone'] = 'info'): void {
  const added = { message, tone };
  toasts.value = [...toasts.value.filter((other) => other.message !== message), added].slice(-MOST_SHOWN);
  if (tone === 'info') setTimeout(() => dismiss(added), INFO_MS);
}

export function dismiss(gone: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== gone);
}

export function logError(error: unknown): void {
  call('log', { message: (error instanceof Error && error.stack) || String(error) }).catch(() => undefined);
}

/** Tells the player, and logs whatever is a fault of ours. */
export function reportError(error: unknown): void {
  if (error instanceof Refused) return toast(error.message, 'warning');
  const message = `Something went wrong: ${messageOf(error)}`;
  // An error in the frame loop comes sixty times a second.
  if (!toasts.value.some((other) => other.message === message)) logError(error);
  toast(message, 'warning');
}

/** Runs something that nobody waits for, and reports it if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(reportError);
}
