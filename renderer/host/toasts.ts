import { signal } from '@preact/signals';
import { messageOf } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { ANY_REQUEST, call, onSuccess, RequestError } from './api.ts';

export interface Toast {
  message: string;
  tone: 'info' | 'warning';
  /** The request that failed. The toast goes when one like it succeeds. */
  cause?: string | undefined;
}

const INFO_MS = 6000;
const MOST_SHOWN = 4;

export const toasts = signal<Toast[]>([]);
const kept = new WeakSet<Toast>();

onSuccess((request) => dismissWhere(({ cause }) => cause === request || cause === ANY_REQUEST));

/** A warning stays until it is dismissed, or its cause is gone. */
export function toast(message: string, tone: Toast['tone'] = 'info', cause?: string): void {
  const added = { message: safeText(message), tone, cause };
  toasts.value = [...toasts.value.filter((other) => other.message !== added.message), added].slice(-MOST_SHOWN);
  if (tone === 'info') setTimeout(() => kept.has(added) || dismiss(added), INFO_MS);
}

/** Has a toast stay until it is dismissed, since the player is reading it. */
export function keep(read: Toast): void {
  kept.add(read);
}

export function dismiss(gone: Toast): void {
  dismissWhere((other) => other === gone);
}

export function dismissWhere(isGone: (toast: Toast) => boolean): void {
  if (toasts.peek().some(isGone)) toasts.value = toasts.peek().filter((other) => !isGone(other));
}

export function logError(error: unknown): void {
  call('log', { message: (error instanceof Error && error.stack) || String(error) }).catch(() => undefined);
}

/** Tells the player, and logs whatever is a fault of ours. */
export function reportError(error: unknown): void {
  if (error instanceof RequestError) return toast(error.message, 'warning', error.request);
  const message = `Something went wrong: ${messageOf(error)}`;
  // An error in the frame loop comes sixty times a second.
  if (!toasts.value.some((other) => other.message === message)) logError(error);
  toast(message, 'warning');
}

/** Runs something that nobody waits for, and reports it if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(reportError);
}
