import { PROTOCOL_VERSION } from '../../core/network/protocol.ts';
import packageInfo from '../../package.json' with { type: 'json' };

/** A server and a client play together only if this is the same. */
export const NETWORK_VERSION = `${packageInfo.version} (protocol ${PROTOCOL_VERSION})`;

/** The one kind of room that Colyseus is told of. */
export const ROOM_TYPE = 'match';

/** A socket that is closed with this code has a `Failure` as its reason. */
export const CLOSED_WITH_FAILURE = 4400;

/** Where players reach one of several processes: a host, and maybe a port. */
export function isPublicAddress(text: string): boolean {
  return /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i.test(text) && URL.canParse(`ws://${text}`);
}
