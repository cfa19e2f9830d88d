import { signal } from '@preact/signals';
import type { RecordingKind } from '../../core/api.ts';
import type { Recording } from '../../core/play/recording.ts';
import { call } from '../host/api.ts';
import { autosaves } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { storesSettled } from '../host/unsaved.ts';
import { newRecordingId, type LoadedGame, type NewGame } from '../session/create-session.ts';
import { recordingFromSave } from './saved-games.ts';

/** Makes a lobby's choices into a game, under the config as it is at the time. Undefined if they cannot be played. */
export type Configure = () => NewGame | undefined;

export type Screen =
  | { name: 'menu' }
  | { name: 'lobby'; mode: string }
  | { name: 'missions'; mod: string }
  | { name: 'play'; mode: string; start: Configure | LoadedGame; from: Screen }
  | { name: 'network' }
  | { name: 'savesAndReplays' }
  | { name: 'mods' }
  | { name: 'options' }
  | { name: 'workshop' };

export const screen = signal<Screen>({ name: 'menu' });

export function go(to: Screen): void {
  screen.value = to;
}

export function goHome(): void {
  go({ name: 'menu' });
}

export function startGame(mode: string, configure: Configure): void {
  go({ name: 'play', mode, start: configure, from: screen.value });
}

/** Most games open sooner than this, and show no dialog. */
const SLOW_OPENING_MS = 600;

/** Set while a recording is slow to open. */
export const cancelOpening = signal<(() => void) | undefined>(undefined);
let opening: { stop: () => void } | undefined;

/** Of several that are asked for at once, the last opens. */
export function openRecording(kind: RecordingKind, name: string): void {
  const from = screen.value;
  const stop = (): void => {
    clearTimeout(timer);
    cancelOpening.value = opening = undefined;
  };
  const timer = setTimeout(() => (cancelOpening.value = stop), SLOW_OPENING_MS);
  opening?.stop();
  const request = (opening = { stop });
  const open = (stored: Recording): void => {
    if (opening !== request || screen.value !== from) return;
    const recording = kind === 'saves' ? recordingFromSave(stored, autosaves.value, newRecordingId()) : stored;
    go({ name: 'play', mode: recording.about.record.game, start: { recording, isReplay: kind === 'replays' }, from });
  };
  attempt(
    storesSettled()
      .then(() => call('getRecording', { shelf: kind, name }))
      .then(open)
      .finally(() => opening === request && stop()),
  );
}
