import { hashOf } from '../../core/play/hash.ts';
import { IMPORTED_PREFIX, type Recording } from '../../core/play/recording.ts';
import { readRecording } from './formats.ts';
import type { RecordingStore } from './recording-store.ts';

export type ReplaySummary = Pick<Recording, 'about' | 'standing'>;

/** Checks a replay's file. Throws a `UserError` if it cannot be played. */
export function summariseReplay(bytes: Uint8Array): ReplaySummary {
  const { about, standing } = readRecording(bytes);
  return { about, standing };
}

/** Returns the name that it is stored under, which can never be that of one of the player's own. */
export async function importReplay(bytes: Uint8Array, replays: RecordingStore): Promise<string> {
  const recording = readRecording(bytes);
  const name = IMPORTED_PREFIX + hashOf(recording.end);
  await replays.write(name, asTrial(recording));
  return name;
}

/** Else taking over the last second of somebody's win would earn its stars, and open the missions after it. */
function asTrial(recording: Recording): Recording {
  const { about } = recording;
  if (!about.mod?.mission) return recording;
  return { ...recording, about: { ...about, mod: { ...about.mod, mission: { ...about.mod.mission, isTrial: true } } } };
}
