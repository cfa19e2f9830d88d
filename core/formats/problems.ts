import { LIMITS } from './limits.ts';
import { safeText } from './safe-text.ts';

/** A warning loads anyway and says what was done. An error refuses the file. */
export type Severity = 'error' | 'warning';

export interface Problem {
  severity: Severity;
  /** The exact path, which needs `safeText` before it is shown. The message and the excerpt have had it. */
  file: string;
  /** From 1; 0 for a file that has no lines, such as an archive. */
  line: number;
  message: string;
  /** The line's text, and the part of it that is at fault. */
  excerpt?: { text: string; start: number; end: number };
}

/** A piece of a text file, with its line and column. */
export interface Span {
  text: string;
  line: number;
  lineText: string;
  start: number;
}

/** What every parser returns: all its problems at once, and a value unless one of them is an error. */
export interface Parsed<T> {
  value: T | null;
  problems: Problem[];
}

const EXCERPT_MARGIN = 80;
const QUOTE_LENGTH = 60;

/** Collects one file's problems. */
export class ProblemLog {
  readonly file: string;
  private readonly listed: Problem[] = [];
  private unlisted = 0;
  private unlistedSeverity: Severity = 'warning';
  private errors = 0;

  constructor(file: string) {
    this.file = file;
  }

  get errorCount(): number {
    return this.errors;
  }

  error(where: Span | number, message: string): void {
    this.report('error', where, message);
  }

  warn(where: Span | number, message: string): void {
    this.report('warning', where, message);
  }

  report(severity: Severity, where: Span | number, message: string): void {
    if (severity === 'error') this.errors++;
    if (this.listed.length < LIMITS.problemsPerFile) {
      const problem = problemAt(this.file, typeof where === 'number' ? where : where.line, severity, message);
      this.listed.push(typeof where === 'number' ? problem : { ...problem, excerpt: excerptOf(where) });
      return;
    }
    this.unlisted++;
    if (severity === 'error') this.unlistedSeverity = 'error';
  }

  problems(): Problem[] {
    const sorted = this.listed.toSorted((a, b) => a.line - b.line);
    if (this.unlisted === 0) return sorted;
    const line = sorted.at(-1)?.line ?? 0;
    const message = `${this.unlisted} more problems are not listed.`;
    return [...sorted, { severity: this.unlistedSeverity, file: this.file, line, message }];
  }

  result<T>(value: T): Parsed<T> {
    return { value: this.errors > 0 ? null : value, problems: this.problems() };
  }
}

function excerptOf({ text, lineText, start }: Span): NonNullable<Problem['excerpt']> {
  const from = Math.max(0, start - EXCERPT_MARGIN);
  const end = start + Math.min(text.length, 2 * EXCERPT_MARGIN);
  const shown = (to: number): string => safeText(lineText.slice(from, to));
  return { text: shown(end + EXCERPT_MARGIN), start: shown(start).length, end: shown(end).length };
}

export function problemAt(file: string, line: number, severity: Severity, message: string): Problem {
  return { severity, file, line, message: safeText(message).trim() };
}

/** The result for a file that is refused as a whole. */
export function refused(file: string, message: string, line = 0): Parsed<never> {
  return { value: null, problems: [problemAt(file, line, 'error', message)] };
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

export function formatProblem({ file, line, severity, message }: Problem): string {
  return safeText(`${file}:${line}: ${severity}: ${message}`);
}

/** Quotes a player's text for a message: shortened, and safe to show. */
export function quote(text: string): string {
  const short = text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH).replace(/\p{Cs}$/u, '')}…` : text;
  return `"${safeText(short)}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
