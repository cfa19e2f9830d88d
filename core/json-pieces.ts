/**
 * The text that `JSON.stringify` makes of plain data, in pieces. Each value that lies `depth` levels down is one piece.
 * Streaming libraries write every value in script, which for a large game is twenty times slower.
 */
export function* jsonPieces(value: unknown, depth: number): Generator<string, void, void> {
  if (typeof value !== 'object' || value === null || depth === 0) return yield JSON.stringify(value ?? null);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => isList || item !== undefined);
  yield isList ? '[' : '{';
  for (const [index, [key, item]] of entries.entries()) {
    yield (index > 0 ? ',' : '') + (isList ? '' : `${JSON.stringify(key)}:`);
    yield* jsonPieces(item, depth - 1);
  }
  yield isList ? ']' : '}';
}
