import type { Span } from './problems.ts';

/** The lines that hold something, trimmed. Odd spaces become plain ones, one for one, so columns still match. */
export function* linesOf(text: string): Generator<Span> {
  let line = 0;
  for (const raw of text.split(/\r\n|\r|\n/)) {
    line++;
    // Once files are joined, a BOM can stand on any line or in another encoding. DOS tools end a file with Ctrl+Z.
    // oxlint-disable-next-line no-control-regex
    const lineText = raw.replace(/[\p{Zs}\u200b\ufeff\u001a]|^ï»¿/gu, ' ');
    const span = slice({ text: lineText, line, lineText, start: 0 }, 0);
    if (span.text !== '') yield span;
  }
}

/** Text that was pasted, or typed from right to left, often has invisible direction marks round it. */
const BLANK = /[\s\p{Bidi_Control}]/u;

/** The part of a span between two of its offsets, trimmed. */
export function slice({ text, line, lineText, start }: Span, from: number, to = text.length): Span {
  while (from < to && BLANK.test(text.charAt(from))) from++;
  while (from < to && BLANK.test(text.charAt(to - 1))) to--;
  return { text: text.slice(from, to), line, lineText, start: start + from };
}

/** Without the empty cells that a spreadsheet pads a row with. */
export function unpadded(line: Span): Span {
  let end = line.text.length;
  while (end > 0 && ',; \t'.includes(line.text.charAt(end - 1))) end--;
  return slice(line, 0, end);
}

/** A spreadsheet puts quotes round a line that was typed into one cell. Gives that line, or undefined for any other. */
export function unquoteCell(line: Span): Span | undefined {
  if (!line.text.startsWith('"')) return undefined;
  const { text } = unpadded(line);
  const inner = slice(line, 1, text.length - 1);
  if (!text.endsWith('"') || inner.text.replaceAll('""', '').includes('"')) return undefined;
  return { ...inner, text: inner.text.replaceAll('""', '"') };
}

/** For numbers and keywords. Word processors put a dash for a minus, and East Asian keyboards type full-width forms. */
export function inPlainAscii(text: string): string {
  if (!/[\u2010-\uff5e]/.test(text)) return text;
  return text.replace(/[\u2010-\u2015\u2212]/g, '-').replace(/[\uff01-\uff5e]+/g, (wide) => wide.normalize('NFKC'));
}

/** The known name that `text` spells, in any letter case. */
export function matchName<T extends string>(text: string, known: readonly T[]): T | undefined {
  const lower = inPlainAscii(text).toLowerCase();
  return known.find((name) => name.toLowerCase() === lower);
}

/** "a, b or c" */
export function listOf(items: readonly string[], conjunction = 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1 frame", "2 frames" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `Object.keys` for the tables in this code, whose keys are known. */
export function keysOf<T extends object>(table: T): (keyof T & string)[] {
  return Object.keys(table) as (keyof T & string)[];
}
