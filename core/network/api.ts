import * as v from 'valibot';
import { count, flag, wholeBetween } from '../play/schema.ts';
import { ClientMessageSchema, IdSchema, type RoomListing } from './protocol.ts';
import type { RoomEvent } from './room-client.ts';

/** The page opens no socket itself. It asks the main process, which hosts, connects, and passes messages both ways. */

const address = v.pipe(v.string(), v.maxLength(400));

/** What it takes to get a seat back after the game was closed. */
export const TicketSchema = v.object({ address, id: IdSchema, room: v.string(), player: v.string(), key: IdSchema });
export type Ticket = v.InferOutput<typeof TicketSchema>;

export const NETWORK_REQUESTS = {
  getNetwork: v.object({}),
  /** Unless `isShared`, only this computer can join. */
  startHosting: v.object({ port: wholeBetween(0, 65_535), isShared: flag }),
  stopHosting: v.object({}),
  findServers: v.object({}),
  listRooms: v.object({ address }),
  /** With the `id` of a listed room, joins it. Without, makes a new one. */
  enterRoom: v.object({
    address,
    id: v.optional(IdSchema),
    room: v.string(),
    player: v.string(),
    password: v.string(),
  }),
  rejoinRoom: v.object({}),
  /** `after` is how many events of the visit have been read. */
  pollRoom: v.object({ visit: count, after: count }),
  sendToRoom: v.object({ visit: count, messages: v.array(ClientMessageSchema) }),
  /** With `keepsTicket`, Rejoin stays on offer. */
  leaveRoom: v.object({ visit: count, keepsTicket: flag }),
};

export interface HostingInfo {
  /** By which this computer reaches it. */
  address: string;
  /** What others on the local network can type. Empty if only this computer can join. */
  shared: string[];
}

export interface NetworkReplies {
  getNetwork: { hosting: HostingInfo | null; ticket: Pick<Ticket, 'address' | 'room'> | null };
  startHosting: HostingInfo;
  stopHosting: null;
  /** The addresses that answered a search of the local network, which takes a few seconds. */
  findServers: string[];
  listRooms: { address: string; rooms: RoomListing[] };
  /** The number of the visit. */
  enterRoom: number;
  rejoinRoom: number;
  /** Answers as soon as there is an event, or with none after a while. */
  pollRoom: RoomEvent[];
  sendToRoom: null;
  leaveRoom: null;
}
