import { join, sep } from 'node:path';
import type { Catalogue } from '../../core/content.ts';
import type { Problem } from '../../core/formats/problems.ts';
import { withOverlay } from '../../core/formats/theme/overlay.ts';
import type { ThemeSections } from '../../core/formats/theme/theme.ts';
import type { ModTheme, ThemeLoader } from '../content/theme-loader.ts';
import type { ConfigStore } from './config-store.ts';

/** The themes of the installed mods. Each is decoded when it is first needed, and again after the configs reload. */
export class ModThemes {
  private readFor: Catalogue | undefined;
  /** By the location of the mod's folder or ZIP. */
  private cache = new Map<string, Promise<ModTheme>>();
  /** From before the last reload. A page may still be fetching their assets. */
  private outdated: Promise<ModTheme>[] = [];

  constructor(
    private readonly loader: ThemeLoader,
    private readonly configs: ConfigStore,
  ) {}

  /** A mod that is gone, or has no theme, leaves `sections` as they are. */
  async layOver(sections: ThemeSections, mod: string | undefined): Promise<ThemeSections> {
    if (mod === undefined) return sections;
    const locations = (await this.variants()).find(({ id }) => id === mod)?.themes ?? [];
    const themes = await Promise.all(locations.map((location) => this.load(location)));
    return themes.reduce((below, { overlay }) => withOverlay(below, overlay), sections);
  }

  /** Those of the player's own mods. A shipped one is not decoded until it is played. */
  async problems(): Promise<Problem[]> {
    const own = (await this.variants()).flatMap(({ themes, removable }) =>
      removable ? themes.filter((location) => !location.startsWith(join(this.configs.shipped, sep))) : [],
    );
    return (await Promise.all(own.map((location) => this.load(location)))).flatMap(({ problems }) => problems);
  }

  async findAsset(name: string): Promise<Uint8Array | undefined> {
    for (const theme of [...this.cache.values(), ...this.outdated]) {
      const asset = (await theme).assets.get(name);
      if (asset) return asset;
    }
    return undefined;
  }

  private async variants(): Promise<Catalogue['variants']> {
    const catalogue = await this.configs.catalogue();
    if (this.readFor !== catalogue) {
      this.readFor = catalogue;
      this.outdated = [...this.cache.values()];
      this.cache = new Map();
    }
    return catalogue.variants;
  }

  private load(location: string): Promise<ModTheme> {
    const theme = this.cache.get(location) ?? this.loader.loadModTheme({ location });
    this.cache.set(location, theme);
    return theme;
  }
}
