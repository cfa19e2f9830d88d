import type { MapEntry } from '../content.ts';
import { memoize } from '../memoize.ts';
import { hashOf } from '../play/hash.ts';

/** Without the name, to which a number is added where two maps share it. */
const hashOnce = memoize((entry: MapEntry) => hashOf({ ...entry, name: '' }));

/** The maps that a mod adds or changes. */
export function changedMaps(plain: readonly MapEntry[], modded: readonly MapEntry[]): MapEntry[] {
  const before = new Map(plain.map((entry) => [entry.id, entry]));
  return modded.filter((entry) => {
    const old = before.get(entry.id);
    return old !== entry && (!old || hashOnce(old) !== hashOnce(entry));
  });
}
