export const COLUMNS = 6;
export const ROWS = 5;
export const CELLS = COLUMNS * ROWS;

export const ATTRIBUTES = ['water', 'fire', 'earth', 'light', 'dark'] as const;
export const RUNES = [...ATTRIBUTES, 'heart'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Rune = (typeof RUNES)[number];

/** Cells are numbered along the rows, from 0 at the top left. */
export const columnOf = (cell: number): number => cell % COLUMNS;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);

/** Diagonals count. */
export function areNeighbours(a: number, b: number): boolean {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b))) === 1;
}

export function runeOfLetter(letter: string): Rune | undefined {
  return RUNES.find((rune) => rune[0] === letter.toLowerCase());
}

export interface Combo {
  rune: Rune;
  cells: number[];
}

const SIDES = ALL_CELLS.map((cell) =>
  ALL_CELLS.filter(
    (other) => areNeighbours(cell, other) && (rowOf(other) === rowOf(cell) || columnOf(other) === columnOf(cell)),
  ),
);

/** Straight runs of three or more. Runs of one rune that cross or lie side by side are one combo, in which each stone counts once. */
export function findCombos(runes: readonly (Rune | null)[]): Combo[] {
  // One bit a cell, since the search for a path calls this tens of thousands of times.
  let matched = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const rune = runes[cell];
    if (!rune) continue;
    if (columnOf(cell) < COLUMNS - 2 && runes[cell + 1] === rune && runes[cell + 2] === rune) matched |= 0b111 << cell;
    if (runes[cell + COLUMNS] === rune && runes[cell + 2 * COLUMNS] === rune)
      matched |= (1 | (1 << COLUMNS) | (1 << (2 * COLUMNS))) << cell;
  }
  const combos: Combo[] = [];
  for (let start = 0; matched !== 0; start++) {
    const rune = runes[start];
    if (!rune || !(matched & (1 << start))) continue;
    matched &= ~(1 << start);
    const cells = [start];
    for (const cell of cells) {
      for (const side of SIDES[cell] ?? []) {
        if (!(matched & (1 << side)) || runes[side] !== rune) continue;
        matched &= ~(1 << side);
        cells.push(side);
      }
    }
    combos.push({ rune, cells });
  }
  return combos;
}

/** Lets everything fall into the gaps below it, which leaves the gaps at the top. */
export function settle<T>(cells: (T | null)[]): void {
  for (let column = 0; column < COLUMNS; column++) {
    let floor = CELLS - COLUMNS + column;
    for (let cell = floor; cell >= 0; cell -= COLUMNS) {
      const content = cells[cell] ?? null;
      if (content === null) continue;
      cells[cell] = null;
      cells[floor] = content;
      floor -= COLUMNS;
    }
  }
}
