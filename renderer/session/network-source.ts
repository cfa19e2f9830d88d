import { signal } from '@preact/signals';
import type { DefenceCommand } from '../../core/games/defence/commands.ts';
import type { Defence } from '../../core/games/defence/defence.ts';
import { TICKS_PER_SECOND } from '../../core/games/defence/quantities.ts';
import type { Replica } from '../../core/network/replica.ts';
import type { RoomClient } from '../../core/network/room-client.ts';
import type { About } from '../../core/play/recording.ts';
import type { OnAnswer, TurnSource } from './turn-source.ts';

/** This much of a backlog is kept in hand, so that uneven turns still play evenly. */
const BUFFER_SECONDS = 0.1;
/** Each second of backlog beyond that adds this much to the speed, up to a limit. */
const [CATCH_UP_PER_SECOND, MOST_CATCH_UP] = [1.5, 8];
/** With more than this, a snapshot is quicker than playing. */
const SKIP_SECONDS = 15;

/** The turns of a network match. A repair or a skip makes a new replica, and with it a new source. */
export class NetworkSource implements TurnSource<Defence> {
  readonly game: Defence;
  readonly about: About;
  readonly clockSpeed = signal(1);

  constructor(
    private readonly client: RoomClient,
    readonly replica: Replica,
    private readonly afterTurn: () => void,
  ) {
    this.game = replica.game;
    this.about = replica.recorder.about;
  }

  /** After the end, time goes on so that the last explosions fade. */
  get isTurnReady(): boolean {
    return this.replica.backlog > 0 || this.replica.isFinished;
  }

  get pending(): DefenceCommand[] {
    return this.client.pending;
  }

  isOnlyWatched(seat: number): boolean {
    return seat !== this.replica.seat;
  }

  playTurn(): void {
    this.client.step();
    this.afterTurn();
  }

  submit(_seat: number, command: DefenceCommand, onAnswer?: OnAnswer<Defence>): void {
    this.client.order(command, onAnswer);
  }

  /** To be called as turns arrive. */
  adjustSpeed(): void {
    const { backlog, isFinished } = this.replica;
    const { pace, serverSpeed } = this.client.room?.match ?? {};
    const speed = isFinished ? 1 : (pace?.speed ?? 1) * (serverSpeed ?? 1);
    const lateSeconds = Math.max(0, backlog / TICKS_PER_SECOND / speed - BUFFER_SECONDS);
    if (lateSeconds > SKIP_SECONDS && this.client.isOnline) this.client.skipAhead();
    const isStill = pace?.isPaused && backlog === 0 && !isFinished;
    this.clockSpeed.value = isStill ? 0 : speed * Math.min(MOST_CATCH_UP, 1 + lateSeconds * CATCH_UP_PER_SECOND);
  }
}
