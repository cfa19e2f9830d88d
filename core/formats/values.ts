import { LIMITS } from './limits.ts';
import { quote, type ProblemLog, type Span } from './problems.ts';
import { safeText } from './safe-text.ts';
import { inPlainAscii, listOf, matchName } from './text.ts';

/** One kind of value: how it is read, and how messages and the reference pages describe it. */
export interface ValueType<T> {
  accepts: string;
  parse(text: string): T | undefined;
  /** For a value of several parts that was refused: a sentence on which is at fault. It may be empty. */
  hint?(text: string): string;
}

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
/** 1,000 and 1.000 are one in one country and a thousand in the next. */
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Reads a decimal point or a decimal comma. */
function parseNumber(text: string): number | undefined {
  const plain = inPlainAscii(text);
  // Adding 0 turns -0 into 0, as JSON does, so that a state is the same after it is saved and loaded.
  return NUMBER.test(plain) ? Number(plain.replace(',', '.')) + 0 : undefined;
}

export function isNumber(text: string): boolean {
  return parseNumber(text) !== undefined;
}

function spell(bound: number): string {
  return bound === LIMITS.amount ? '10^15' : String(bound);
}

export function decimal(min: number, max: number): ValueType<number> {
  return {
    accepts: `a number from ${spell(min)} to ${spell(max)}`,
    parse(text) {
      const value = parseNumber(text);
      return value !== undefined && value >= min && value <= max ? value : undefined;
    },
  };
}

export function positive(max: number): ValueType<number> {
  const range = decimal(Number.MIN_VALUE, max);
  return { ...range, accepts: `a number above 0, up to ${spell(max)}` };
}

export function whole(min: number, max: number): ValueType<number> {
  const range = decimal(min, max);
  return {
    accepts: `a whole number from ${spell(min)} to ${spell(max)}`,
    parse(text) {
      const value = range.parse(text);
      return Number.isInteger(value) && !MAYBE_THOUSANDS.test(inPlainAscii(text)) ? value : undefined;
    },
  };
}

export function oneOf<const T extends string>(...names: T[]): ValueType<T> {
  return { accepts: listOf(names), parse: (text) => matchName(text, names) };
}

export const yesNo: ValueType<boolean> = {
  accepts: 'yes or no (also true, false, 1 and 0)',
  parse(text) {
    if (matchName(text, ['yes', 'true', '1'])) return true;
    return matchName(text, ['no', 'false', '0']) ? false : undefined;
  },
};

/** A name as the game keeps it: safe to show, and composed, so that two spellings of one accent compare equal. */
export function tidyName(text: string): string {
  return safeText(text).trim().normalize();
}

/** Text that is shown to the player. */
export function label(maxLength: number = LIMITS.nameLength): ValueType<string> {
  return {
    accepts: `text of 1 to ${maxLength} characters`,
    parse: (text) => (text.length <= maxLength && tidyName(text)) || undefined,
  };
}

export const anyText: ValueType<string> = { accepts: 'any text', parse: (text) => text };

/** In lower case. An empty place stays, as an empty word. */
export const commaList: ValueType<string[]> = {
  accepts: 'words between commas',
  parse: (text) => text.split(',').map((word) => word.trim().toLowerCase()),
};

export const amount = whole(0, LIMITS.amount);
export const share = decimal(0, 1);
export const seconds = decimal(0, LIMITS.seconds);
export const speed = decimal(LIMITS.minSpeed, LIMITS.maxSpeed);

/** The message for an invalid value: what was found, and what is accepted. */
export function complaint(what: string, text: string, type: ValueType<unknown>): string {
  const found = text === '' ? 'is empty' : `is ${quote(text)}`;
  const grouped = /^\d{1,3}([.,' ]\d{3})+$/.test(text) ? ' Write it without a thousands separator.' : '';
  return `${what} ${found}; expected ${type.accepts}.${grouped} ${type.hint?.(text) ?? ''}`.trimEnd();
}

/** Reads a required number. After an error it gives 0, so that the caller can go on checking. */
export function readNumber(log: ProblemLog, what: string, span: Span, type: ValueType<number>): number {
  const value = type.parse(span.text);
  if (value === undefined) log.error(span, complaint(what, span.text, type));
  return value ?? 0;
}
