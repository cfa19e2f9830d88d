import * as v from 'valibot';
import { CommandSchema } from '../games/defence/commands.ts';
import { MOST_SEATS } from '../games/defence/ranges.ts';
import { RefusalSchema } from '../games/defence/refusals.ts';
import { COMMON_REFUSAL_CODES } from '../play/game.ts';
import { between, count, flag, list, total, wholeBetween, type Schema } from '../play/schema.ts';
import { MOST_SERVER_SPEED, NETWORK_LIMITS } from './limits.ts';
import { TITLE_LENGTH } from './offer.ts';
import { cleanTextUpTo } from './text.ts';

export { cleanText } from './text.ts';

/** Every message between a server and its clients. Each side checks all that it receives against these. */

/** Rises with any change to a message, or to a rule that would make two versions play a match differently. */
export const PROTOCOL_VERSION = 1;
export const MATCH_SPEEDS = [1, 2, 4, 8] as const;

function textUpTo(length: number): Schema<string> {
  return v.pipe(cleanTextUpTo(length), v.nonEmpty());
}

export const NameSchema = textUpTo(NETWORK_LIMITS.nameLength);
const RoomNameSchema = textUpTo(NETWORK_LIMITS.roomNameLength);
const PasswordSchema = v.pipe(v.string(), v.maxLength(NETWORK_LIMITS.passwordLength), v.normalize());
export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const chat = textUpTo(NETWORK_LIMITS.chatLength);
const seat = wholeBetween(0, MOST_SEATS - 1);
const speed = v.picklist(MATCH_SPEEDS);
const offerJson = v.pipe(v.string(), v.maxLength(NETWORK_LIMITS.offerBytes));

/** What a client says of itself as it joins. */
export const HelloSchema = v.object({
  version: v.string(),
  room: RoomNameSchema,
  player: NameSchema,
  password: PasswordSchema,
  /** A secret that the client makes up. Whoever shows it again gets the same seat. */
  key: IdSchema,
});
export type Hello = v.InferOutput<typeof HelloSchema>;

/** The answer to `GET /rooms`. */
export const ServerInfoSchema = v.object({ server: v.literal('redoubt'), version: textUpTo(64), rooms: v.unknown() });
export const RoomListingSchema = v.object({
  id: IdSchema,
  room: RoomNameSchema,
  title: v.nullable(textUpTo(TITLE_LENGTH)),
  players: count,
  seats: count,
  spectators: count,
  hasPassword: flag,
  isPlaying: flag,
});
export type RoomListing = v.InferOutput<typeof RoomListingSchema>;

/** How fast a match runs, or how fast one player would like it to. */
const PaceSchema = v.object({ speed, isPaused: flag });
export type Pace = v.InferOutput<typeof PaceSchema>;

export const ClientMessageSchema = v.variant('type', [
  // These four are for the room's owner.
  v.object({ type: v.literal('offer'), json: offerJson }),
  v.object({ type: v.literal('password'), password: PasswordSchema }),
  v.object({ type: v.literal('kick'), member: count }),
  /** The owner is ready, and the computer may have the empty seats. */
  v.object({ type: v.literal('start') }),

  /** Only the owner may move another member. A seat of null is among the spectators. */
  v.object({ type: v.literal('seat'), member: count, seat: v.nullable(seat) }),
  /** It names the offer that was seen, so that nobody is ready for a game that has changed meanwhile. */
  v.object({ type: v.literal('ready'), offer: count, isReady: flag }),
  v.object({ type: v.literal('chat'), text: chat }),

  /** Asks for the turns after so many commands; with null, for a snapshot first. */
  v.object({ type: v.literal('follow'), match: count, commands: v.nullable(count) }),
  /** An order names no seat and no tick. The server adds both. Their numbers rise, and one sent again is only answered. */
  v.object({
    type: v.literal('orders'),
    orders: list(v.tuple([count, CommandSchema]), 1, NETWORK_LIMITS.ordersAtOnce),
  }),
  v.object({ type: v.literal('pace'), pace: PaceSchema }),
  /** The answer to a `room` message with a `ping`. */
  v.object({ type: v.literal('report'), ping: count, tick: v.nullable(count), isHidden: flag }),
]);
export type ClientMessage = v.InferOutput<typeof ClientMessageSchema>;

const MemberSchema = v.object({
  id: count,
  name: NameSchema,
  seat: v.nullable(seat),
  isReady: flag,
  /** `hidden` is a window that is not on screen, and `gone` a connection that is down. */
  presence: v.picklist(['here', 'lagging', 'hidden', 'gone']),
  /** The computer is playing this member's seat. */
  hasStandIn: flag,
  pingMs: v.nullable(count),
  behindMs: count,
  pace: PaceSchema,
});
export type MemberView = v.InferOutput<typeof MemberSchema>;

/** A room as one member sees it. */
const RoomViewSchema = v.object({
  name: RoomNameSchema,
  you: count,
  owner: count,
  hasPassword: flag,
  /** Rises with each offer; 0 before the first. */
  offer: count,
  members: list(MemberSchema, 1, NETWORK_LIMITS.members),
  /** The latest match. */
  match: v.nullable(
    v.object({
      id: count,
      /** The seat that this member has in it. */
      seat: v.nullable(seat),
      isOver: flag,
      pace: PaceSchema,
      /** The server's `--speed`, which multiplies the pace. */
      serverSpeed: between(1, MOST_SERVER_SPEED),
    }),
  ),
});
export type RoomView = v.InferOutput<typeof RoomViewSchema>;

const AnyRefusalSchema = v.union([RefusalSchema, v.object({ code: v.picklist(COMMON_REFUSAL_CODES) })]);

/** What has happened in a match since the last turn that this member was sent. */
const TurnSchema = v.object({
  type: v.literal('turn'),
  /** The match may be played up to here. */
  tick: count,
  /** Each with its tick and its seat, as in a recording. */
  commands: v.optional(list(v.tuple([count, CommandSchema, seat]), 0, NETWORK_LIMITS.matchCommands)),
  /** A tick, and the checksum of the state as that tick ends. */
  checksums: v.optional(v.array(v.tuple([count, count]))),
  /** To this member's orders, by their numbers. */
  answers: v.optional(v.array(v.tuple([count, v.nullable(AnyRefusalSchema)]))),
  /** The hash of the whole state, once the match is over. */
  hash: v.optional(IdSchema),
});
export type Turn = v.InferOutput<typeof TurnSchema>;

export const ServerMessageSchema = v.variant('type', [
  /** The first message of each connection. A game that was restarted numbers its orders on from `lastOrder`. */
  v.object({ type: v.literal('welcome'), lastOrder: v.optional(count) }),
  v.object({ type: v.literal('room'), room: RoomViewSchema, ping: v.optional(total) }),
  v.object({ type: v.literal('offer'), json: offerJson }),
  v.object({ type: v.literal('chat'), member: count, name: NameSchema, text: chat }),
  v.object({
    type: v.literal('notice'),
    notice: v.picklist(['joined', 'left', 'kicked', 'dropped', 'returned', 'chatTooFast']),
    name: NameSchema,
  }),
  /** The match so far, as the JSON of a recording. */
  v.object({ type: v.literal('snapshot'), match: count, json: v.string() }),
  TurnSchema,
]);
export type ServerMessage = v.InferOutput<typeof ServerMessageSchema>;
export type Notice = Extract<ServerMessage, { type: 'notice' }>['notice'];
