import type { Defence } from '../../../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../../../core/games/defence/definition.ts';
import { NetworkError } from '../../../core/network/failures.ts';
import type { Offer, OfferDraft } from '../../../core/network/offer.ts';
import { remotePlayer } from '../../../core/network/remote-player.ts';
import type { Replica } from '../../../core/network/replica.ts';
import { RoomClient, type RoomEvent } from '../../../core/network/room-client.ts';
import type { PlayerName, Reporter } from '../../../core/play/definition.ts';
import { resultOf, type Result } from '../../../core/play/result.ts';
import { UserError } from '../../../core/user-error.ts';
import { Connection, type Destination } from './connection.ts';

/** Ticks are played for no longer than this at a stretch, so that messages still come and go. */
const SLICE_MS = 20;

export interface MatchResult extends Result {
  seat: number;
  repairs: number;
}

/** Takes a seat in a room without a screen, and plays one match. */
export class HeadlessPlayer {
  readonly client = new RoomClient((message) => this.connection?.send(message));
  private connection: Connection | undefined;
  private reporter: Reporter<Defence> | undefined;
  private thinker: { replica: Replica; think: () => void } | undefined;
  /** What it has asked for since the room last changed, so that it does not ask twice. */
  private asked: 'offer' | 'ready' | undefined;
  private isScheduled = false;
  private settle: { resolve(result: MatchResult): void; reject(error: unknown): void } | undefined;

  /** `offer` is put up if the room is this player's and has no game yet. `onOffer` learns what the room plays. */
  constructor(
    private readonly name: PlayerName,
    private readonly offer: OfferDraft,
    private readonly onOffer: (offer: Offer) => void = () => undefined,
  ) {}

  /** Throws a `UserError` if it gets no seat, or loses the room before the end. */
  async play(destination: Destination): Promise<MatchResult> {
    const ended = new Promise<MatchResult>((resolve, reject) => (this.settle = { resolve, reject }));
    // It may be stopped while it is still connecting.
    ended.catch(() => undefined);
    this.connection = await Connection.open(destination, (event) => this.take(event));
    try {
      return await ended;
    } finally {
      this.settle = undefined;
      await this.connection.leave();
    }
  }

  /** Makes `play` give up its place in the room, and throw. */
  stop(): void {
    this.settle?.reject(new UserError('Stopped before the end of the match.'));
  }

  private take(event: RoomEvent): void {
    const { client } = this;
    const before = client.offer;
    client.receive(event);
    if (!before && client.offer) this.onOffer(client.offer);
    if (event.type === 'welcome' || (event.type === 'room' && event.ping !== undefined)) this.asked = undefined;
    this.schedule();
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      try {
        if (this.settle) this.act();
      } catch (error) {
        this.settle?.reject(error);
      }
    });
  }

  private act(): void {
    const { replica, failure, room } = this.client;
    if (replica && replica.seat !== null) this.playBacklog(replica, replica.seat);
    if (replica?.backlog && replica.seat !== null) return this.schedule();
    if (failure) throw new NetworkError(failure);
    if (room && (room.match?.seat ?? null) === null) this.getReady();
  }

  private getReady(): void {
    const { client } = this;
    const { room, me } = client;
    if (!room || !me) return;
    if (room.offer === 0) {
      if (client.isOwner && this.asked !== 'offer') client.putUp(this.offer);
      this.asked = 'offer';
    } else if (me.seat === null) {
      throw new UserError(
        room.match?.isOver === false ? "That room's match has begun." : 'That room has no free seat.',
      );
    } else if (!me.isReady && this.asked !== 'ready') {
      client.send({ type: 'ready', offer: room.offer, isReady: true });
      this.asked = 'ready';
    } else if (me.isReady) {
      this.asked = undefined;
    }
  }

  private playBacklog(replica: Replica, seat: number): void {
    const { client } = this;
    const { game } = replica;
    if (this.thinker?.replica !== replica)
      this.thinker = { replica, think: remotePlayer(client, DEFENCE_GAME.player(game, seat, this.name)) };
    const reporter = (this.reporter ??= DEFENCE_GAME.reporter(seat));
    const until = performance.now() + SLICE_MS;
    while (replica.backlog > 0 && performance.now() < until) {
      client.step();
      for (const event of game.takeEvents()) reporter.onEvent?.(game, event);
      if (client.isOnline && !game.isOver && !client.me?.hasStandIn) this.thinker.think();
    }
    if (replica.isFinished)
      this.settle?.resolve({ ...resultOf(game, seat), ...reporter.details(game), seat, repairs: client.repairs });
  }
}
