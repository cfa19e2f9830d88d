import type { UnusedFile } from '../../core/content.ts';
import { formatProblem, hasErrors, quote, type Problem } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import type { WaveReport } from '../../core/games/defence/reporter.ts';
import type { Result } from '../../core/play/result.ts';
import type { CheckResult } from './check.ts';

/** JSON escapes only the lowest controls. Escaping the rest keeps a path exact for a script, and harmless to a terminal. */
export function printJson(value: unknown): void {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu, escaped));
}

export function printCheck(path: string, { problems, content, items, unused }: CheckResult, json = false): void {
  process.exitCode = hasErrors(problems) ? 1 : 0;
  if (json) return printJson({ problems: problems.map(({ excerpt, ...problem }) => problem), content, items, unused });
  for (const problem of problems) console.log(formatProblem(problem));
  for (const file of unused ?? []) console.log(describeUnused('not used', file));
  for (const { kind, name, usable } of items ?? [])
    console.log(`${kind} ${quote(name)}: ${usable ? 'usable' : 'not usable'}`);
  const isMixed = hasErrors(problems) && items?.some(({ usable }) => usable);
  console.log(`${safeText(path)}: ${isMixed ? 'only partly usable' : verdict(problems)}`);
}

export function describeUnused(fate: string, { path, note }: UnusedFile): string {
  return `${fate}: ${path}${note === null ? '' : ` (${note})`}`;
}

function verdict(problems: Problem[]): string {
  if (hasErrors(problems)) return 'not usable';
  return problems.length === 0 ? 'no problems' : 'usable';
}

/** Lines of right-aligned columns; the first column is text, and aligned left. */
export function table(rows: (string | number)[][]): string {
  const widthOf = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, String(row[column] ?? '').length), 0);
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const cell = (value: string | number, column: number): string =>
    String(value)[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return rows.map((row) => row.map(cell).join('  ')).join('\n');
}

export function printResult(result: Result & { waves?: WaveReport[] }, tickMs: number, json = false): void {
  if (json) return printJson(result);
  const { outcome, ticks, score, hash, waves = [] } = result;
  const rows = waves.map(({ leaks, lives, money }, index) => [index + 1, leaks, lives, money]);
  if (rows.length > 0) console.log(table([['wave', 'leaks', 'lives', 'money'], ...rows]));
  waves.forEach(({ spawns }, index) => {
    if (spawns)
      console.log(`wave ${index + 1} spawns: ${spawns.map(({ time, hp }) => `${hp} HP at ${time} s`).join(', ')}`);
  });
  console.log(
    `${outcome} after ${ticks} ticks (${Math.round((ticks * tickMs) / 1000)} s), score ${score}, hash ${hash}`,
  );
}
