import { distance } from 'fastest-levenshtein';
import { listOf } from './text.ts';

const MAX_COMPARED_LENGTH = 100;
/** A name this long may have two typos, and a shorter one only one. */
const LONG_NAME = 7;
const SHORTEST_PART = 4;
/** The most characters of accepted names that a message lists. */
const MAX_LIST_LENGTH = 200;

/** The known name that `text` is most likely a typo of; undefined if none is close. */
export function nearest<T extends string>(text: string, known: readonly T[]): T | undefined {
  if (text.length > MAX_COMPARED_LENGTH) return undefined;
  const typed = plain(text);
  const gaps = known.map((name) => gapBetween(typed, plain(name)));
  const least = Math.min(...gaps);
  return least === Infinity ? undefined : known[gaps.indexOf(least)];
}

/** A sentence that offers the name that was likely meant, or else the accepted ones if they are few. It may be empty. */
export function suggestion(text: string, known: readonly string[]): string {
  const near = nearest(text, known);
  if (near !== undefined) return `Did you mean ${near}?`;
  const list = listOf(known);
  return list === '' || list.length > MAX_LIST_LENGTH ? '' : `Expected ${list}.`;
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** Infinity for names that are not close. Close is a typo or two, or one name being at least half of the other. */
function gapBetween(a: string, b: string): number {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const extra = long.length - short.length;
  if (short.length >= Math.max(SHORTEST_PART, extra) && long.includes(short)) return extra;
  const allowed = short.length >= LONG_NAME ? 2 : 1;
  if (extra > allowed) return Infinity;
  const edits = distance(a, b);
  const slips = edits === 2 && hasSwappedLetters(a, b) ? 1 : edits;
  return slips <= allowed && slips < short.length ? slips : Infinity;
}

function hasSwappedLetters(a: string, b: string): boolean {
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  return a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b;
}
