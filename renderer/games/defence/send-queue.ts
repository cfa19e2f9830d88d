import { signal } from '@preact/signals';
import type { DefenceCommand } from '../../../core/games/defence/commands.ts';

export type Send = Extract<DefenceCommand, { type: 'send' }>;

/** Creeps leave one at a time. Further send commands, and those given in a pause, wait here. */
export class SendQueue {
  readonly waiting = signal<readonly Send[]>([]);

  countOf(kind: number): number {
    return this.waiting.value.filter((send) => send.kind === kind).length;
  }

  add(send: Send): void {
    this.waiting.value = [...this.waiting.value, send];
  }

  take(): Send | undefined {
    const [first, ...rest] = this.waiting.peek();
    if (first) this.waiting.value = rest;
    return first;
  }
}
