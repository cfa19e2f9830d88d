import ini from 'ini';
import { quote, type ProblemLog, type Severity, type Span } from './problems.ts';
import { suggestion } from './suggestion.ts';
import { linesOf, matchName, slice, soleCell } from './text.ts';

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

/** Keys whose values are free text, in which ;, # and // start no comment. */
const TEXT_KEYS = new Set(['name', 'author', 'description']);
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’|„([^“”]*)[“”])\s*(?:(?:[;#]|\/\/).*)?$/;

/**
 * Reads any of our INI files. `ini` gives no line numbers and silently misreads ordinary lines (an indented header,
 * a colour starting with #, a backslash), so a first pass settles the structure and escapes each value for it.
 */
export function parseIni(text: string, grammar: IniGrammar, log: ProblemLog): IniDocument {
  const document = scan(text, grammar, log);
  const entries = [...document.values()].flatMap((section) => [...section.entries]);
  const escaped = entries.map(([key, { value }], index) => `${index}=${escapeValue(value.text, TEXT_KEYS.has(key))}`);
  const decoded: Record<string, unknown> = ini.parse(escaped.join('\n'));
  entries.forEach(([, entry], index) => {
    entry.value = { ...entry.value, text: String(decoded[index]).slice(GUARD.length).trim() };
  });
  return document;
}

/** Put before each value, so that `ini` takes none for JSON, a boolean or null. */
const GUARD = '_';

function escapeValue(raw: string, isText: boolean): string {
  const quoted = QUOTED.exec(raw)
    ?.slice(1)
    .find((inner) => inner !== undefined);
  // Outside quotes and names, # starts a comment only after a space: "#f80" is a colour and "gun#2.png" a file.
  const literal = quoted !== undefined || isText ? /[\\;#]/g : /\\|(?<=\S)#|^#(?=\S)/g;
  return GUARD + (quoted ?? raw).replace(/[\u2028\u2029]/g, ' ').replace(literal, '\\$&');
}

function scan(text: string, grammar: IniGrammar, log: ProblemLog): IniDocument {
  const document: IniDocument = new Map([[TOP, { header: null, entries: new Map() }]]);
  let current: string | undefined = TOP;
  for (const written of linesOf(text)) {
    const line = soleCell(written) ?? written;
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
    const value = slice(line, equals + 1);
    section.entries.set(name, {
      key,
      value: TEXT_KEYS.has(name) ? withoutPlainComment(value, log) : withoutSlashComment(value),
    });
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

/** `ini` knows only ; and #. Slashes that touch a name are part of a path. */
function withoutSlashComment(value: Span): Span {
  const at = QUOTED.test(value.text) ? -1 : value.text.search(/\s\/\/|^\/\/(?!\S)/);
  return at < 0 ? value : slice(value, 0, at);
}

/** "Tower #1" and "Fire; Ice" are names. A mark that stands well apart starts a comment, and one in between may do. */
function withoutPlainComment(value: Span, log: ProblemLog): Span {
  if (QUOTED.test(value.text)) return value;
  const apart = value.text.search(/(\t|\s\s)([;#]|\/\/)\s/);
  if (apart >= 0) return slice(value, 0, apart);
  if (/\s([;#]|\/\/)\s/.test(value.text))
    log.warn(value, 'All of this is taken as the text. Put quotes round it, or a comment on a line of its own.');
  return value;
}
