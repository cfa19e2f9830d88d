import { dequal } from 'dequal/lite';
import type { GameFactory } from './definition.ts';
import type { CommonRefusal, Game, GameRunner } from './game.ts';
import { gameAt, Recorder } from './recorder.ts';
import { compare, type Position, type Recording, type Snapshot } from './recording.ts';

/**
 * Plays a recording again. If the rules have changed since, the game may differ from what was recorded. It is then
 * reloaded from each snapshot that it fails to match, so the replay still reaches its true end.
 */
export class Playback<G extends Game> implements GameRunner<G> {
  game: G;
  /** The ticks at which it had to be reloaded. */
  readonly resynchronised = new Set<number>();
  private readonly snapshots: Snapshot[];
  private given = 0;
  /** The index of the next snapshot to be reached. */
  private ahead = 1;

  constructor(
    private readonly definition: GameFactory<G>,
    readonly recording: Recording,
  ) {
    this.snapshots = [...recording.snapshots, recording.end];
    this.game = gameAt(definition, recording, recording.snapshots[0]);
    this.given = recording.snapshots[0].commands;
  }

  get isOver(): boolean {
    return this.ahead >= this.snapshots.length;
  }

  private get position(): Position {
    return { tick: this.game.tick, commands: this.given };
  }

  apply(): CommonRefusal {
    return { code: 'replay' };
  }

  /** One tick, with the commands that were given before it. */
  step(): void {
    const { tick } = this.game;
    while (!this.isOver && this.game.tick === tick) this.advance();
  }

  /** Goes to the last snapshot before a moment, and plays on for at most `mostTicks`. Returns whether it got there. */
  seek(target: Position, mostTicks = Infinity): boolean {
    const index = Math.max(
      0,
      this.snapshots.findLastIndex((snapshot) => compare(snapshot, target) <= 0),
    );
    const [nearest, here] = [this.snapshots[index], this.position];
    if (nearest && (compare(here, target) > 0 || compare(here, nearest) < 0)) this.jumpTo(nearest, index);
    const lastTick = this.game.tick + mostTicks;
    while (!this.isOver && this.game.tick < lastTick && compare(this.position, target) < 0) {
      this.advance();
      this.game.takeEvents();
    }
    return this.isOver || compare(this.position, target) >= 0;
  }

  /** A new run that shares this one's past up to the present moment. */
  branch(id: string): Recorder<G> {
    const {
      about,
      commands,
      marks,
      snapshots: [first, ...later],
    } = this.recording;
    const here = this.position;
    return new Recorder(
      gameAt(this.definition, this.recording, { ...here, state: this.game.snapshot() }),
      { ...about, id, rewound: true },
      {
        commands: commands.slice(0, here.commands),
        marks: marks.filter((mark) => compare(mark, here) < 0),
        snapshots: [first, ...later.filter((snapshot) => compare(snapshot, here) <= 0)],
      },
    );
  }

  /** The smallest move: a check against a snapshot, a command or a tick. */
  private advance(): void {
    const next = this.snapshots[this.ahead];
    const command = this.recording.commands[this.given];
    if (!next) return;
    if (compare(this.position, next) >= 0) {
      if (dequal(this.game.snapshot(), next.state)) this.ahead++;
      else this.resynchronise(next);
    } else if (command && command[0] <= this.game.tick) {
      this.game.apply(command[2], command[1]);
      this.given++;
    } else if (!this.game.isOver) {
      this.game.step();
    } else {
      // Under today's rules the game ended sooner than it did.
      this.resynchronise(next);
    }
  }

  private resynchronise(snapshot: Snapshot): void {
    this.resynchronised.add(snapshot.tick);
    this.jumpTo(snapshot, this.ahead);
  }

  private jumpTo(snapshot: Snapshot, index: number): void {
    this.game = gameAt(this.definition, this.recording, snapshot);
    [this.given, this.ahead] = [snapshot.commands, index + 1];
  }
}
