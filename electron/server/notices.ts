import type { Log } from '../store/log.ts';
import type { ChangeFeed } from './change-feed.ts';

/** Messages for the player, held until a renderer is there to show them. */
export class Notices {
  private readonly waiting = new Set<string>();
  private readonly withdrawn = new Set<string>();

  constructor(
    private readonly log: Log,
    private readonly changes: ChangeFeed,
  ) {}

  add(message: string): void {
    this.log.write(message);
    this.withdrawn.delete(message);
    this.waiting.add(message);
    this.changes.publish('notices');
  }

  withdraw(message: string): void {
    this.waiting.delete(message);
    this.withdrawn.add(message);
    this.changes.publish('notices');
  }

  take(): string[] {
    return drain(this.waiting);
  }

  takeWithdrawn(): string[] {
    return drain(this.withdrawn);
  }
}

function drain(messages: Set<string>): string[] {
  const taken = [...messages];
  messages.clear();
  return taken;
}
