import type { Game } from '../../core/play/game.ts';
import { call } from '../host/api.ts';
import { attempt } from '../host/toasts.ts';
import { beforeClose, trackStore } from '../host/unsaved.ts';
import type { Session } from './session.ts';

const CHECK_MS = 250;

/** Saves from now on. The function that it returns stores everything a last time, and stops. */
export function startAutosaving<G extends Game>(session: Session<G>): () => void {
  const storeAll = async (): Promise<void> => session.autosaver?.save('both');
  const timer = setInterval(() => session.autosaver?.saveIfDue(), CHECK_MS);
  beforeClose.add(storeAll);
  return () => {
    clearInterval(timer);
    beforeClose.delete(storeAll);
    attempt(storeAll());
  };
}

export async function saveAs<G extends Game>({ recorder, autosaver }: Session<G>, name: string): Promise<void> {
  if (!recorder) return;
  const recording = recorder.recording();
  await Promise.all([
    trackStore(call('putRecording', { shelf: 'saves', name, recording })),
    autosaver?.save('autosave'),
  ]);
}
