import { linesOf } from './text.ts';

/** Edits that change one line of a map file, and leave the author's comments and layout as they are. */

export function withMapName(text: string, name: string): string {
  const line = `NAME:${name.replace(/\s+/g, ' ').trim()}`;
  return replaceLines(text, (old) => /^"?\s*name\s*:/i.test(old), line) ?? `${line}${lineEndOf(text)}${text}`;
}

export function withBackground(text: string, from: string, to: string): string {
  return replaceLines(text, (old) => !old.startsWith('#') && old.normalize().includes(from), to) ?? text;
}

function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

/** Undefined when no line matches. */
function replaceLines(text: string, matches: (line: string) => boolean, replacement: string): string | undefined {
  const numbers = new Set([...linesOf(text)].filter((span) => matches(span.text)).map(({ line }) => line));
  if (numbers.size === 0) return undefined;
  return text
    .split(/\r\n|\r|\n/)
    .map((line, index) => (numbers.has(index + 1) ? replacement : line))
    .join(lineEndOf(text));
}
