import { klona } from 'klona/json';
import * as v from 'valibot';
import { LIMITS } from '../formats/limits.ts';
import { jsonPieces } from '../json-pieces.ts';
import type { GameFactory } from './definition.ts';
import type { CommandOf, Game, GameRunner, RefusalOf, SnapshotOf } from './game.ts';
import { seatOf, stageLabel, type About, type Position, type Recording, type Snapshot } from './recording.ts';

const SNAPSHOT_EVERY_MS = 30_000;
/** Past either of these, every other snapshot is dropped. The rest of the file has the other half of its limit. */
export const MOST_SNAPSHOTS = 48;
const SNAPSHOT_BYTES = LIMITS.recordingBytes / 2;
/** In characters of a snapshot's JSON. */
const MEASURED_A_TICK = 500_000;

type History = Pick<Recording, 'commands' | 'marks' | 'snapshots'>;

/** Plays a game, and keeps all that is needed to play it again. */
export class Recorder<G extends Game> implements GameRunner<G> {
  private readonly history: History;
  private interval: number;
  /** Set from when a snapshot is taken until the history is within its limits again. */
  private limiting: Iterator<void> | undefined;
  private readonly sizes = new WeakMap<Snapshot, number>();

  /** `earlier` is what led up to the game's present state. */
  constructor(
    readonly game: G,
    readonly about: About,
    earlier?: History,
  ) {
    this.history = earlier
      ? { commands: [...earlier.commands], marks: [...earlier.marks], snapshots: [...earlier.snapshots] }
      : { commands: [], marks: [], snapshots: [{ tick: game.tick, commands: 0, state: game.snapshot() }] };
    this.interval = Math.ceil(SNAPSHOT_EVERY_MS / game.tickMs);
  }

  /** Goes on from the end of a recording. */
  static resume<G extends Game>(definition: GameFactory<G>, recording: Recording): Recorder<G> {
    return new Recorder(gameAt(definition, recording, recording.end), recording.about, recording);
  }

  get position(): Position {
    return { tick: this.game.tick, commands: this.history.commands.length };
  }

  /** Those that were given after the first `count`. */
  commandsAfter(count: number): Recording['commands'] {
    return this.history.commands.slice(count);
  }

  hasCommand(test: (command: CommandOf<G>, seat: number) => boolean): boolean {
    return this.history.commands.some(([, command, seat]) => test(command, seat));
  }

  apply(seat: number, command: CommandOf<G>): RefusalOf<G> | null {
    const { game } = this;
    return this.marking(() => {
      const refusal = game.apply(seat, command);
      // Parsing makes a copy, without any keys that the game does not know.
      if (refusal === null) this.history.commands.push([game.tick, v.parse(game.commandSchema, command), seat]);
      return refusal as RefusalOf<G> | null;
    });
  }

  step(): void {
    this.advanceLimiting();
    this.marking(() => this.game.step());
    if (this.game.tick - (this.history.snapshots.at(-1)?.tick ?? 0) < this.interval) return;
    this.finishLimiting();
    this.history.snapshots.push(this.snapshot());
    this.limiting = this.keepWithinLimits();
  }

  recording(): Recording {
    this.finishLimiting();
    const { setup, tick, tickMs } = this.game;
    const seat = seatOf(this.about);
    const [outcome, score] = [this.game.outcomeFor(seat), this.game.scoreFor(seat)];
    const { commands, marks, snapshots } = this.history;
    const standing = { outcome, score, stage: stageLabel(this.game.stage), seconds: (tick * tickMs) / 1000 };
    return {
      about: this.about,
      standing,
      setup,
      commands: [...commands],
      marks: [...marks],
      snapshots: [...snapshots],
      end: this.snapshot(),
    };
  }

  private snapshot(): Snapshot {
    return { ...this.position, state: this.game.snapshot() };
  }

  private marking<T>(act: () => T): T {
    const [before, stage] = [this.position, this.game.stage.number];
    const result = act();
    if (this.game.stage.number !== stage) this.history.marks.push({ ...before, label: stageLabel(this.game.stage) });
    return result;
  }

  private advanceLimiting(): void {
    if (this.limiting?.next().done) this.limiting = undefined;
  }

  private finishLimiting(): void {
    while (this.limiting) this.advanceLimiting();
  }

  /** Measuring a large snapshot takes longer than a tick may, so it is done a part in each tick. */
  private *keepWithinLimits(): Iterator<void> {
    for (const snapshot of this.history.snapshots.filter((each) => !this.sizes.has(each))) {
      let size = 0;
      for (const { length } of jsonPieces(snapshot)) {
        if (Math.floor((size + length) / MEASURED_A_TICK) > Math.floor(size / MEASURED_A_TICK)) yield;
        size += length;
      }
      this.sizes.set(snapshot, size);
    }
    while (this.history.snapshots.length > 1 && this.isOverfull()) this.thin();
  }

  private isOverfull(): boolean {
    const { snapshots } = this.history;
    return (
      snapshots.length > MOST_SNAPSHOTS ||
      snapshots.reduce((sum, snapshot) => sum + (this.sizes.get(snapshot) ?? 0), 0) > SNAPSHOT_BYTES
    );
  }

  private thin(): void {
    const [first, ...rest] = this.history.snapshots;
    this.history.snapshots = [first, ...rest.filter((_, index) => index % 2 === 1)];
    this.interval *= 2;
  }
}

/** The parts of a recording were checked against its game's schemas when it was read. */
export function gameAt<G extends Game>(definition: GameFactory<G>, { setup }: Recording, { state }: Snapshot): G {
  const stored = state as SnapshotOf<G>;
  return definition.create(setup as G['setup'], definition.copyState?.(stored) ?? klona(stored));
}
