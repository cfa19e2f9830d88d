import type { DescribedKey } from '../core/formats/key-table.ts';
import { code, table } from './markdown.ts';

export type Keys = Record<string, DescribedKey<unknown>>;

/** A reference page's table of keys. `accepted` may word a key's values better than its messages do. */
export function keyTable(
  keys: Keys,
  isShown: (name: string) => boolean,
  accepted = (_: string, usual: string): string => usual,
): string {
  const valueOf = (name: string, { accepts }: DescribedKey<unknown>): string =>
    accepted(name, accepts)
      .replace('a list between commas of', 'a list of')
      .replace(/a list of the id of an? (\w+)/, 'a list of $1 ids')
      .replace(/ \(also .*\)$/, '');
  const rows = Object.entries(keys)
    .filter(([name]) => isShown(name))
    .map(([name, key]) => [code(name), valueOf(name, key), key.isRequired ? 'required' : (key.usual ?? ''), key.about]);
  return table([['Key', 'Value', 'Default', 'Meaning'], ...rows]);
}
