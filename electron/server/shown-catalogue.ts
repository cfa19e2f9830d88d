import type { Catalogue } from '../../core/content.ts';
import { withDistinctNames } from './display-names.ts';
import type { Services } from './services.ts';

/** With names that tell its mods and maps apart, and with the problems of the mods' themes. */
export async function shownCatalogue({ configs, modThemes }: Services): Promise<Catalogue> {
  const { variants, problems, fallbacks } = await configs.catalogue();
  const [first = variants[0], ...rest] = withDistinctNames(variants, ({ builtIn }) => builtIn).map((variant) => ({
    ...variant,
    maps: withDistinctNames(variant.maps, ({ standard }) => standard),
  }));
  return { variants: [first, ...rest], problems: [...problems, ...(await modThemes.problems())], fallbacks };
}
