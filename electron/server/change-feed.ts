import type { Changes, Topic } from '../../core/api.ts';

/** A poll ends by itself, because a request's abort signal cannot be counted on under a custom scheme. */
const POLL_TIMEOUT_MS = 20_000;

/** Tells the renderer what has changed since its cursor. */
export class ChangeFeed {
  private latest = 0;
  private readonly changedAt = new Map<Topic, number>();
  private readonly waiting = new Set<() => void>();

  get cursor(): number {
    return this.latest;
  }

  publish(topic: Topic): void {
    this.changedAt.set(topic, ++this.latest);
    this.release();
  }

  async after(cursor: number): Promise<Changes> {
    if (cursor >= this.latest) {
      await new Promise<void>((resolve) => {
        const wake = (): void => {
          clearTimeout(timer);
          this.waiting.delete(wake);
          resolve();
        };
        const timer = setTimeout(wake, POLL_TIMEOUT_MS);
        this.waiting.add(wake);
      });
    }
    return { cursor: this.latest, topics: [...this.changedAt].filter(([, at]) => at > cursor).map(([topic]) => topic) };
  }

  /** Answers every open poll. */
  release(): void {
    for (const wake of this.waiting) wake();
  }
}
