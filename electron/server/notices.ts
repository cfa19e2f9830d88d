import type { Log } from '../store/log.ts';
import type { ChangeFeed } from './change-feed.ts';

/** Messages for the player, held until a renderer is there to show them. */
export class Notices {
  private readonly waiting = new Set<string>();

  constructor(
    private readonly log: Log,
    private readonly changes: ChangeFeed,
  ) {}

  add(message: string): void {
    this.log.write(message);
    this.waiting.add(message);
    this.changes.publish('notices');
  }

  take(): string[] {
    const messages = [...this.waiting];
    this.waiting.clear();
    return messages;
  }
}
