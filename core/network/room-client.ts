import type { DefenceCommand } from '../games/defence/commands.ts';
import type { Failure } from './failures.ts';
import { parseOffer, type Offer, type OfferDraft } from './offer.ts';
import { Orders, type OnAnswer } from './orders.ts';
import type { ClientMessage, MemberView, RoomView, ServerMessage } from './protocol.ts';
import { Replica } from './replica.ts';

/** What a connection tells its client: the server's checked messages, and its own state. */
export type RoomEvent = ServerMessage | { type: 'reconnecting' } | { type: 'closed'; failure: Failure };

/** A member's side of a room, with or without a screen. Whoever owns it calls `step` to play the match's backlog. */
export class RoomClient {
  room: RoomView | undefined;
  offer: Offer | undefined;
  replica: Replica | undefined;
  isOnline = false;
  /** Why it is no longer in the room. */
  failure: Failure | undefined;
  /** How often its match has differed from the server's, and been replaced. */
  repairs = 0;
  private readonly orders: Orders;
  /** What this connection has asked the server for. */
  private following: { match: number; awaitsSnapshot: boolean } | undefined;

  constructor(
    readonly send: (message: ClientMessage) => void,
    private readonly isHidden: () => boolean = () => false,
  ) {
    this.orders = new Orders(send);
  }

  get me(): MemberView | undefined {
    return this.room?.members.find(({ id }) => id === this.room?.you);
  }

  get isOwner(): boolean {
    return this.room !== undefined && this.room.owner === this.room.you;
  }

  /** The commands that it has given and not yet seen carried out or refused. */
  get pending(): DefenceCommand[] {
    return this.orders.pending;
  }

  /** Sets `failure` if the server has sent something impossible. The connection should then be closed. */
  receive(event: RoomEvent): void {
    if (this.failure) return;
    try {
      this.handle(event);
    } catch {
      this.handle({ type: 'closed', failure: 'badServer' });
    }
    this.settle();
  }

  /** Throws a `UserError` for a game that cannot be played over a network. */
  putUp(offer: OfferDraft): void {
    const json = JSON.stringify(offer);
    parseOffer(json);
    this.send({ type: 'offer', json });
  }

  order(command: DefenceCommand, onAnswer?: OnAnswer): void {
    const { replica } = this;
    if (!replica || replica.seat === null) onAnswer?.({ code: 'noSuchSeat' });
    else if (replica.isFinished) onAnswer?.({ code: 'gameOver' });
    else if (this.following?.match !== replica.matchId) onAnswer?.({ code: 'offline' });
    else this.orders.add(command, onAnswer);
  }

  step(): void {
    this.replica?.step();
    this.settle();
  }

  /** Asks for the match as it stands now, in place of a long backlog. */
  skipAhead(): void {
    if (this.following && !this.following.awaitsSnapshot) this.follow(this.following.match, null);
  }

  private handle(event: RoomEvent): void {
    switch (event.type) {
      case 'welcome':
        [this.isOnline, this.following] = [true, undefined];
        return this.orders.hold(event.lastOrder);
      case 'reconnecting':
        [this.isOnline, this.following] = [false, undefined];
        return this.orders.hold();
      case 'closed':
        [this.isOnline, this.following, this.failure] = [false, undefined, event.failure];
        return this.orders.abandon();
      case 'room':
        return this.takeRoom(event.room, event.ping);
      case 'offer':
        this.offer = parseOffer(event.json);
        return;
      case 'snapshot':
        return this.takeSnapshot(event.match, event.json);
      case 'turn':
        this.orders.takeAnswers(event);
        if (this.following?.awaitsSnapshot === false) this.replica?.receive(event);
        return;
      case 'chat':
      case 'notice':
    }
  }

  private takeRoom(room: RoomView, ping: number | undefined): void {
    this.room = room;
    const { match } = room;
    const replica = this.replica?.matchId === match?.id ? this.replica : undefined;
    // A match that is over is still fetched by those who played or watched it, for its result and its replay.
    const isWanted = match && (!match.isOver || match.seat !== null || replica);
    if (!replica) this.orders.abandon();
    if (isWanted && this.following?.match !== match.id) {
      this.follow(match.id, replica && !replica.hasDiverged ? replica.commandsReceived : null);
      if (replica) this.orders.resend();
    }
    if (ping !== undefined)
      this.send({ type: 'report', ping, tick: replica?.game.tick ?? null, isHidden: this.isHidden() });
  }

  private takeSnapshot(match: number, json: string): void {
    if (this.following?.match !== match || !this.following.awaitsSnapshot) return;
    const isSameMatch = this.replica?.matchId === match;
    this.repairs = isSameMatch ? this.repairs + Number(this.replica?.hasDiverged) : 0;
    this.replica = new Replica(match, this.room?.match?.seat ?? null, json);
    this.following.awaitsSnapshot = false;
  }

  private follow(match: number, commands: number | null): void {
    this.following = { match, awaitsSnapshot: commands === null };
    this.send({ type: 'follow', match, commands });
  }

  private settle(): void {
    const { replica } = this;
    if (replica?.hasDiverged) this.skipAhead();
    else if (replica) this.orders.passOnAnswers(replica.game.tick);
  }
}
