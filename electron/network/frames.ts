/**
 * The frames of Colyseus's protocol that the game uses, as patterns for their first bytes. The library's decoders trust
 * their input, and some loop for ever on a length that is made up, so no other frame is let through to them.
 */

/* oxlint-disable no-control-regex */
const MESSAGE = /^\x0d\x00./s;
/** A client's word that it has joined, or is leaving. */
const JOINED_OR_LEAVING = /^[\x0a\x0c]$/;
/** A reconnection token of nine characters, and no state to synchronise. */
const ADMITTED = /^\x0a\x09[\w-]{9}\x04none\x00$/;
/** A code, and a short text. */
const REFUSED = /^\x0b(\xcd..|[\x00-\x7f])([\xa0-\xbf]|\xd9.)/s;

export const CLIENT_FRAMES = [MESSAGE, JOINED_OR_LEAVING];
export const SERVER_FRAMES = [MESSAGE, ADMITTED, REFUSED];

/** More than any pattern looks at. */
const HEAD_BYTES = 32;

export function isOneOf(frames: RegExp[], data: Buffer | ArrayBuffer): boolean {
  const head = (Buffer.isBuffer(data) ? data : Buffer.from(data)).toString('latin1', 0, HEAD_BYTES);
  return frames.some((frame) => frame.test(head));
}
