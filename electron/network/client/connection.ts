import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Room } from '@colyseus/sdk';
import * as v from 'valibot';
import { parseAddress } from '../../../core/network/address.ts';
import type { Ticket } from '../../../core/network/api.ts';
import type { Failure } from '../../../core/network/failures.ts';
import { NETWORK_LIMITS } from '../../../core/network/limits.ts';
import { cleanText, ServerMessageSchema, type ClientMessage, type Hello } from '../../../core/network/protocol.ts';
import type { RoomEvent } from '../../../core/network/room-client.ts';
import { TokenBucket } from '../../../core/network/token-bucket.ts';
import { UserError } from '../../../core/user-error.ts';
import { NETWORK_VERSION, ROOM_TYPE } from '../wire.ts';
import { asNetworkError, fetchRooms, reserve, type Reservation } from './requests.ts';
import { openRoom, socketOf } from './room-socket.ts';

/** A broken connection is tried again this often, and for this long. */
const [RETRY_MS, GIVE_UP_MS] = [500, 20_000];
/** A server that lets the game in, only to drop it again and again, is given up on. */
const BREAKS = { burst: 20, perSecond: 0.2 };
const GOODBYE_MS = 500;
/** The server may only be out of reach for now. */
const PASSING: Failure[] = ['unknownHost', 'refused', 'noAnswer', 'notRedoubt', 'tooManyRequests', 'serverFull'];

export interface Destination {
  /** As it was typed. */
  address: string;
  room: string;
  player: string;
  password?: string;
  /** A room by its id, a new room, or whichever has the name. */
  way: { id: string } | 'create' | 'joinOrCreate';
  /** From a ticket. */
  key?: string;
}

function checked(text: string, what: string, longest: number): string {
  if (text.length > longest) throw new UserError(`${what} has ${text.length} characters; the limit is ${longest}.`);
  return text;
}

function helloFor({ room, player, password = '', key = randomUUID() }: Destination): Hello {
  const hello = {
    version: NETWORK_VERSION,
    room: checked(cleanText(room), "The room's name", NETWORK_LIMITS.roomNameLength),
    player: checked(cleanText(player), 'Your name', NETWORK_LIMITS.nameLength),
    password: checked(password, 'The password', NETWORK_LIMITS.passwordLength),
    key,
  };
  if (!hello.room || !hello.player) throw new UserError(`Give ${hello.room ? 'yourself' : 'the room'} a name.`);
  return hello;
}

async function reserveFor(address: string, way: Destination['way'], hello: Hello): Promise<Reservation> {
  const ask = (): Promise<Reservation> =>
    reserve(address, typeof way === 'string' ? `${way}/${ROOM_TYPE}` : `joinById/${way.id}`, hello);
  // Someone else may have made the room between the server's search for it and its making one.
  return ask().catch((error: unknown) =>
    way === 'joinOrCreate' && asNetworkError(error).failure === 'roomExists' ? ask() : Promise.reject(error),
  );
}

/** One stay in a room, over as many sockets as it takes. It passes on only messages that have been checked. */
export class Connection {
  private room: Room | undefined;
  private roomId = '';
  private isClosed = false;
  private readonly breaks = new TokenBucket(BREAKS);
  /** Events wait here until whoever opened the connection has it in hand. */
  private early: RoomEvent[] | undefined = [];

  private constructor(
    private readonly address: string,
    private readonly hello: Hello,
    private readonly onEvent: (event: RoomEvent) => void,
  ) {}

  /** Throws a `UserError` that says why, if it cannot get in. The first event comes after it has returned. */
  static async open(destination: Destination, onEvent: (event: RoomEvent) => void): Promise<Connection> {
    const [address, hello, { way }] = [parseAddress(destination.address), helloFor(destination), destination];
    await fetchRooms(address);
    const connection = new Connection(address, hello, onEvent);
    await connection.attach(await reserveFor(address, way, hello));
    setImmediate(() => connection.passOnEarly());
    return connection;
  }

  get ticket(): Ticket {
    const { room, player, key } = this.hello;
    return { address: this.address, id: this.roomId, room, player, key };
  }

  /** Lost while the connection is down. A client asks again for what it needs when it is welcomed back. */
  send(message: ClientMessage): void {
    this.room?.send(0, message);
  }

  /** Gives up the place in the room. */
  async leave(): Promise<void> {
    this.isClosed = true;
    const { room } = this;
    if (room) {
      void room.leave();
      await once(socketOf(room), 'close', { signal: AbortSignal.timeout(GOODBYE_MS) }).catch(() => undefined);
    }
    this.drop();
  }

  /** Goes without a word, so that the server holds the place. */
  drop(): void {
    this.isClosed = true;
    if (this.room) socketOf(this.room).terminate();
  }

  private attach(reservation: Reservation): Promise<void> {
    return openRoom(reservation, {
      onOpen: (room) => {
        [this.room, this.roomId] = [room, reservation.roomId];
        if (this.isClosed) this.drop();
      },
      onMessage: (message) => {
        const { success, output } = v.safeParse(ServerMessageSchema, message, { abortEarly: true });
        if (!success) this.fail('badServer');
        else if (!this.isClosed) this.tell(output);
      },
      onClose: (room, error) => {
        this.room = undefined;
        if (error) this.fail(error.failure);
        else if (!this.breaks.take(performance.now())) this.fail('connectionLost');
        else if (!this.isClosed) void this.reconnect(room);
      },
    });
  }

  /** Colyseus's token is good for one try, since a cut in the middle of that loses the next. The key always holds. */
  private async reconnect(broken: Room): Promise<void> {
    const { address, hello, roomId: id } = this;
    this.tell({ type: 'reconnecting' });
    const deadline = performance.now() + GIVE_UP_MS;
    for (let tries = 0; !this.isClosed && performance.now() < deadline; tries++) {
      try {
        return await this.attach(await (tries === 0 ? this.reserveAgain(broken) : reserveFor(address, { id }, hello)));
      } catch (error) {
        const { failure } = asNetworkError(error);
        // The place was given up meanwhile, and the room has been locked since this player came in.
        if (failure === 'password') break;
        if (tries > 0 && !PASSING.includes(failure)) return this.fail(failure);
      }
      await sleep(RETRY_MS);
    }
    this.fail('connectionLost');
  }

  private async reserveAgain(broken: Room): Promise<Reservation> {
    const reconnectionToken = broken.reconnectionToken.slice(`${this.roomId}:`.length);
    const reservation = await reserve(this.address, `reconnect/${this.roomId}`, { reconnectionToken });
    reservation.url.searchParams.set('reconnectionToken', reconnectionToken);
    return reservation;
  }

  private fail(failure: Failure): void {
    if (this.isClosed) return;
    this.drop();
    this.tell({ type: 'closed', failure });
  }

  private tell(event: RoomEvent): void {
    if (this.early) this.early.push(event);
    else this.onEvent(event);
  }

  private passOnEarly(): void {
    const { early = [] } = this;
    this.early = undefined;
    for (const event of early) this.onEvent(event);
  }
}
