import { randomInt } from 'node:crypto';
import { CloseCode, ErrorCode, matchMaker, Room as ColyseusRoom, ServerError } from '@colyseus/core';
import type { AuthContext, Client, Deferred } from '@colyseus/core';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { TICK_MS } from '../../../core/games/defence/quantities.ts';
import { NetworkError, type Failure } from '../../../core/network/failures.ts';
import { NETWORK_LIMITS } from '../../../core/network/limits.ts';
import { SLICE_MS } from '../../../core/network/match.ts';
import type { Member } from '../../../core/network/member.ts';
import {
  ClientMessageSchema,
  HelloSchema,
  MATCH_SPEEDS,
  type Hello,
  type RoomListing,
} from '../../../core/network/protocol.ts';
import { Room } from '../../../core/network/room.ts';
import { CLOSED_WITH_FAILURE, NETWORK_VERSION, ROOM_TYPE } from '../wire.ts';
import { isLoopback } from './gate.ts';
import { Watchdog, type Watched } from './watchdog.ts';

/** A match waits this long for the last of its players to come back. */
const RECONNECTION_SECONDS = 300;
/** Only a close for one of these is a connection that broke. Any other was meant. */
const BROKEN: number[] = [
  CloseCode.ABNORMAL_CLOSURE,
  CloseCode.NO_STATUS_RECEIVED,
  CloseCode.GOING_AWAY,
  CloseCode.WITH_ERROR,
];

export interface RoomSettings {
  speed: number;
  log(this: void, error: unknown): void;
  /** The server is stopping. */
  closing: AbortSignal;
}

interface Visitor {
  hello: Hello;
  /** Null for this machine's own. */
  address: string | null;
}

/** A member's connection. While that is down, Colyseus holds its place until `reconnection` settles. */
interface Link {
  client: Client;
  reconnection?: Deferred<Client>;
}

function refuse(failure: Failure): never {
  throw new ServerError(ErrorCode.APPLICATION_ERROR, failure);
}

export async function listRooms(): Promise<RoomListing[]> {
  const rooms = await matchMaker.query({ name: ROOM_TYPE });
  return rooms.map(({ roomId, metadata }) => ({ ...(metadata as RoomListing), id: roomId }));
}

/** Makes the Colyseus room that carries a `Room` of the core: its connections and its listing. */
export function defineMatchRoom({ speed, log, closing }: RoomSettings): typeof ColyseusRoom<object> {
  /** Each room of this process, with the address that made it. */
  const makers = new Map<object, string | null>();
  /** Turns come once a tick, as long as they need carry no more ticks than at the fastest pace. */
  const turnMs = Math.max(SLICE_MS, Math.min(TICK_MS, (TICK_MS * Math.max(...MATCH_SPEEDS)) / speed));
  const watchdog = new Watchdog(turnMs);

  return class MatchRoom extends ColyseusRoom<object> implements Watched {
    /** No state is synchronised. With no rate at all, Colyseus would run a quick timer for the room's clock. */
    override patchRate = 60_000;
    private room!: Room;
    private readonly links = new Map<Member, Link>();
    private listed = '';

    static override onAuth(_token: string, options: unknown, { ip = '' }: AuthContext): Promise<Visitor> {
      if (!v.is(v.object({ version: v.literal(NETWORK_VERSION) }), options)) refuse('version');
      const { success, output: hello } = v.safeParse(HelloSchema, options);
      // Rooms are looked up by the name as it was sent.
      if (!success || hello.room !== (options as Hello).room) refuse('badMessage');
      const visitor = { hello, address: isLoopback(ip) ? null : ip };
      // Only the options reach `onCreate`, which may run in another process.
      Object.assign(options, { visitor });
      return Promise.resolve(visitor);
    }

    override async onCreate({ visitor: { hello, address } }: { visitor: Visitor }): Promise<void> {
      const { room: name, password } = hello;
      this.room = new Room(name, password, { speed, now: () => performance.now(), newSeed: () => randomInt(2 ** 32) });
      if (makers.size >= NETWORK_LIMITS.rooms) refuse('serverFull');
      const made = [...makers.values()].filter((maker) => maker !== null && maker === address);
      if (made.length >= NETWORK_LIMITS.roomsPerAddress) refuse('tooManyRequests');
      makers.set(this, address);
      if ((await listRooms()).some(({ room }) => room === name)) refuse('roomExists');
      await this.setMetadata(this.room.listing);
      this.onMessage('*', (client, _type, message) => this.receive(client, message));
    }

    override onJoin(client: Client, _options: unknown, { hello, address }: Visitor): void {
      try {
        const member = this.room.join(hello, address);
        this.unlink(member, 'replaced');
        this.links.set(member, { client });
        watchdog.watch(this);
      } catch (error) {
        if (error instanceof NetworkError) refuse(error.failure);
        throw error;
      }
    }

    override onDrop(client: Client, code = 0): void {
      const member = this.memberOf(client);
      if (!member || !BROKEN.includes(code)) return;
      this.room.drop(member);
      const reconnection = this.allowReconnection(client, RECONNECTION_SECONDS);
      reconnection.catch(() => undefined);
      this.links.set(member, { client, reconnection });
    }

    override onReconnect(client: Client): void {
      const member = this.memberOf(client);
      if (!member) return client.leave(CLOSED_WITH_FAILURE, 'replaced');
      this.links.set(member, { client });
      this.room.reconnect(member);
    }

    override onLeave(client: Client, code = 0): void {
      const member = this.memberOf(client);
      if (!member) return;
      if (code === CloseCode.CONSENTED || code === CLOSED_WITH_FAILURE) {
        this.links.delete(member);
        this.room.leave(member);
      } else {
        // Colyseus holds no place for a connection that broke while it was being made, but its key still opens its seat.
        this.room.drop(member);
      }
      this.stayOpenForAbsent();
    }

    override onBeforeShutdown(): void {
      this.end('hostLeft');
    }

    override onDispose(): void {
      makers.delete(this);
      watchdog.unwatch(this);
    }

    work(): void {
      this.room.update();
    }

    afterWork(): void {
      for (const [member, link] of this.links) this.deliver(member, link);
      this.stayOpenForAbsent();
      this.relist();
      if (closing.aborted) this.end('hostLeft');
    }

    onFault(error: unknown): void {
      log(error);
      this.end(error instanceof NetworkError ? error.failure : 'serverFault');
    }

    private memberOf({ sessionId }: Client): Member | undefined {
      return [...this.links].find(([, { client }]) => client.sessionId === sessionId)?.[0];
    }

    private receive(client: Client, message: unknown): void {
      const member = this.memberOf(client);
      const { success, output } = v.safeParse(ClientMessageSchema, message, { abortEarly: true });
      if (member && success) this.room.receive(member, output);
      else if (member) this.room.dismiss(member, 'badMessage');
    }

    /** Colyseus closes a room as soon as it holds no place in it. */
    private stayOpenForAbsent(): void {
      const since = performance.now() - RECONNECTION_SECONDS * 1000;
      this.autoDispose = ![...this.links.keys()].some(
        ({ isConnected, droppedAt }) => !isConnected && droppedAt > since,
      );
    }

    private deliver(member: Member, { client }: Link): void {
      for (const message of member.takeMessages()) client.send(0, message);
      const socket = client.ref as WebSocket;
      if (member.dismissal) this.unlink(member, member.dismissal);
      // A client that does not read, or never finishes joining, would have the server hold all that is meant for it.
      else if (socket.bufferedAmount > NETWORK_LIMITS.serverMessageBytes || isStuckJoining(client)) socket.terminate();
    }

    private relist(): void {
      const { listing } = this.room;
      const listed = JSON.stringify(listing);
      if (listed !== this.listed) this.setMetadata(listing).catch(log);
      this.listed = listed;
    }

    private unlink(member: Member, failure: Failure): void {
      const link = this.links.get(member);
      this.links.delete(member);
      // Colyseus gives a bare promise, already rejected, for a client that had not finished joining.
      link?.reconnection?.reject?.(new NetworkError(failure));
      if (link) this.kickClient(link.client.sessionId, CLOSED_WITH_FAILURE, failure);
    }

    private end(failure: Failure): void {
      watchdog.unwatch(this);
      for (const member of this.links.keys()) this.unlink(member, failure);
      this.disconnect().catch(log);
    }
  };
}

/** Far more messages than collect in the moment that joining takes. */
const MOST_QUEUED = 100;

function isStuckJoining(client: Client): boolean {
  return ((client as { _enqueuedMessages?: unknown[] })._enqueuedMessages?.length ?? 0) > MOST_QUEUED;
}
