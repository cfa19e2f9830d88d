import type { Catalogue } from '../../core/content.ts';
import { memoize } from '../../core/memoize.ts';
import { digest } from '../content/assets.ts';
import { withDistinctNames } from './display-names.ts';
import type { Services } from './services.ts';

export const partId = memoize((part: object) => digest(Buffer.from(JSON.stringify(part))));

/** With names that tell its mods and maps apart, and with the problems of the mods' themes. */
export async function shownCatalogue({ configs, modThemes }: Services): Promise<Catalogue> {
  const { variants, problems, fallbacks } = configs.catalogue;
  const [first = variants[0], ...rest] = withDistinctNames(variants, ({ builtIn }) => builtIn).map((variant) => ({
    ...variant,
    maps: withDistinctNames(variant.maps, ({ standard }) => standard),
  }));
  return { variants: [first, ...rest], problems: [...problems, ...(await modThemes.problems())], fallbacks };
}
