import { batch, computed, signal } from '@preact/signals';
import type { Failure } from '../../core/network/failures.ts';
import type { Offer } from '../../core/network/offer.ts';
import type { ClientMessage, RoomView, ServerMessage } from '../../core/network/protocol.ts';
import { RoomClient, type RoomEvent } from '../../core/network/room-client.ts';
import { call } from '../host/api.ts';
import { beforeClose, trackStore } from '../host/unsaved.ts';
import { attempt } from '../host/toasts.ts';
import { NetworkSource } from './network-source.ts';

const CHAT_LINES = 200;

export type ChatLine = Extract<ServerMessage, { type: 'chat' | 'notice' }> & { id: number };

/** The room that this window is in. */
export const currentVisit = signal<Visit | undefined>(undefined);

/** One stay in a room, as signals. It fetches the room's events from the main process, and stores each match's replay. */
export class Visit {
  readonly client = new RoomClient(
    (message) => this.send(message),
    () => document.hidden,
  );
  readonly room = signal<RoomView | undefined>(undefined);
  readonly offer = signal<Offer | undefined>(undefined);
  readonly isOnline = signal(true);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly chat = signal<readonly ChatLine[]>([]);
  /** The ids of members whose chat this player does not want to see. */
  readonly muted = signal<readonly number[]>([]);
  readonly source = signal<NetworkSource | undefined>(undefined);
  /** The latest match has been played to its end here. */
  readonly isFinished = signal(false);
  /** Counts the turns that have brought commands. */
  readonly commandArrivals = signal(0);
  private readonly closedMatch = signal<number | undefined>(undefined);
  /** The id of the match that is on screen in place of the lobby. */
  readonly shownMatch = computed(() => {
    const id = this.source.value?.replica.matchId;
    return id === this.closedMatch.value ? undefined : id;
  });

  private readonly outbox: ClientMessage[] = [];
  private isSending = false;
  private eventsRead = 0;
  private hasLeft = false;
  private storedAs = '';

  /** `number` is the main process's name for it. */
  constructor(private readonly number: number) {
    beforeClose.add(this.storeReplay);
    void this.poll();
  }

  /** One request at a time, since requests may overtake each other. */
  send(message: ClientMessage): void {
    this.outbox.push(message);
    if (!this.isSending) attempt(this.flush());
  }

  /** From a match's results back to the lobby. */
  closeMatch(): void {
    this.closedMatch.value = this.shownMatch.peek();
  }

  /** A seat in a match that is still on can be rejoined. */
  async leave(): Promise<void> {
    const { match } = this.room.peek() ?? {};
    const keepsTicket = match?.isOver === false && match.seat !== null;
    this.hasLeft = true;
    beforeClose.delete(this.storeReplay);
    await Promise.all([call('leaveRoom', { visit: this.number, keepsTicket }), this.storeReplay()]);
  }

  private async flush(): Promise<void> {
    this.isSending = true;
    try {
      while (this.outbox.length > 0) await call('sendToRoom', { visit: this.number, messages: this.outbox.splice(0) });
    } finally {
      this.isSending = false;
    }
  }

  private async poll(): Promise<void> {
    while (!this.hasLeft && !this.client.failure) {
      const events = await call('pollRoom', { visit: this.number, after: this.eventsRead }).catch((): RoomEvent[] => [
        { type: 'closed', failure: 'connectionLost' },
      ]);
      if (this.hasLeft) return;
      batch(() => {
        for (const event of events) this.take(event);
        this.publish();
      });
    }
    attempt(this.storeReplay());
    if (this.client.failure === 'badServer') attempt(call('leaveRoom', { visit: this.number, keepsTicket: false }));
  }

  private take(event: RoomEvent): void {
    const id = ++this.eventsRead;
    // A spectator may still be watching the last match when the next begins.
    if (event.type === 'snapshot' && event.match !== this.client.replica?.matchId) attempt(this.storeReplay());
    this.client.receive(event);
    if (event.type === 'turn' && event.commands) this.commandArrivals.value++;
    if (event.type === 'notice' || (event.type === 'chat' && !this.muted.peek().includes(event.member)))
      this.chat.value = [...this.chat.peek(), { ...event, id }].slice(-CHAT_LINES);
  }

  private publish(): void {
    const { client } = this;
    const { replica } = client;
    this.room.value = client.room;
    this.offer.value = client.offer;
    this.isOnline.value = client.isOnline;
    this.failure.value = client.failure;
    if (replica && replica !== this.source.peek()?.replica)
      this.source.value = new NetworkSource(client, replica, () => this.noteEnd());
    this.source.peek()?.adjustSpeed();
    this.noteEnd();
  }

  private noteEnd(): void {
    const isFinished = this.client.replica?.isFinished ?? false;
    if (isFinished && !this.isFinished.peek()) attempt(this.storeReplay());
    this.isFinished.value = isFinished;
  }

  private readonly storeReplay = async (): Promise<void> => {
    const recorder = this.client.replica?.recorder;
    const state = JSON.stringify([recorder?.about.id, recorder?.position]);
    if (!recorder || recorder.game.tick === 0 || state === this.storedAs) return;
    this.storedAs = state;
    await trackStore(
      call('putRecording', { shelf: 'replays', name: recorder.about.id, recording: recorder.recording() }),
    );
  };
}

/** Waits for the main process to get into a room, and makes that the current one. */
export async function beginVisit(entering: Promise<number>): Promise<Visit> {
  return (currentVisit.value = new Visit(await entering));
}

export async function endVisit(): Promise<void> {
  const visit = currentVisit.peek();
  currentVisit.value = undefined;
  await visit?.leave();
}
