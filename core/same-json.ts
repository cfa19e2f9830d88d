/**
 * Whether two values make the same JSON, apart from the order of keys. Unlike a library's deep equality, it takes a
 * key that is undefined as absent, as it is once a value has been saved and loaded.
 */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => isSameJson(item, b[index]))
    );
  const [first, second] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in first) if (!isSameJson(first[key], second[key])) return false;
  for (const key in second) if (second[key] !== undefined && !Object.hasOwn(first, key)) return false;
  return true;
}
