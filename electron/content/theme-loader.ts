import { formatProblem } from '../../core/formats/problems.ts';
import type { BuiltInTheme, Theme } from '../../core/formats/theme/theme.ts';
import type { LoadedTheme, ThemeReader, ThemeSource } from './read-theme.ts';
import { Refusal } from './refusal.ts';
import type { KnownStrips } from './theme-files.ts';

/** Loads any theme over the default one, which stands in for whatever a theme lacks. */
export class ThemeLoader {
  private fallback: Promise<LoadedTheme & { value: Theme }> | undefined;

  private strips: KnownStrips | undefined;

  constructor(
    readonly builtIn: Record<BuiltInTheme, string>,
    private readonly read: ThemeReader,
  ) {}

  defaultTheme(): Promise<LoadedTheme & { value: Theme }> {
    return (this.fallback ??= this.read({ source: { location: this.builtIn.default }, builtIn: this.builtIn }).then(
      (theme) => {
        if (theme.value) return { ...theme, value: theme.value };
        throw new Refusal(
          `Redoubt's own theme is damaged; install the game again.\n${theme.problems.map(formatProblem).join('\n')}`,
        );
      },
    ));
  }

  async load(source: ThemeSource): Promise<LoadedTheme> {
    const fallback = await this.defaultTheme();
    if (source.location === this.builtIn.default) return fallback;
    const strips = (this.strips ??= new Map(fallback.strips));
    const theme = await this.read({ source, builtIn: this.builtIn, defaults: fallback.value.looks, strips });
    for (const [key, reading] of theme.strips ?? []) strips.set(key, reading);
    return theme;
  }
}
