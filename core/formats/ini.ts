import { decodeValue } from './ini-value.ts';
import { quote, type ProblemLog, type Severity, type Span } from './problems.ts';
import { suggestion } from './suggestion.ts';
import { linesOf, matchName, slice, unquoteCell } from './text.ts';

export interface IniEntry {
  key: Span;
  value: Span;
}

export interface IniSection {
  /** Null for the keys above the first header. */
  header: Span | null;
  entries: Map<string, IniEntry>;
}

/** Sections and keys under their proper names, whatever letter case the file used. */
export type IniDocument = Map<string, IniSection>;

/** The name of the section that has no header. */
export const TOP = '';

export interface IniGrammar {
  sections: readonly string[];
  /** For a file whose sections are not a fixed list: a header's proper name. `sections` then holds examples. */
  nameSection?: (header: string) => string | undefined;
  keysOf(section: string): readonly string[];
  /** For a line that is no header, key or comment. */
  malformed: Severity;
}

/**
 * Reads any of our INI files. `ini.parse` gives no line numbers and silently misreads ordinary lines, such as a header
 * that is indented or has a comment. So sections and keys are found here, and `ini` only decodes values.
 */
export function parseIni(text: string, grammar: IniGrammar, log: ProblemLog): IniDocument {
  const document: IniDocument = new Map([[TOP, { header: null, entries: new Map() }]]);
  let current: string | undefined = TOP;
  for (const written of linesOf(text)) {
    const line = unquoteCell(written) ?? written;
    if (/^(;|#|\/\/|$)/.test(line.text)) continue;
    if (line.text.startsWith('[')) {
      current = openSection(document, line, grammar, log);
      continue;
    }
    const section = current === undefined ? undefined : document.get(current);
    if (current === undefined || !section) continue;
    const equals = line.text.indexOf('=');
    if (equals < 0) {
      log.report(
        grammar.malformed,
        line,
        `${quote(line.text)} is not read; expected key=value, a [SECTION] or ; and a comment.`,
      );
      continue;
    }
    const key = slice(line, 0, equals);
    const known = grammar.keysOf(current);
    const name = matchName(key.text, known);
    if (!name) {
      const place = current === TOP ? 'above the first section' : `in [${current}]`;
      log.warn(key, `Unknown key ${quote(key.text)} ${place} is ignored. ${suggestion(key.text, known)}`);
      continue;
    }
    const earlier = section.entries.get(name);
    if (earlier) log.warn(key, `${name} is already set on line ${earlier.key.line}; this line wins.`);
    section.entries.set(name, { key, value: decodeValue(name, slice(line, equals + 1), log) });
  }
  return document;
}

function openSection(document: IniDocument, line: Span, grammar: IniGrammar, log: ProblemLog): string | undefined {
  const end = line.text.search(/[\];#]|$/);
  const header = slice(line, 1, end);
  const name = grammar.nameSection ? grammar.nameSection(header.text) : matchName(header.text, grammar.sections);
  if (!name) {
    log.warn(
      header,
      `Unknown section ${quote(header.text)} is ignored with its keys. ${suggestion(header.text, grammar.sections)}`,
    );
    return undefined;
  }
  if (line.text[end] !== ']') log.warn(line, `The header lacks its closing bracket; it is read as [${name}].`);
  else if (/^[^;#/]/.test(slice(line, end + 1).text)) log.warn(slice(line, end + 1), 'Text after a header is ignored.');
  const earlier = document.get(name)?.header;
  if (earlier) log.warn(header, `[${name}] already starts on line ${earlier.line}; the two are read as one.`);
  else document.set(name, { header, entries: new Map() });
  return name;
}
