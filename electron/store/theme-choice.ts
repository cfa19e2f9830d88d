import { formatProblem, quote } from '../../core/formats/problems.ts';
import { mixThemes, PARTS, type ThemeSections, type Part, type Theme } from '../../core/formats/theme/theme.ts';
import type { Settings } from '../../core/settings.ts';
import { stemOf } from '../content/file-tree.ts';
import type { StoredValue } from './stored-value.ts';
import type { ThemeStore } from './theme-store.ts';

const DEFAULT = 'default';

interface Listeners {
  notify(message: string): void;
  /** Removes an earlier message whose cause is gone. */
  withdraw(message: string): void;
  onSettingsChange(): void;
}

/** The themes chosen in the four select boxes. A choice follows its theme when that is replaced or its file is renamed. */
export class ThemeChoice {
  private notices = new Set<string>();
  private isStartup = true;

  /** In safe mode the player's themes are not loaded, and the choice is left as it is. */
  constructor(
    private readonly themes: ThemeStore,
    private readonly settings: StoredValue<Settings>,
    private readonly safeMode: boolean,
    private readonly listeners: Listeners,
  ) {}

  /** The chosen themes, mixed. One that is gone or damaged is replaced by the default, and the player is told. */
  async sections(): Promise<ThemeSections> {
    const fallback = (await this.themes.loader.defaultTheme()).value;
    const notices = new Set<string>();
    const found = new Map<string, Theme | undefined>();
    const chosen = this.settings.value.themes;
    for (const id of new Set(Object.values(chosen))) found.set(id, await this.find(id, notices));
    if (!this.safeMode) this.announce(notices);
    this.isStartup = false;
    const entries = PARTS.map((part) => [part, found.get(chosen[part]) ?? fallback]);
    return mixThemes(Object.fromEntries(entries) as Record<Part, Theme>);
  }

  /** Points every select box that has one theme at another. */
  async follow(from: string, to: string): Promise<void> {
    if (from === to || !Object.values(this.settings.value.themes).includes(from)) return;
    await this.change((settings) => {
      const themes = { ...settings.themes };
      for (const part of PARTS) if (themes[part] === from) themes[part] = to;
      return { ...settings, themes };
    });
  }

  private async find(chosen: string, notices: Set<string>): Promise<Theme | undefined> {
    const id = this.themes.has(chosen) ? chosen : await this.findRenamed(chosen);
    const name = quote(this.settings.value.themeNames[chosen] ?? stemOf(chosen));
    if (id === undefined) {
      const message = `The theme ${name} is gone, so the default is used.`;
      // While the game runs, an editor may be about to restore the file. At start-up the choice is reset, with one message.
      if (this.isStartup && !this.safeMode) {
        this.listeners.notify(message);
        await this.follow(chosen, DEFAULT);
      } else {
        notices.add(message);
      }
      return undefined;
    }
    await this.follow(chosen, id);
    const { value, problems } = await this.themes.load(id);
    const error = problems.find(({ severity }) => severity === 'error');
    if (error) notices.add(`The theme ${name} cannot be read, so the default is used. ${formatProblem(error)}`);
    // The pictures need not wait for the disk.
    if (value && this.themes.isInstalled(id)) void this.rememberName(id, value.name);
    return value ?? undefined;
  }

  /** Finds a theme whose file was renamed, by the name that it had. */
  private async findRenamed(id: string): Promise<string | undefined> {
    const names = [this.settings.value.themeNames[id], stemOf(id)].flatMap((name) => name ?? []);
    for (const name of names) {
      const renamed = await this.themes.installedAs(name);
      if (renamed) return renamed.id;
    }
    return undefined;
  }

  private async rememberName(id: string, name: string): Promise<void> {
    if (this.settings.value.themeNames[id] === name) return;
    await this.change((settings) => {
      const inUse = Object.entries(settings.themeNames).filter(([other]) =>
        Object.values(settings.themes).includes(other),
      );
      return { ...settings, themeNames: { ...Object.fromEntries(inUse), [id]: name } };
    });
  }

  /** If the settings cannot be written, the change still holds until the game quits. */
  private async change(change: (settings: Settings) => Settings): Promise<void> {
    await this.settings.update(change).catch(() => undefined);
    this.listeners.onSettingsChange();
  }

  private announce(notices: Set<string>): void {
    for (const message of this.notices) if (!notices.has(message)) this.listeners.withdraw(message);
    for (const message of notices) if (!this.notices.has(message)) this.listeners.notify(message);
    this.notices = notices;
  }
}
