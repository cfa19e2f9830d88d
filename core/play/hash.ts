import { scramble } from './random.ts';

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Sixteen hex digits that tell JSON values apart, whatever the order of their keys. It detects accidents, not forgery. */
export function hashOf(value: unknown): string {
  const text = JSON.stringify(value, withSortedKeys);
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 7), 0x5bd1e995) + 1;
  }
  return [high, low].map((word) => scramble(word).toString(16).padStart(8, '0')).join('');
}
