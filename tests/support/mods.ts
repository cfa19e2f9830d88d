import { loadCatalogue } from '../../electron/content/catalogue.ts';
import { SHIPPED_CONFIG, type Files } from './files.ts';
import { scratch } from './scratch.ts';
import { inMod } from './small-mod.ts';

/** The small mod, installed with some of its files replaced. */
export function loadMod(files: Files = {}) {
  const { variants, problems } = loadCatalogue(SHIPPED_CONFIG, scratch(inMod(files, 'mods/small')));
  return { variants, problems, variant: variants.find(({ id }) => id === 'small')! };
}
