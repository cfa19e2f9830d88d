import { signal, type Signal } from '@preact/signals';
import type { GameFactory } from '../../core/play/definition.ts';
import type { Game } from '../../core/play/game.ts';
import { Playback } from '../../core/play/playback.ts';
import { gameAt, Recorder } from '../../core/play/recorder.ts';
import type { About, Position, Recording } from '../../core/play/recording.ts';
import { rewindPoints, type RewindPoint } from '../../core/play/rewind.ts';
import { call } from '../host/api.ts';
import { beforeClose } from '../host/connection.ts';
import { attempt } from '../host/toasts.ts';
import { Autosaver, type SaveRules } from './autosaver.ts';
import { Match } from './match.ts';

/** A stored game, to be played on or watched. */
export interface Opening {
  recording: Recording;
  watching: boolean;
}

const CHECK_MS = 250;
/** The window waits for a seek, so in a replay that is days long the slider stops short. */
const MOST_SEEK_TICKS = 50_000;

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function newRunId(): string {
  return `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')} ${newSeed().toString(36)}`;
}

/** A match with its memory: autosaves, its replay, its record, and ways back into its past. It serves every game. */
export class Session<G extends Game> {
  readonly match: Match<G>;
  private readonly source: Signal<Recorder<G> | Playback<G>>;
  private autosaver: Autosaver<G> | undefined;

  constructor(
    private readonly engine: GameFactory<G>,
    start: { game: G; about: About } | Opening,
    private readonly saveRules: SaveRules<G>,
  ) {
    const driver =
      'game' in start
        ? new Recorder(start.game, start.about)
        : start.watching
          ? new Playback(engine, start.recording)
          : Recorder.resume(engine, start.recording);
    this.source = signal<Recorder<G> | Playback<G>>(driver);
    this.match = new Match(driver);
    this.match.paused.value = 'recording' in start && !start.watching;
    if (driver instanceof Recorder)
      this.autosaver = new Autosaver(driver, saveRules, 'game' in start ? 'new' : 'loaded');
  }

  get playback(): Playback<G> | undefined {
    return this.source.value instanceof Playback ? this.source.value : undefined;
  }

  get recorder(): Recorder<G> | undefined {
    return this.source.value instanceof Recorder ? this.source.value : undefined;
  }

  get about(): About {
    const source = this.source.value;
    return source instanceof Playback ? source.recording.about : source.about;
  }

  /** Whether there is an unfinished run that a restart would leave behind. */
  get hasProgress(): boolean {
    return !this.match.game.isOver && (this.autosaver?.hasProgress ?? false);
  }

  /** Saves from now on. The function that it returns stores everything a last time, and stops. */
  keep(): () => void {
    const storeAll = async (): Promise<void> => this.autosaver?.save('both');
    const timer = setInterval(() => this.autosaver?.saveIfDue(), CHECK_MS);
    beforeClose.add(storeAll);
    return () => {
      clearInterval(timer);
      beforeClose.delete(storeAll);
      attempt(storeAll());
    };
  }

  async saveAs(name: string): Promise<void> {
    if (!this.recorder) return;
    const recording = this.recorder.recording();
    await Promise.all([call('putRecording', { shelf: 'saves', name, recording }), this.autosaver?.save('autosave')]);
  }

  rewindPoints(): RewindPoint[] {
    const recording = this.recorder?.recording();
    return recording ? rewindPoints(recording, gameAt(this.engine, recording, recording.snapshots[0]).stage) : [];
  }

  rewind(to: Position): void {
    if (!this.recorder) return;
    const past = new Playback(this.engine, this.recorder.recording());
    past.seek(to);
    this.continueAs(past.branch(newRunId()));
    this.match.paused.value = true;
  }

  seek(tick: number): void {
    const { playback } = this;
    if (!playback) return;
    playback.seek(
      tick >= playback.recording.end.tick ? playback.recording.end : { tick, commands: 0 },
      MOST_SEEK_TICKS,
    );
    this.match.replace(playback);
  }

  takeOver(): void {
    if (!this.playback) return;
    this.continueAs(this.playback.branch(newRunId()));
    this.match.paused.value = true;
  }

  /** Goes on with a game whose setup has changed. What came before cannot be replayed under it, so a new recording starts. */
  restartRecording(game: G): void {
    this.continueAs(new Recorder(game, { ...this.about, id: newRunId() }));
  }

  /** The run that is left behind stays as a replay, and the new one takes its place among the autosaves. */
  private continueAs(recorder: Recorder<G>): void {
    const [left, taken] = [this.autosaver, new Autosaver(recorder, this.saveRules, 'new')];
    attempt(Promise.all([taken.save('both'), left?.save('replay')]));
    this.autosaver = taken;
    this.source.value = recorder;
    this.match.replace(recorder);
  }
}
