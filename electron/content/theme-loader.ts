import { formatProblem, type Problem } from '../../core/formats/problems.ts';
import type { ThemeOverlay } from '../../core/formats/theme/overlay.ts';
import type { BuiltInTheme, Theme } from '../../core/formats/theme/theme.ts';
import { UserError } from '../../core/user-error.ts';
import type { Assets } from './assets.ts';
import type { LoadedTheme, ThemeReader, ThemeSource } from './read-theme.ts';
import type { StripCache } from './theme-files.ts';

/** Enough for several whole themes, so that the one being edited is still cached at its next save. */
export const MAX_CACHED_STRIPS = 1000;

/** The theme of a mod. All is empty if it has no theme.ini, and all but the problems if that is refused. */
export interface ModTheme {
  overlay: ThemeOverlay;
  assets: Assets;
  problems: Problem[];
  /** The paths of the pictures and sounds that its keys name. */
  files: string[];
}

/** Loads themes, filling whatever one lacks from the default theme. */
export class ThemeLoader {
  private fallback: Promise<LoadedTheme & { value: Theme }> | undefined;
  /** The least recently used first. */
  private readonly recent: StripCache = new Map();

  constructor(
    readonly builtIn: Record<BuiltInTheme, string>,
    private readonly read: ThemeReader,
    /** Those of the default theme, where they are known beforehand. */
    private readonly defaultStrips?: StripCache,
  ) {}

  defaultTheme(): Promise<LoadedTheme & { value: Theme }> {
    const { builtIn, defaultStrips: strips } = this;
    return (this.fallback ??= this.read({ source: { location: builtIn.default }, builtIn, strips }).then((theme) => {
      if (theme.value) return { ...theme, value: theme.value };
      throw new UserError(
        `Redoubt's own theme is damaged; install the game again.\n${theme.problems.map(formatProblem).join('\n')}`,
      );
    }));
  }

  async load(source: ThemeSource): Promise<LoadedTheme> {
    return source.location === this.builtIn.default ? this.defaultTheme() : this.readOverDefault(source, false);
  }

  /** `source` is the mod's folder or ZIP. */
  async loadModTheme(source: ThemeSource): Promise<ModTheme> {
    const { overlay = {}, files = [], assets, problems } = await this.readOverDefault(source, true);
    return { overlay, files, assets, problems };
  }

  private async readOverDefault(source: ThemeSource, isMod: boolean): Promise<LoadedTheme> {
    const fallback = await this.defaultTheme();
    const strips = new Map([...(fallback.strips ?? []), ...this.recent]);
    const theme = await this.read({ source, builtIn: this.builtIn, defaults: fallback.value.sections, strips, isMod });
    if (theme.strips) this.remember(theme.strips);
    return theme;
  }

  private remember(strips: StripCache): void {
    for (const [key, reading] of strips) {
      this.recent.delete(key);
      this.recent.set(key, reading);
    }
    for (const key of [...this.recent.keys()].slice(0, -MAX_CACHED_STRIPS)) this.recent.delete(key);
  }
}
