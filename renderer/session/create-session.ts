import type { Game } from '../../core/play/game.ts';
import { Playback } from '../../core/play/playback.ts';
import { Recorder } from '../../core/play/recorder.ts';
import { seatOf, type About, type Recording } from '../../core/play/recording.ts';
import { Autosaver } from './autosaver.ts';
import { Session, type SessionRules } from './session.ts';
import { LocalSource, ReplaySource } from './turn-source.ts';

/** What a lobby's choices come to. The seed in its setup is replaced when the game starts. */
export interface NewGame<G extends Game = Game> {
  setup: G['setup'];
  title: string;
  record: About['record'];
  background?: About['background'];
  match?: About['match'];
  mod?: About['mod'];
  /** The background of a map that is not installed. It is shown, but not stored. */
  draftBackground?: Blob | null | undefined;
}

/** A recording, to be played on or watched. */
export interface LoadedGame {
  recording: Recording;
  isReplay: boolean;
}

function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function newRecordingId(): string {
  return `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')} ${newSeed().toString(36)}`;
}

function aboutOf({ title, record, background = null, mod, match }: NewGame): About {
  return {
    id: newRecordingId(),
    title,
    record,
    rewound: false,
    background,
    ...(mod && { mod }),
    ...(match && { match }),
  };
}

export function newSession<G extends Game>(rules: SessionRules<G>, newGame: NewGame<G>): Session<G> {
  const game = rules.definition.create({ ...newGame.setup, seed: newSeed() });
  return localSession(rules, new Recorder(game, aboutOf(newGame)), 'new');
}

/** A save opens paused, and a replay playing. */
export function loadSession<G extends Game>(rules: SessionRules<G>, { recording, isReplay }: LoadedGame): Session<G> {
  if (isReplay) return new Session(rules, new ReplaySource(new Playback(rules.definition, recording)));
  const session = localSession(rules, Recorder.resume(rules.definition, recording), 'loaded');
  session.paused.value = true;
  return session;
}

function localSession<G extends Game>(
  rules: SessionRules<G>,
  recorder: Recorder<G>,
  origin: 'new' | 'loaded',
): Session<G> {
  const seat = seatOf(recorder.about);
  const autosaver = new Autosaver(recorder, rules, seat, origin);
  return new Session(rules, new LocalSource(rules.definition, recorder), seat, autosaver);
}
