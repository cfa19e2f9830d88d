/** The element at an index that has been checked before, such as a tower's kind. A miss is a fault of ours. */
export function elementAt<T>(list: readonly T[], index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`There is no element ${index} among ${list.length}.`);
  return found;
}
