import { parseIni, TOP, type IniDocument } from '../ini.ts';
import { LIMITS } from '../limits.ts';
import type { ProblemLog } from '../problems.ts';
import { keysOf } from '../text.ts';
import { complaint, label, oneOf, yesNo, type ValueType } from '../values.ts';
import { keyTableOf } from './keys.ts';
import { SECTIONS, sectionOfHeader, withNamedSections, type Section } from './sections.ts';
import { BUILT_IN_THEMES, themeKeysOf, type BuiltInTheme, type Part } from './theme.ts';

/** The keys above the first section. */
export const HEADER_KEYS = {
  name: { type: label(), about: "The theme's name. The default is the name of its ZIP or folder" },
  author: { type: label(), about: "The theme's author" },
  providesTowers: { type: yesNo, about: 'Whether Options lists the theme under Towers' },
  providesTowerSounds: { type: yesNo, about: 'Whether Options lists the theme under Tower sounds' },
  providesCreeps: { type: yesNo, about: 'Whether Options lists the theme under Creeps' },
  providesCreepSounds: { type: yesNo, about: 'Whether Options lists the theme under Creep sounds' },
  extends: {
    type: oneOf(...BUILT_IN_THEMES),
    about: 'The built-in theme to inherit keys from. The files that they name must be in your own theme',
  },
} as const;

const SWITCHES = {
  towers: 'providesTowers',
  towerSounds: 'providesTowerSounds',
  creeps: 'providesCreeps',
  creepSounds: 'providesCreepSounds',
} as const;

/** theme.ini as written: nothing is inherited and no file is opened yet. */
export interface ThemeIni {
  name: string | null;
  author: string | null;
  extends: BuiltInTheme | null;
  provides: Record<Part, boolean>;
  document: IniDocument;
  /** Those of every theme, and the named ones that this one adds. */
  sections: Section[];
  /** A mod's, which lies over the player's theme and so may leave out any section or key. */
  isOverlay: boolean;
}

export function parseThemeIni(text: string, log: ProblemLog, isOverlay = false): ThemeIni {
  const keysIn = (section: string): string[] => keysOf(section === TOP ? HEADER_KEYS : keyTableOf(section));
  const document = parseIni(
    text,
    { sections: SECTIONS, nameSection: sectionOfHeader, keysOf: keysIn, malformed: 'warning' },
    log,
  );
  const sections = withNamedSections(document.keys());
  const [excess] = sections.splice(SECTIONS.length + LIMITS.addedSections);
  if (excess)
    log.warn(
      document.get(excess)?.header ?? 1,
      `A theme may add ${LIMITS.addedSections} sections; [${excess}] and those after it are ignored.`,
    );

  const header = <T>(key: keyof typeof HEADER_KEYS, type: ValueType<T>): T | null => {
    const span = document.get(TOP)?.entries.get(key)?.value;
    if (!span?.text) return null;
    const value = type.parse(span.text);
    if (value === undefined) log.warn(span, `${complaint(key, span.text, type)} The key is ignored.`);
    return value ?? null;
  };
  const base = header('extends', HEADER_KEYS.extends.type);
  const written = sections
    .flatMap(themeKeysOf)
    .filter(({ section, key }) => document.get(section)?.entries.get(key)?.value.text);
  // A theme that only extends, and swaps files, writes no keys of its own: it provides what it inherits.
  const inferred = (part: Part): boolean =>
    written.length === 0 ? base !== null : written.some((themeKey) => themeKey.part === part);
  const provided = (part: Part): boolean => header(SWITCHES[part], yesNo) ?? ((isOverlay && !base) || inferred(part));

  return {
    name: header('name', HEADER_KEYS.name.type),
    author: header('author', HEADER_KEYS.author.type),
    extends: base,
    provides: {
      towers: provided('towers'),
      towerSounds: provided('towerSounds'),
      creeps: provided('creeps'),
      creepSounds: provided('creepSounds'),
    },
    document,
    sections,
    isOverlay,
  };
}
