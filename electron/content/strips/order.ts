const MOST_NAMED = 16;
const natural = new Intl.Collator('en', { numeric: true });

/** How shells sort what a wildcard matches, which depends on their locale. */
const SHELL_ORDERS: ((a: string, b: string) => number)[] = [
  (a, b) => (a < b ? -1 : Number(a > b)),
  new Intl.Collator('en').compare,
  new Intl.Collator('en', { ignorePunctuation: true }).compare,
];

/** frame2 before frame10, and walk.png before walk2.png and walk-2.png. */
export function compareNaturally(a: string, b: string): number {
  const stem = (name: string): string => name.replace(/\.\w+$/, '');
  return natural.compare(stem(a), stem(b)) || natural.compare(a, b);
}

/** Whether a wildcard may have given these names, as against a person who chose their order. */
export function isAlphabetical(names: readonly string[]): boolean {
  return SHELL_ORDERS.some((compare) => names.slice(1).every((name, at) => compare(names[at] ?? '', name) < 0));
}

/** A sentence that shows the order, with the middle of a long list left out. */
export function describeOrder(names: readonly string[], order: string): string {
  const shown = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 2), '…', names.at(-1)] : names;
  return `Took ${names.length} files in ${order}: ${shown.join(', ')}.`;
}
