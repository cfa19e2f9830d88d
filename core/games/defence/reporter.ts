import { elementAt } from '../../element-at.ts';
import type { Reporter } from '../../play/definition.ts';
import type { Defence } from './defence.ts';
import type { DefenceEvent } from './events.ts';
import type { WaveResult } from './state.ts';

export interface Spawn {
  time: number;
  hp: number;
}

export interface WaveReport extends WaveResult {
  /** On the seat's board, by anyone. */
  kills: number;
  spawns?: Spawn[];
}

/** One seat's waves. With `trace`, it also lists every creep that came on to any board. */
export class WaveReporter implements Reporter<Defence> {
  private readonly spawns: Spawn[][] = [];
  /** Counted from events, because the saves of earlier versions have no such figure to go on from. */
  private readonly kills: number[] = [];

  constructor(
    private readonly seat: number,
    private readonly trace = false,
  ) {}

  onEvent({ state, seats }: Defence, event: DefenceEvent): void {
    if (event.type === 'killed' && event.board === seats[this.seat]?.board.index)
      this.kills[event.wave - 1] = (this.kills[event.wave - 1] ?? 0) + 1;
    if (this.trace && event.type === 'spawned')
      (this.spawns[state.wave - 1] ??= []).push({ time: event.time, hp: event.health });
  }

  details({ seats }: Defence): { waves: WaveReport[] } {
    const { waves } = elementAt(seats, this.seat).tally;
    return {
      waves: waves.map((wave, index) => ({
        ...wave,
        kills: this.kills[index] ?? 0,
        ...(this.trace && { spawns: this.spawns[index] ?? [] }),
      })),
    };
  }
}
