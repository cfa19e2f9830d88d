import { readIniEntries } from '../../../formats/ini-entries.ts';
import { ProblemLog, type Problem } from '../../../formats/problems.ts';
import { nearest, suggestion } from '../../../formats/suggestion.ts';
import { keysOf } from '../../../formats/text.ts';
import { idOfSection, isNamedSection, kindOfSection } from '../../../formats/theme/sections.ts';
import type { UnitEntries } from './entries.ts';
import { UNIT_KEYS } from './keys.ts';

/** How units.ini meets the `[TOWER name]` and `[CREEP name]` sections that a theme adds. */

const LOOK_KINDS = { TOWER: 'TOWER', UPGRADE: 'TOWER', SPELL: 'TOWER', CREEP: 'CREEP' } as const;

export interface UnitsText {
  file: string;
  text: string;
}

interface WrittenUnit {
  entry: string;
  look: string | undefined;
  /** The theme section that has its id. */
  namesake: string;
  warn(key: 'look' | undefined, message: string): void;
}

/** The file's own problems were reported when it was read. */
function unitsIn({ file, text }: UnitsText, log: ProblemLog): WrittenUnit[] {
  const { entries, places } = readIniEntries(text, UNIT_KEYS, {}, new ProblemLog(file), {});
  return Object.entries(entries).flatMap(([entry, { look }]): WrittenUnit[] => {
    const kind = keysOf(LOOK_KINDS).find((each) => entry.startsWith(`${each} `));
    if (!kind) return [];
    const warn: WrittenUnit['warn'] = (key, message) => log.warn(places.of([entry], key && [key]), message);
    return [{ entry, look: look as string | undefined, namesake: `${LOOK_KINDS[kind]} ${idOfSection(entry)}`, warn }];
  });
}

function idsLike(section: string, sections: readonly string[]): string[] {
  return sections.filter((other) => kindOfSection(other) === kindOfSection(section)).map(idOfSection);
}

function lacks({ look }: WrittenUnit, added: readonly string[]): string | undefined {
  return look !== undefined && isNamedSection(look) && !added.includes(look) ? look : undefined;
}

/**
 * Gives each unit of a mod's `files` that names no look the section of its own id, if the mod's theme has `added` one.
 * Warns of looks that the theme lacks.
 */
export function withModLooks(
  entries: UnitEntries,
  files: readonly UnitsText[],
  added: readonly string[],
): { entries: UnitEntries; problems: Problem[] } {
  const logs = files.map((source) => ({ source, log: new ProblemLog(source.file) }));
  const units = logs.flatMap(({ source, log }) => unitsIn(source, log));
  const hasLook = new Set(units.flatMap(({ entry, look }) => (look === undefined ? [] : entry)));
  const unused = added.filter((section) => !units.some(({ look, namesake }) => section === (look ?? namesake)));
  const changed = { ...entries };
  for (const unit of units) {
    const { entry, namesake } = unit;
    const missing = lacks(unit, added);
    if (missing) {
      const hint = suggestion(idOfSection(missing), idsLike(missing, added));
      unit.warn('look', `The mod's theme.ini has no [${missing}], so a built-in look stands in. ${hint}`);
    }
    if (hasLook.has(entry) || !entries[entry]) continue;
    if (added.includes(namesake)) {
      changed[entry] = { ...entries[entry], look: namesake };
      continue;
    }
    const spare = idsLike(namesake, unused);
    // Most upgrades have no look, but a tower or creep without one is likely to be the spare section's.
    const near = nearest(idOfSection(entry), spare) ?? (entry === namesake ? spare[0] : undefined);
    if (near)
      unit.warn(undefined, `The mod's theme.ini has no [${namesake}], and no unit uses its ${near}. Is one misspelt?`);
  }
  return { entries: changed, problems: logs.flatMap(({ log }) => log.problems()) };
}

/** Outside a mod, a look may come from whichever theme is chosen, so only `check` asks for these warnings. */
export function looksLeftToTheme(source: UnitsText, added: readonly string[] = []): Problem[] {
  const log = new ProblemLog(source.file);
  for (const unit of unitsIn(source, log)) {
    const missing = lacks(unit, added);
    if (missing)
      unit.warn('look', `[${missing}] is not built in. Unless the chosen theme adds it, another look stands in.`);
  }
  return log.problems();
}
