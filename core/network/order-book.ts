import type { Defence } from '../games/defence/defence.ts';
import type { RefusalOf } from '../play/game.ts';
import { RATES } from './limits.ts';

type Answer = RefusalOf<Defence> | null;

/** More than a member has on their way when a connection breaks. */
const ANSWERS_KEPT = 2 * RATES.orders.burst;

/** The server's answers to one member's latest orders. A client cannot know which of them arrived before a cut. */
export class OrderBook {
  lastId: number | undefined;
  private readonly answers = new Map<number, Answer>();

  /** Carries out a new order. One that comes again gets the answer that it had. */
  answer(id: number, carryOut: () => Answer): Answer {
    const { answers } = this;
    if (this.lastId === undefined || id > this.lastId) {
      this.lastId = id;
      answers.set(id, carryOut());
      const [oldest = id] = answers.keys();
      if (answers.size > ANSWERS_KEPT) answers.delete(oldest);
    }
    const answer = answers.get(id);
    return answer === undefined ? { code: 'offline' } : answer;
  }
}
