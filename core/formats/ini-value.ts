import ini from 'ini';
import type { ProblemLog, Span } from './problems.ts';
import { slice } from './text.ts';

/** Keys whose values are free text, in which ;, # and // usually start no comment. */
const TEXT_KEYS = new Set(['name', 'author', 'description', 'briefing', 'lesson', 'epilogue', 'ending']);
/** A value in straight or typographic quotes, and perhaps a comment after it. */
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’|„([^“”]*)[“”])\s*(?:(?:[;#]|\/\/).*)?$/;
/** What `ini` has to take literally: the backslash in a path, and the # in "#f80" or "gun#2.png". */
const LITERAL = /\\|(?<=\S)#|^#(?=\S)/g;

/** What follows a key's equals sign, without its quotes and its comment. */
export function decodeValue(key: string, written: Span, log: ProblemLog): Span {
  const isText = TEXT_KEYS.has(key);
  const withoutComment = isText ? withoutTextComment : withoutSlashComment;
  const value = QUOTED.test(written.text) ? written : withoutComment(written, log);
  const quoted = QUOTED.exec(value.text)
    ?.slice(1)
    .find((inner) => inner !== undefined);
  const text = (quoted ?? value.text).replace(/[\u2028\u2029]/g, ' ').trim();
  return { ...value, text: quoted !== undefined || isText ? text : decodeBare(text) };
}

/** `ini` would read a value with a stray quote at each end as JSON, unless a comment follows it. */
function decodeBare(text: string): string {
  return ini.unsafe(`${text.replace(LITERAL, '\\$&')};`);
}

/** `ini` knows only ; and #. Slashes that touch a name are part of a path. */
function withoutSlashComment(value: Span): Span {
  const at = value.text.search(/\s\/\/|^\/\/(?!\S)/);
  return at < 0 ? value : slice(value, 0, at);
}

/** "Tower #1" and "Fire; Ice" are names, so a comment needs a tab or two spaces before it. One space gets a warning. */
function withoutTextComment(value: Span, log: ProblemLog): Span {
  const at = value.text.search(/(\t|\s\s)([;#]|\/\/)\s/);
  if (at >= 0) return slice(value, 0, at);
  if (/\s([;#]|\/\/)\s/.test(value.text))
    log.warn(value, 'All of this is taken as the text. Put quotes round it, or a comment on a line of its own.');
  return value;
}
