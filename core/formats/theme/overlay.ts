import { isTowerSection, SECTIONS, type Section } from './sections.ts';
import type { ThemeIni } from './theme-ini.ts';
import { themeKeysOf, valueAt, type ThemeSections } from './theme.ts';

/** What a mod's theme.ini changes: the sections that it adds, and of the others the keys that it writes. */
export type ThemeOverlay = Partial<Record<Section, Record<string, unknown>>>;

/** These belong to a tower's picture, so a new `ani` brings them along. */
const WITH_PICTURE = ['turretAni', 'rotation'];

/** `sections` is what `ini` resolved to. */
export function overlayOf(ini: ThemeIni, sections: ThemeSections): ThemeOverlay {
  const overlay: ThemeOverlay = {};
  for (const section of ini.sections) {
    const written = ini.document.get(section)?.entries;
    const isAdded = !SECTIONS.includes(section);
    const isSet = (key: string): boolean =>
      written?.has(key) === true ||
      written?.has('extends') === true ||
      (isTowerSection(section) && written?.has('ani') === true && WITH_PICTURE.includes(key));
    const themeKeys = themeKeysOf(section).filter(
      ({ key, part }) => isAdded || (ini.provides[part] && (ini.extends !== null || isSet(key))),
    );
    if (themeKeys.length > 0)
      overlay[section] = Object.fromEntries(themeKeys.map((themeKey) => [themeKey.key, valueAt(sections, themeKey)]));
  }
  return overlay;
}

export function withOverlay(sections: ThemeSections, overlay: ThemeOverlay): ThemeSections {
  const below: ThemeOverlay = sections;
  const changed = Object.entries(overlay).map(([name, keys]) => [name, { ...below[name as Section], ...keys }]);
  return { ...sections, ...(Object.fromEntries(changed) as Partial<ThemeSections>) } as ThemeSections;
}
