import type { DefenceCommand } from '../games/defence/commands.ts';
import type { Defence } from '../games/defence/defence.ts';
import type { RefusalOf } from '../play/game.ts';
import { NETWORK_LIMITS } from './limits.ts';
import type { ClientMessage, Turn } from './protocol.ts';

export type OnAnswer = (refusal: RefusalOf<Defence> | null) => void;

interface Order {
  id: number;
  command: DefenceCommand;
  onAnswer: OnAnswer | undefined;
  /** It is passed on once the client has played up to `tick`, when the order's effect can be seen. */
  answer?: { refusal: RefusalOf<Defence> | null; tick: number };
}

/** A client's commands on their way to the server and back. Each is answered once, and in order. */
export class Orders {
  private readonly waiting: Order[] = [];
  private unsent: Order[] = [];
  private lastId = 0;

  constructor(private readonly send: (message: ClientMessage) => void) {}

  get pending(): DefenceCommand[] {
    return this.waiting.map(({ command }) => command);
  }

  /** Orders that are given in one go, as to a whole selection of towers, leave in one message. */
  add(command: DefenceCommand, onAnswer?: OnAnswer): void {
    const order = { id: ++this.lastId, command, onAnswer };
    this.waiting.push(order);
    if (this.unsent.push(order) === 1) queueMicrotask(() => this.flush());
  }

  takeAnswers({ tick, answers = [] }: Turn): void {
    const byId = new Map(answers);
    for (const order of this.waiting) {
      const refusal = byId.get(order.id);
      if (refusal !== undefined) order.answer = { refusal, tick };
    }
  }

  passOnAnswers(tick: number): void {
    for (let first = this.waiting[0]; first?.answer && first.answer.tick <= tick; first = this.waiting[0]) {
      this.waiting.shift();
      first.onAnswer?.(first.answer.refusal);
    }
  }

  /** Nothing more is sent until `resend`. The server has had orders up to `lastId` from this member. */
  hold(lastId = 0): void {
    this.unsent = [];
    this.lastId = Math.max(this.lastId, lastId);
  }

  /** After a cut. The server carries out only those that it has not had. */
  resend(): void {
    this.unsent = this.waiting.filter(({ answer }) => !answer);
    this.flush();
  }

  /** The room or the match is gone, and with it any answer that had not arrived. */
  abandon(): void {
    this.hold();
    for (const { onAnswer, answer } of this.waiting.splice(0))
      onAnswer?.(answer ? answer.refusal : { code: 'offline' });
  }

  private flush(): void {
    while (this.unsent.length > 0) {
      const orders = this.unsent.splice(0, NETWORK_LIMITS.ordersAtOnce);
      this.send({ type: 'orders', orders: orders.map(({ id, command }) => [id, command]) });
    }
  }
}
