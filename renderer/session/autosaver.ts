import pLimit from 'p-limit';
import type { RequestOf } from '../../core/api.ts';
import { starsOfMedal } from '../../core/mods/progress.ts';
import { type CommandOf, type Game } from '../../core/play/game.ts';
import type { Recorder } from '../../core/play/recorder.ts';
import { compare, type About, type Position, type Recording, type Snapshot } from '../../core/play/recording.ts';
import type { Medal } from '../../core/play/records.ts';
import { withoutSentStates } from '../../core/play/snapshot-cache.ts';
import { call } from '../host/api.ts';
import { nextTask, SLICE_MS } from '../host/slices.ts';
import { changeProgress } from '../host/store.ts';
import { reportError } from '../host/toasts.ts';
import { storeInOrder, trackStore } from '../host/unsaved.ts';

type Destination = RequestOf<'storeRun'>['to'];

const AUTOSAVE_MS = 30_000;
/** A game so large that it is slow to store waits longer, and spends at most this share of its time on that. */
const MOST_TIME_SAVING = 0.02;

async function recordWin({ mod }: About, medal: Medal): Promise<void> {
  if (!mod?.mission || mod.mission.isTrial) return;
  const { id: mission, isChallenge, difficulty } = mod.mission;
  await changeProgress({ key: mod.key, win: { mission, isChallenge, difficulty, stars: starsOfMedal(medal) } });
}

/** Stores one game as it is played: its autosave, its replay, its record and the progress that it earns. */
export class Autosaver<G extends Game> {
  /** The host gives the recording a new id if another window has stored it meanwhile. */
  private id: string;
  private readonly opened: Position;
  private stored: Position | null;
  private readonly sender = crypto.randomUUID();
  private sent: readonly Snapshot[] = [];
  private readonly enqueue = pLimit(1);
  private last: { at: number; position: Position; stage: string; to: Destination };
  private intervalMs = AUTOSAVE_MS;
  private hasFailed = false;

  /** A `loaded` game is not stored again until it has changed. */
  constructor(
    private readonly recorder: Recorder<G>,
    private readonly rules: { isPlayerMove?(command: CommandOf<G>): boolean },
    private readonly seat: number,
    private readonly origin: 'new' | 'loaded',
  ) {
    this.id = recorder.about.id;
    this.opened = recorder.position;
    this.stored = origin === 'loaded' ? this.opened : null;
    this.last = { at: performance.now(), position: this.opened, stage: this.stage, to: 'autosave' };
  }

  /** Whether the player has done anything that leaving would interrupt. */
  get hasProgress(): boolean {
    const { recorder, rules } = this;
    return (
      recorder.about.rewound ||
      recorder.hasCommand((command, seat) => seat === this.seat && (rules.isPlayerMove?.(command) ?? true))
    );
  }

  saveIfDue(): void {
    const now = performance.now();
    const isDue = this.stage !== this.last.stage || now - this.last.at >= this.intervalMs;
    if (!isDue || compare(this.recorder.position, this.last.position) === 0) return;
    this.save(this.recorder.game.isOver ? 'both' : 'autosave').then(
      () => {
        this.hasFailed = false;
        this.intervalMs = Math.max(AUTOSAVE_MS, (performance.now() - now) / MOST_TIME_SAVING);
      },
      (error: unknown) => {
        // A full disk is reported once, not at every wave.
        if (!this.hasFailed) reportError(error);
        this.hasFailed = true;
      },
    );
  }

  async save(to: Destination): Promise<void> {
    const { recorder } = this;
    const { position, game, about } = recorder;
    const isStored = compare(position, this.last.position) === 0 && to === this.last.to && !this.hasFailed;
    this.last = { at: performance.now(), position, stage: this.stage, to };
    const isUnchanged = this.origin === 'loaded' && compare(position, this.opened) === 0;
    const isWorthSaving = this.hasProgress || game.isOver;
    // With nothing to add, it still waits for the saves that are under way.
    if (isStored || isUnchanged || !isWorthSaving) return this.enqueue(() => undefined);

    const started = performance.now();
    const recording = recorder.recording();
    const isSliceOver = performance.now() - started > SLICE_MS;
    const achieved = to !== 'autosave' && game.achievementFor(this.seat);
    const record = achieved && { ...about.record, ...achieved, rewound: about.rewound };
    const storing = this.enqueue(async () => {
      if (isSliceOver) await nextTask();
      this.id = await this.store({ ...recording, about: { ...about, id: this.id } }, to);
      this.stored = position;
    });
    await Promise.all([
      trackStore(storing),
      record && storeInOrder(() => call('addRecord', record)),
      achieved && achieved.medal && recordWin(about, achieved.medal),
    ]);
  }

  /** Returns the run's id. */
  private async store(recording: Recording, to: Destination): Promise<string> {
    const request = { previous: this.stored, to, sender: this.sender };
    const id =
      (await call('storeRun', { ...request, recording: withoutSentStates(recording, this.sent) })) ??
      (await call('storeRun', { ...request, recording }));
    this.sent = recording.snapshots;
    return id as string;
  }

  private get stage(): string {
    const { stage, isOver } = this.recorder.game;
    return `${stage.number} ${isOver}`;
  }
}
