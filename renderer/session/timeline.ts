import type { Game } from '../../core/play/game.ts';
import { Playback } from '../../core/play/playback.ts';
import { gameAt, Recorder } from '../../core/play/recorder.ts';
import type { Position } from '../../core/play/recording.ts';
import { rewindPoints, type RewindPoint } from '../../core/play/rewind.ts';
import { attempt } from '../host/toasts.ts';
import { Autosaver } from './autosaver.ts';
import { newRecordingId } from './create-session.ts';
import { Seek } from './seek.ts';
import type { Session } from './session.ts';
import { LocalSource } from './turn-source.ts';

export function rewindPointsOf<G extends Game>({ recorder, rules }: Session<G>): RewindPoint[] {
  const recording = recorder?.recording();
  return recording ? rewindPoints(recording, gameAt(rules.definition, recording, recording.snapshots[0]).stage) : [];
}

export function rewind<G extends Game>(session: Session<G>, to: Position, onDone?: () => void): void {
  if (!session.recorder) return;
  const past = new Playback(session.rules.definition, session.recorder.recording());
  startSeek(session, past, to, (hasArrived) => {
    if (!hasArrived) return;
    continueWith(session, past.branch(newRecordingId()));
    session.paused.value = true;
    onDone?.();
  });
}

export function seek<G extends Game>(session: Session<G>, tick: number): void {
  const { playback } = session;
  if (!playback) return;
  const { end } = playback.recording;
  startSeek(session, playback, tick >= end.tick ? end : { tick, commands: 0 }, () => session.switchTo(session.source));
}

function startSeek<G extends Game>(
  session: Session<G>,
  playback: Playback<G>,
  target: Position,
  afterSlice: (hasArrived: boolean) => void,
): void {
  session.stopSeeking();
  const seeking = new Seek(playback, target, (hasArrived) => {
    if (hasArrived) session.stopSeeking();
    afterSlice(hasArrived);
  });
  session.seeking.value = seeking;
  seeking.run();
}

/** Plays on from the present moment of a replay. */
export function takeOver<G extends Game>(session: Session<G>): void {
  if (!session.playback) return;
  continueWith(session, session.playback.branch(newRecordingId()));
  session.paused.value = true;
}

/** Goes on with a game whose setup has changed. What came before cannot be replayed under it, so a new recording starts. */
export function replaceGame<G extends Game>(session: Session<G>, game: G): void {
  continueWith(session, new Recorder(game, { ...session.about, id: newRecordingId() }));
}

/** The old recording stays as a replay, and the new one takes its place among the autosaves. */
function continueWith<G extends Game>(session: Session<G>, recorder: Recorder<G>): void {
  const autosaver = new Autosaver(recorder, session.rules, session.seat, 'new');
  attempt(Promise.all([autosaver.save('both'), session.autosaver?.save('replay')]));
  session.switchTo(new LocalSource(session.rules.definition, recorder), autosaver);
}
