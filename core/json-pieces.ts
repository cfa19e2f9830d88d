/** A piece holds about this many values, which take a few milliseconds to write. */
const PIECE_VALUES = 50_000;
/** A list that is longer is taken to hold items of much the same size. */
const SHORT_LIST = 100;

/**
 * The text that `JSON.stringify` makes of plain data, in pieces that are quick to make. Streaming libraries write every
 * value in script, which for a large game is twenty times slower.
 */
export function* jsonPieces(value: unknown, pieceValues = PIECE_VALUES): Generator<string, void, void> {
  if (sizeOf(value, pieceValues) <= pieceValues) return yield JSON.stringify(value ?? null);
  if (Array.isArray(value)) return yield* listPieces(value, pieceValues);
  const entries = Object.entries(value as object).filter(([, item]) => item !== undefined);
  yield '{';
  for (const [index, [key, item]] of entries.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
    yield* jsonPieces(item, pieceValues);
  }
  yield '}';
}

function* listPieces(list: readonly unknown[], pieceValues: number): Generator<string, void, void> {
  yield '[';
  for (let from = 0, count = 0; from < list.length; from += count) {
    if (from > 0) yield ',';
    count = list.length > SHORT_LIST ? Math.ceil(pieceValues / sizeOf(list[from], pieceValues)) : 1;
    if (count === 1) yield* jsonPieces(list[from], pieceValues);
    else yield JSON.stringify(list.slice(from, from + count)).slice(1, -1);
  }
  yield ']';
}

/** About how many values something holds. It stops counting once it has passed `enough`. */
function sizeOf(value: unknown, enough: number): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (Array.isArray(value) && value.length > SHORT_LIST) return value.length * sizeOf(value[0], enough);
  let size = 1;
  for (const item of Object.values(value)) if ((size += sizeOf(item, enough - size)) > enough) break;
  return size;
}
