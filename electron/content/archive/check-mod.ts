import type { Variant } from '../../../core/content.ts';
import type { Problem } from '../../../core/formats/problems.ts';
import { contentsOf } from '../../../core/mods/contents.ts';
import type { Assets } from '../assets.ts';
import type { ConfigReader } from '../config-reader.ts';
import { modLayerOf, readMod } from '../mods.ts';
import type { FoundFolder } from './find-items.ts';

/** Plain data, so that it can come from a worker thread. */
export interface CheckedMod {
  variant: Variant;
  contents: ReturnType<typeof contentsOf>;
  /** The paths of the files that neither a config nor mod.ini accounts for. */
  unread: string[];
  problems: Problem[];
  assets: Assets;
}

/** Reads a mod on its own, as it would be over the shipped config. Its theme is left to the theme's reader. */
export function checkMod(reader: ConfigReader, { archive, tree }: FoundFolder, id: string): CheckedMod {
  const { shipped, problems, assets } = reader;
  const { variant, unread } = readMod(reader, shipped, id, { own: modLayerOf(tree, archive.source.location) });
  return { variant, contents: contentsOf(shipped, variant), unread: unread.map(({ path }) => path), problems, assets };
}
