import { quote, type ProblemLog, type Span } from './problems.ts';
import { linesOf, slice, unquoteCell, unpadded } from './text.ts';
import { isNumber } from './values.ts';

export type Separator = ',' | ';' | '\t';

/** One line of a Classic config file, cut into cells. */
export interface Row {
  line: Span;
  separator: Separator;
  /** Never empty, and without the empty cells that a spreadsheet pads a row with. */
  cells: [Span, ...Span[]];
}

const SEPARATORS: Separator[] = [',', ';', '\t'];
const COMMENT = /^(#|\/\/)/;
/** An upgrade level, cost:type:value. */
const LEVEL = /^[\d.+-]+\s*:\s*\w+\s*:\s*[\d.,+-]+$/;

/** The rows of a file, as typed or as a spreadsheet saves them. Comments are left out, and so are titles, with a warning. */
export function* rowsOf(text: string, log: ProblemLog, isKeyword: (cell: string) => boolean): Generator<Row> {
  let inPreamble = true;
  for (const line of linesOf(text)) {
    const row = COMMENT.test(line.text) ? undefined : (rowInOneCell(line, isKeyword) ?? splitRow(line));
    if (!row || COMMENT.test(row.cells[0].text)) continue;
    if (inPreamble && isTitle(row) && !isKeyword(row.cells[0].text)) {
      log.warn(line, 'This line has no numbers, so it is skipped as a title. Start it with # to make it a comment.');
      continue;
    }
    inPreamble = false;
    yield row;
  }
}

/** A title may hold a comma and a number too, so a line counts as a row only with a keyword or several values. */
function rowInOneCell(line: Span, isKeyword: (cell: string) => boolean): Row | undefined {
  const cell = unquoteCell(line);
  const row = cell && splitRow(cell);
  return row && (isKeyword(row.cells[0].text) || row.cells.filter(isValue).length > 1) ? row : undefined;
}

function isTitle({ cells }: Row): boolean {
  return !cells.some((cell) => isValue(cell) || /^[\d.]+ [\d.]/.test(cell.text));
}

function isValue(cell: Span): boolean {
  return isNumber(cell.text) || LEVEL.test(cell.text);
}

/** Names may hold semicolons and numbers may hold commas, so the separator is the one that yields the most values. */
function splitRow(line: Span): Row | undefined {
  const filledPart = unpadded(line);
  const candidates = SEPARATORS.filter((separator) => separator === ',' || filledPart.text.includes(separator));
  const readings = candidates.map((separator) => {
    const cells = splitCells(filledPart, separator);
    return { separator, cells, values: cells.filter(isValue).length };
  });
  const best = readings.reduce((a, b) => ((b.values - a.values || b.cells.length - a.cells.length) > 0 ? b : a));
  const filled = (cell: Span): boolean => cell.text !== '';
  const start = best.cells.findIndex(filled);
  const [first, ...rest] = best.cells.slice(start, best.cells.findLastIndex(filled) + 1);
  return first && { line, separator: best.separator, cells: [first, ...rest] };
}

function splitCells(line: Span, separator: Separator): Span[] {
  const { text } = line;
  const quoted = text.includes('"')
    ? new RegExp(` *"([^"]{0,500}(?:""[^"]{0,500}){0,20})" *(?=${separator}|$)`, 'y')
    : null;
  const cells: Span[] = [];
  for (let from = 0; from <= text.length;) {
    if (quoted) quoted.lastIndex = from;
    const [match, inner] = quoted?.exec(text) ?? [];
    const next = match === undefined ? text.indexOf(separator, from) : from + match.length;
    const to = next < 0 ? text.length : next;
    const cell = slice(line, from, to);
    cells.push(
      inner === undefined ? cell : { ...cell, text: inner.replaceAll('""', '"').trim(), start: cell.start + 1 },
    );
    from = to + 1;
  }
  return cells;
}

/** A comma between digits on a line whose other values are set apart by spaces: `0, 1, 1,5`. */
export function findDecimalComma({ line, separator }: Row): Span | undefined {
  const count = (pattern: RegExp): number => line.text.match(pattern)?.length ?? 0;
  if (separator !== ',' || line.text.includes('"') || count(/\d,?\s+(?=[\d.])/g) < count(/\d,(?=\d)/g))
    return undefined;
  const match = /(?<![\d.])\d+,\d+/.exec(line.text);
  return match ? slice(line, match.index, match.index + match[0].length) : undefined;
}

export function commaAdvice({ text }: Span): string {
  return `The comma in "${text}" separates two values. If it is a decimal comma, write ${text.replace(',', '.')}; if it groups thousands, leave it out.`;
}

/** Reports a row with too many or too few cells, with the likely cause. */
export function reportCellCount(log: ProblemLog, row: Row, found: number, most: number, expected: string): void {
  const comma = findDecimalComma(row);
  const last = row.cells.at(-1) ?? row.cells[0];
  let cause = '';
  if (/\d\s*(#|\/\/)/.test(row.line.text)) cause = ' A comment needs a line of its own.';
  else if (isTitle(row)) cause = ' If this is a heading or a note, start it with #.';
  else if (found > most && !/\d/.test(last.text))
    cause = ` ${quote(last.text)} is no number; a remark needs a line of its own, starting with #.`;
  else if (found > most && comma) cause = ` ${commaAdvice(comma)}`;
  else if (found > most && row.separator === ',') cause = ' A decimal comma may be the cause: write 1.5, not 1,5.';
  log.error(
    found > most && comma ? comma : row.line,
    `Found ${found} ${found === 1 ? 'value' : 'values'}; expected ${expected}.${cause}`,
  );
}
