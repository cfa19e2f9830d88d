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
  spawns?: Spawn[];
}

/** One seat's waves. With `trace`, it also lists every creep that came on to any board. */
export class WaveReporter implements Reporter<Defence> {
  private readonly spawns: Spawn[][] = [];

  constructor(
    private readonly seat: number,
    private readonly trace = false,
  ) {}

  onEvent({ state }: Defence, event: DefenceEvent): void {
    if (this.trace && event.type === 'spawned')
      (this.spawns[state.wave - 1] ??= []).push({ time: event.time, hp: event.health });
  }

  details({ seats }: Defence): { waves: WaveReport[] } {
    const { waves } = elementAt(seats, this.seat).tally;
    return {
      waves: waves.map((wave, index) => ({ ...wave, ...(this.trace && { spawns: this.spawns[index] ?? [] }) })),
    };
  }
}
