import { signal, type Signal } from '@preact/signals';
import type { Engine, Game } from '../../core/play/game.ts';
import { Playback } from '../../core/play/playback.ts';
import { Recorder } from '../../core/play/recorder.ts';
import type { About, Position, Recording } from '../../core/play/recording.ts';
import type { RecordEntry } from '../../core/play/records.ts';
import { call } from '../host/api.ts';
import { beforeClose } from '../host/connection.ts';
import { records } from '../host/store.ts';
import { attempt, reportError } from '../host/toasts.ts';
import { Match } from './match.ts';

/** A stored game, to be played on or watched. */
export interface Opening {
  recording: Recording;
  watching: boolean;
}

/** What a run has achieved so far; null while there is nothing to put on record. */
export type Judge<G> = (game: G) => Pick<RecordEntry, 'reached' | 'medal'> | null;

const AUTOSAVE_MS = 30_000;
/** A game so large that it is slow to store waits longer, and spends at most this share of its time on that. */
const MOST_TIME_SAVING = 0.02;
const CHECK_MS = 250;
export const AUTOSAVE_PREFIX = 'Autosave of ';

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

  private saved = { at: performance.now(), moment: '', stage: '' };
  private saveEveryMs = AUTOSAVE_MS;
  private hasFailed = false;

  constructor(
    private readonly engine: Engine<G>,
    start: { game: G; about: About } | Opening,
    private readonly judge: Judge<G>,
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
    this.noteSaved();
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

  /** Saves from now on. The function that it returns stores everything a last time, and stops. */
  keep(): () => void {
    const storeAll = (): Promise<void> => this.store(true);
    const timer = setInterval(() => this.saveIfDue(), CHECK_MS);
    beforeClose.add(storeAll);
    return () => {
      clearInterval(timer);
      beforeClose.delete(storeAll);
      attempt(storeAll());
    };
  }

  async saveAs(name: string): Promise<void> {
    if (this.recorder) await call('putRecording', { shelf: 'saves', name, recording: this.recorder.recording() });
  }

  rewind(to: Position): void {
    if (!this.recorder) return;
    // The future that is being left stays as a replay of its own.
    attempt(this.store(true));
    const past = new Playback(this.engine, this.recorder.recording());
    past.seek(to);
    this.switchTo(past.branch(newRunId()));
    this.match.paused.value = true;
  }

  seek(tick: number): void {
    const { playback } = this;
    if (!playback) return;
    playback.seek(tick >= playback.recording.end.tick ? playback.recording.end : { tick, commands: 0 });
    this.switchTo(playback);
  }

  takeOver(): void {
    if (!this.playback) return;
    this.switchTo(this.playback.branch(newRunId()));
    this.match.paused.value = true;
  }

  /** Goes on with a game whose setup has changed. What came before cannot be replayed under it, so a new recording starts. */
  restartRecording(game: G): void {
    attempt(this.store(true));
    this.switchTo(new Recorder(game, { ...this.about, id: newRunId() }));
  }

  private switchTo(driver: Recorder<G> | Playback<G>): void {
    this.source.value = driver;
    this.match.replace(driver);
  }

  private standing(): { moment: string; stage: string } {
    const { stage, outcome } = this.match.game;
    return { moment: JSON.stringify([this.about.id, this.recorder?.position]), stage: `${stage.number} ${outcome}` };
  }

  private noteSaved(): void {
    this.saved = { at: performance.now(), ...this.standing() };
  }

  private saveIfDue(): void {
    const { moment, stage } = this.standing();
    const now = performance.now();
    if (moment === this.saved.moment || (stage === this.saved.stage && now - this.saved.at < this.saveEveryMs)) return;
    this.store(this.match.game.outcome !== 'playing').then(
      () => {
        this.hasFailed = false;
        this.saveEveryMs = Math.max(AUTOSAVE_MS, (performance.now() - now) / MOST_TIME_SAVING);
      },
      (error: unknown) => {
        // A full disk is said once, not at every wave.
        if (!this.hasFailed) reportError(error);
        this.hasFailed = true;
      },
    );
  }

  private async store(withReplay: boolean): Promise<void> {
    const { recorder, about } = this;
    this.noteSaved();
    // A game in which nothing has been done must not take the place of an autosave that matters.
    if (!recorder || (recorder.position.commands === 0 && !about.rewound)) return;
    const [recording, { score }] = [recorder.recording(), recorder.game];
    const achieved = withReplay && this.judge(recorder.game);
    await Promise.all([
      call('putRecording', { shelf: 'saves', name: AUTOSAVE_PREFIX + about.record.game, recording }),
      withReplay && call('putRecording', { shelf: 'replays', name: about.id, recording }),
      achieved &&
        call('addRecord', { ...about.record, ...achieved, score, rewound: about.rewound }).then(
          (all) => (records.value = all),
        ),
    ]);
  }
}
