import type { Section } from '../ini.ts';
import type { ArtFile } from '../write.ts';

/** A share of the campaign's art that can be drawn without the rest. Paths are relative to the mod's folder. */
export interface Part {
  /** The folder or file that holds all of it. It is removed first, so that nothing stale stays. */
  path: string;
  /** Its sections of theme.ini. Every run needs these, so they draw nothing. */
  sections: Section[];
  /** A PNG is reduced to 256 colours, and bytes are written as they are. */
  files: () => Iterable<ArtFile> | Promise<Iterable<ArtFile>>;
}
