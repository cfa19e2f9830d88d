import { UserError } from '../user-error.ts';
import { NETWORK_LIMITS } from './limits.ts';

/** Why a player is not, or no longer, in a room. Only the code crosses the network, so a server cannot choose the words. */
export const FAILURES = {
  unknownHost: 'No computer has that name. Check the address.',
  refused: 'Nobody is hosting at that address. Check the port, and that the host has started.',
  noAnswer: 'There is no answer from that address. A firewall or a router may be in the way.',
  insecure: "The secure connection failed. The server's certificate is not valid, or it does not offer one.",
  notRedoubt: 'Something answers at that address, but it is not a Redoubt server.',
  version: 'The server runs a different version of Redoubt.',
  serverFull: 'The server is full. Try again later.',
  unavailable: 'The server cannot reach its list of rooms. Try again later.',
  tooManyRequests: 'The server has had too many requests or rooms from your address. Try again in a minute.',
  noRoom: 'That room has closed.',
  roomExists: 'There is already a room of that name.',
  roomFull: `The room is full. It holds ${NETWORK_LIMITS.members} people.`,
  password: 'The password is wrong.',
  kicked: "The room's owner has removed you.",
  replaced: 'You have rejoined from another window, so this one has left.',
  hostLeft: 'The host has closed the game.',
  connectionLost: 'The connection to the host is lost. The host may have gone.',
  tooHeavy: 'The server has stopped this match, because it needs too much processor time.',
  serverFault: 'The server has stopped this match because of an error.',
  flooding: 'The connection was closed, because too much was sent too fast.',
  badMessage: 'The server did not accept a message from this game.',
  badServer: 'The server has sent something that no Redoubt server would.',
} as const;

export type Failure = keyof typeof FAILURES;

/** After one of these the seat may still be there. */
export const REJOINABLE: Failure[] = [
  'connectionLost',
  'replaced',
  'noAnswer',
  'unknownHost',
  'notRedoubt',
  'tooManyRequests',
  'serverFull',
  'unavailable',
  'flooding',
];

export function isFailure(code: unknown): code is Failure {
  return typeof code === 'string' && Object.hasOwn(FAILURES, code);
}

export class NetworkError extends UserError {
  constructor(
    readonly failure: Failure,
    message: string = FAILURES[failure],
  ) {
    super(message);
  }
}
