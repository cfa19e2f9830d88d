/** The first circle in a graph, as a list that ends with the id that it starts with. */
export function findCircle(ids: readonly string[], next: (id: string) => readonly string[]): string[] | undefined {
  const cleared = new Set<string>();
  const search = (id: string, trail: string[]): string[] | undefined => {
    if (trail.includes(id)) return [...trail.slice(trail.indexOf(id)), id];
    if (cleared.has(id)) return undefined;
    cleared.add(id);
    return firstOf(next(id), (other) => search(other, [...trail, id]));
  };
  return firstOf(ids, (id) => search(id, []));
}

function firstOf<T>(ids: readonly string[], find: (id: string) => T | undefined): T | undefined {
  for (const id of ids) {
    const found = find(id);
    if (found) return found;
  }
  return undefined;
}
