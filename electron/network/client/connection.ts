import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Room } from '@colyseus/sdk';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { parseAddress } from '../../../core/network/address.ts';
import type { Ticket } from '../../../core/network/api.ts';
import { isFailure, NetworkError, type Failure } from '../../../core/network/failures.ts';
import { NETWORK_LIMITS } from '../../../core/network/limits.ts';
import {
  cleanText,
  IdSchema,
  ServerMessageSchema,
  type ClientMessage,
  type Hello,
} from '../../../core/network/protocol.ts';
import type { RoomEvent } from '../../../core/network/room-client.ts';
import { UserError } from '../../../core/user-error.ts';
import { CLOSED_WITH_FAILURE, NETWORK_VERSION, ROOM_TYPE } from '../wire.ts';
import { asNetworkError, CONNECT_TIMEOUT_MS, fetchRooms } from './requests.ts';
import { createClient } from './sdk.ts';

/** A server sends something every second. After this much silence the connection counts as broken. */
const SILENCE_MS = 10_000;
/** A broken connection is tried again this often, and for this long. */
const [RETRY_MS, GIVE_UP_MS] = [500, 20_000];
const GOODBYE_MS = 500;
/** The server may only be out of reach for now. */
const PASSING: Failure[] = ['unknownHost', 'refused', 'noAnswer', 'notRedoubt', 'tooManyRequests'];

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

function socketOf(room: Room): WebSocket {
  return (room.connection.transport as unknown as { ws: WebSocket }).ws;
}

/** One stay in a room, over as many sockets as it takes. It passes on only messages that have been checked. */
export class Connection {
  private room: Room | undefined;
  private roomId = '';
  private isClosed = false;

  private constructor(
    private readonly client: Client,
    private readonly address: string,
    private readonly hello: Hello,
    private readonly onEvent: (event: RoomEvent) => void,
  ) {}

  /** Throws a `UserError` that says why, if it cannot get in. */
  static async open(destination: Destination, onEvent: (event: RoomEvent) => void): Promise<Connection> {
    const [address, hello, { way }] = [parseAddress(destination.address), helloFor(destination), destination];
    await fetchRooms(address);
    const client = await createClient(address);
    const connection = new Connection(client, address, hello, onEvent);
    await connection.attach(typeof way === 'string' ? client[way](ROOM_TYPE, hello) : client.joinById(way.id, hello));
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
    await Promise.race([this.room?.leave(), sleep(GOODBYE_MS, undefined, { ref: false })]);
    this.drop();
  }

  /** Goes without a word, so that the server holds the place. */
  drop(): void {
    this.isClosed = true;
    if (this.room) socketOf(this.room).terminate();
  }

  private async attach(joining: Promise<Room>): Promise<void> {
    const timeout = sleep(CONNECT_TIMEOUT_MS, undefined, { ref: false });
    const room = await Promise.race([joining, timeout]).catch((error: unknown) =>
      Promise.reject(asNetworkError(error)),
    );
    if (!room || this.isClosed || !v.is(IdSchema, room.roomId)) {
      joining.then(
        (late) => socketOf(late).terminate(),
        () => undefined,
      );
      throw new NetworkError('noAnswer');
    }
    [this.room, this.roomId] = [room, room.roomId];
    // The library's own retries print to the console, and cannot fall back on the key.
    room.reconnection.enabled = false;
    const silence = setTimeout(() => socketOf(room).terminate(), SILENCE_MS);
    room.onMessage('*', (_type, message) => {
      silence.refresh();
      const { success, output } = v.safeParse(ServerMessageSchema, message, { abortEarly: true });
      if (!success) this.fail('badServer');
      else if (!this.isClosed) this.onEvent(output);
    });
    room.onLeave((code, reason) => {
      clearTimeout(silence);
      this.room = undefined;
      if (code === CLOSED_WITH_FAILURE) this.fail(isFailure(reason) ? reason : 'badServer');
      else if (!this.isClosed) void this.reconnect(room.reconnectionToken);
    });
  }

  /** Colyseus's token is good for one try, since a cut in the middle of that loses the next. The key always holds. */
  private async reconnect(token: string): Promise<void> {
    const { client, hello, roomId } = this;
    this.onEvent({ type: 'reconnecting' });
    const deadline = performance.now() + GIVE_UP_MS;
    for (let tries = 0; !this.isClosed && performance.now() < deadline; tries++) {
      try {
        return await this.attach(tries === 0 ? client.reconnect(token) : client.joinById(roomId, hello));
      } catch (error) {
        const { failure } = asNetworkError(error);
        if (tries > 0 && !PASSING.includes(failure)) return this.fail(failure);
      }
      await sleep(RETRY_MS);
    }
    this.fail('connectionLost');
  }

  private fail(failure: Failure): void {
    if (this.isClosed) return;
    this.drop();
    this.onEvent({ type: 'closed', failure });
  }
}
