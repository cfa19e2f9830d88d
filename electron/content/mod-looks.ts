import { ProblemLog } from '../../core/formats/problems.ts';
import { isNamedSection, type NamedSection } from '../../core/formats/theme/sections.ts';
import { parseThemeIni } from '../../core/formats/theme/theme-ini.ts';
import type { UnitsText } from '../../core/games/defence/units/added-looks.ts';
import type { Layer } from './config-layer.ts';
import type { ConfigReader } from './config-reader.ts';
import { readText, type TreeFile } from './file-tree.ts';

/** What the config loader needs of a mod's theme. No picture is opened for it. */

/** What is wrong with the file is reported when the theme itself is read. */
export function namedSectionsIn(themeIni: TreeFile | undefined): NamedSection[] {
  try {
    // Only lines that may be headers, since the keys are parsed with the theme.
    const headers =
      themeIni &&
      readText(themeIni)
        .split(/[\r\n]/)
        .filter((line) => line.includes('['));
    return headers ? parseThemeIni(headers.join('\n'), new ProblemLog('')).sections.filter(isNamedSection) : [];
  } catch {
    return [];
  }
}

/** The text of a layer's units.ini that is in force, once the layer has been applied. */
export function unitsTextOf({ lastGood }: ConfigReader, { configs }: Pick<Layer, 'configs'>): UnitsText[] {
  return (configs.get('units') ?? []).flatMap(({ label }) => {
    const text = lastGood.get(label);
    return text === undefined ? [] : { file: label, text };
  });
}
