/** A path, or a file's name with its extension. */
const FILE = /(?:^|[\s(])(?:\/|[a-z]:\\|\\\\)\S|\S\.(?:ini|txt|map|zip|json|redoubt|png|jpe?g|bmp|wav|ogg|mp3|log)\b/i;
/** What a player has named is no path, whatever it looks like. */
const QUOTED = /"[^"]*"/g;
/** After the end of a sentence, or a colon. */
const CLAUSE_END = /(?<=[.:]) /;
const FAULT = 'Something went wrong:';

/** The start of a message, up to where it names a file or quotes a fault of ours. It is all of any other message. */
export function plainPartOf(message: string): string {
  const clauses = message.replace(QUOTED, (name) => '_'.repeat(name.length)).split(CLAUSE_END);
  const technical = clauses[0] === FAULT ? 1 : clauses.findIndex((clause) => FILE.test(clause));
  if (technical < 0) return message;
  if (technical === 0) return 'There is a problem with one of your files.';
  return message.slice(0, clauses.slice(0, technical).join(' ').length).replace(/:$/, '.');
}
