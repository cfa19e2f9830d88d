import { entryId } from './ini-entries.ts';
import { LIMITS } from './limits.ts';
import { ProblemLog, quote, type Parsed, type Span } from './problems.ts';
import { commaAdvice, findDecimalComma, reportCellCount, rowsOf, type Row } from './rows.ts';
import { nearest } from './suggestion.ts';
import { inPlainAscii, slice } from './text.ts';
import { CREEP_SECTIONS } from './theme/sections.ts';
import { amount, complaint, decimal, isNumber, readNumber, seconds, speed, whole, type ValueType } from './values.ts';
import { repeated, type Repeat, type Wave, type WavePlan, type WrittenBatch } from './waves.ts';

export const MAX_MULTIPLIER = 1e6;
const multiplier = decimal(-MAX_MULTIPLIER, MAX_MULTIPLIER);
const addend = whole(-LIMITS.amount, LIMITS.amount);

/** Reads WaveConfiguration.txt. `creepIds` are those that a batch may name. */
export function parseWaveFile(
  file: string,
  text: string,
  creepIds: readonly string[] = [],
): Parsed<WavePlan<WrittenBatch>> {
  const log = new ProblemLog(file);
  const waves: Wave<WrittenBatch>[] = [];
  let open: Wave<WrittenBatch> | undefined;
  let creepsInWave = 0;
  let repeat: Repeat | null = null;

  for (const row of rowsOf(text, log, (cell) => /^(wave|repeat)(\s|$)/i.test(cell))) {
    const tokens = tokensOf(row);
    const keyword = tokens[0]?.text.toLowerCase();
    if (keyword === 'wave') {
      if (tokens.filter((token) => isNumber(token.text)).length >= 6) {
        log.warn(row.line, 'Everything after "wave" is ignored; put the batch on a line of its own.');
      }
      open = undefined;
    } else if (keyword === 'repeat') {
      const read = readRepeat(log, row, tokens);
      if (open) repeat = read;
      else log.warn(row.line, 'This repeat follows no batch of its wave, so it has no effect.');
      open = undefined;
    } else {
      const batch = readBatch(log, row, tokens, creepIds);
      if (!open) {
        // A repeat with more waves after it is not endless: it stands for one stronger copy.
        const last = waves.at(-1);
        if (repeat && last) waves.push(repeated(last, repeat));
        repeat = null;
        creepsInWave = 0;
        waves.push((open = { batches: [] }));
      }
      if (!batch) continue;
      open.batches.push(batch);
      creepsInWave += batch.count;
      if (creepsInWave > LIMITS.creeps && creepsInWave - batch.count <= LIMITS.creeps) {
        log.error(row.line, `This wave reaches ${creepsInWave} enemies; the limit is ${LIMITS.creeps}.`);
      }
    }
  }
  if (waves.length === 0)
    log.error(1, 'The file has no waves; expected at least one batch, such as 0, 1, 0, 10, 5, 1.');
  return log.result({ waves, repeat });
}

/** Spaces separate values too, and runs of commas, tabs and spaces count as one. A semicolon row keeps its columns. */
function tokensOf({ cells, separator }: Row): Span[] {
  if (separator === ';' && isNumber(cells[0].text)) return cells;
  if (cells.every(({ text }) => /^\S+$/.test(text))) return cells;
  return cells.flatMap((cell) =>
    [...cell.text.matchAll(/\S+/g)].map(({ index, 0: word }) => slice(cell, index, index + word.length)),
  );
}

function readBatch(log: ProblemLog, row: Row, tokens: Span[], creepIds: readonly string[]): WrittenBatch | undefined {
  const road = tokens.length === 8 && /^\p{L}/u.test(tokens[7]?.text ?? '') ? tokens[7] : undefined;
  const figures = road ? tokens.slice(0, 7) : tokens;
  const [delay, interval, type, health, reward, pace, count, extra] = figures;
  if (delay && !isNumber(delay.text) && !pace) {
    log.error(
      delay,
      `The line starts with ${quote(delay.text)}; expected "wave 1", "repeat", a batch's delay or # for a comment.`,
    );
    return undefined;
  }
  if (!delay || !interval || !type || !health || !reward || !pace || extra) {
    reportCellCount(
      log,
      row,
      tokens.length,
      7,
      "6 or 7: timeDelay, timeBetween, enemyTypeIndex, enemyHealth, reward, speed, [count], and after a count perhaps a road's name",
    );
    return undefined;
  }
  warnOfShiftedValues(log, row, figures);
  const ownOr = (what: string, span: Span, range: ValueType<number>): number | null =>
    inPlainAscii(span.text) === '-' ? null : readNumber(log, what, span, range);
  return {
    delay: readNumber(log, 'timeDelay', delay, seconds),
    interval: readNumber(log, 'timeBetween', interval, seconds),
    type: readCreep(log, type, creepIds),
    health: ownOr('enemyHealth', health, whole(1, LIMITS.amount)),
    reward: ownOr('reward', reward, amount),
    speed: ownOr('speed', pace, speed),
    count: count ? readNumber(log, 'count', count, whole(1, LIMITS.creeps)) : 1,
    ...(road && { road: readRoad(log, road) }),
  };
}

function readCreep(log: ProblemLog, span: Span, creepIds: readonly string[]): number | string {
  const index = whole(0, CREEP_SECTIONS.length - 1);
  const id = entryId.parse(span.text);
  const creep = index.parse(span.text) ?? creepIds.find((known) => known === id);
  if (creep !== undefined) return creep;
  const near = isNumber(span.text) ? undefined : nearest(span.text, creepIds);
  const accepts = `${index.accepts}, or the id of a CREEP in units.ini`;
  log.error(
    span,
    complaint('enemyTypeIndex', span.text, { ...index, accepts, hint: () => (near ? `Did you mean ${near}?` : '') }),
  );
  return 0;
}

function readRoad(log: ProblemLog, span: Span): string | undefined {
  const name = entryId.parse(span.text);
  if (name === undefined) log.error(span, complaint('The road', span.text, entryId));
  return name;
}

/** The count is optional, so a batch with one value split or left out still parses, with the rest in the wrong places. */
function warnOfShiftedValues(log: ProblemLog, row: Row, tokens: Span[]): void {
  if (row.separator === ';') return;
  const comma = findDecimalComma(row);
  const gap = row.cells.find((cell) => cell.text === '');
  const grouped =
    row.cells.find((cell) => /^\d{1,3} \d{3}$/.test(cell.text)) ?? tokens.find(({ text }) => /^0\d\d$/.test(text));
  if (tokens.length === 6) {
    if (gap && row.cells.length === 7)
      log.warn(gap, 'This empty cell is skipped, so the values after it move one place left.');
  } else if (comma) {
    log.warn(comma, commaAdvice(comma));
  } else if (grouped) {
    log.warn(grouped, 'This looks like part of a number with a thousands separator, which is read as two values.');
  }
}

function readRepeat(log: ProblemLog, row: Row, tokens: Span[]): Repeat | null {
  const [, healthFactor, healthAdd, countFactor, countAdd, extra] = tokens;
  if (!healthFactor || !healthAdd || !countFactor || !countAdd || extra) {
    reportCellCount(log, row, tokens.length, 5, '5: repeat, HP mult, HP add, count mult, count add');
    return null;
  }
  const comma = findDecimalComma(row);
  if (comma) log.warn(comma, commaAdvice(comma));
  return {
    healthFactor: readNumber(log, 'HP mult', healthFactor, multiplier),
    healthAdd: readNumber(log, 'HP add', healthAdd, addend),
    countFactor: readNumber(log, 'Count mult', countFactor, multiplier),
    countAdd: readNumber(log, 'Count add', countAdd, addend),
  };
}
