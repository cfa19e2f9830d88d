import { safeText } from '../../core/formats/safe-text.ts';

/**
 * Two things may share a name, since each has an id of its own. In a list, all but one then get a number. A built-in
 * one keeps the plain name; failing that, the one with the shortest id, which was installed first.
 */
export function withDistinctNames<Item extends { id: string; name: string }>(
  items: readonly Item[],
  isBuiltIn: (item: Item) => boolean,
): Item[] {
  const counts = new Map<string, number>();
  const names = new Map<Item, string>();
  for (const item of items.toSorted((a, b) => +isBuiltIn(b) - +isBuiltIn(a) || a.id.length - b.id.length)) {
    const count = (counts.get(item.name.toLowerCase()) ?? 0) + 1;
    counts.set(item.name.toLowerCase(), count);
    names.set(item, count === 1 ? item.name : `${item.name} (${count})`);
  }
  return items.map((item) => ({ ...item, name: safeText(names.get(item) ?? item.name) }));
}
