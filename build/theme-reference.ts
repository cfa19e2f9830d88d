import { BUILT_IN_TERRAINS } from '../core/formats/terrains.ts';
import { CREEP_KEYS, EXTRA_KEYS, NAMED_KEYS, TOWER_KEYS, type KeySpec } from '../core/formats/theme/keys.ts';
import { TOWER_FAMILIES } from '../core/formats/theme/sections.ts';
import { colour, rotation, stroke } from '../core/formats/theme/style-values.ts';
import { TERRAIN_KEYS } from '../core/formats/theme/terrain-keys.ts';
import { HEADER_KEYS } from '../core/formats/theme/theme-ini.ts';
import type { ValueType } from '../core/formats/values.ts';
import { table } from './markdown.ts';

/** Kinds of value that are explained once, below the tables. */
const NAMED_TYPES = new Map<ValueType<unknown>, string>([
  [rotation, 'rotation'],
  [colour, 'colour'],
  [stroke, 'stroke'],
]);

function valueOf(spec: KeySpec): string {
  if (spec.holds === 'value') return NAMED_TYPES.get(spec.type) ?? spec.type.accepts;
  return spec.holds === 'sound' ? 'sound file' : `image, ${spec.frameSize} px frames`;
}

function keyTable(keys: Record<string, KeySpec>): string {
  const rows = Object.entries(keys).map(([key, spec]) => [
    `\`${key}\``,
    valueOf(spec),
    spec.required ? 'yes' : '',
    spec.about,
    spec.scope?.describe ?? '',
  ]);
  return table([['Key', 'Value', 'Required', 'Meaning', 'Only for'], ...rows]);
}

function without(keys: Record<string, KeySpec>, others: object): Record<string, KeySpec> {
  return Object.fromEntries(Object.entries(keys).filter(([key]) => !(key in others)));
}

/** docs/theme-reference.md, from the same table that the parser reads. A test keeps the file equal to this. */
export function themeReference(): string {
  const header = Object.entries(HEADER_KEYS).map(([key, { type, about }]) => [`\`${key}\``, type.accepts, about]);
  const families = TOWER_FAMILIES.map((family) => family.join(', ')).join('; ');
  return `${[
    '# theme.ini reference',
    'Made from the key tables in `core/formats/theme/`; `npx vitest run build/docs.test.ts -u` writes it again. [Themes](themes.md) explains the format.',
    '## Above the first section',
    table([['Key', 'Value', 'Meaning'], ...header]),
    '## Towers',
    `One section for each level: ${families}.`,
    keyTable(TOWER_KEYS),
    '## Creeps',
    'CREEP1 to CREEP16.',
    keyTable(CREEP_KEYS),
    '## Added towers and creeps',
    '`[TOWER name]` and `[CREEP name]` have all the keys above, whatever "Only for" says, and none is required. A tower also has:',
    keyTable(without(NAMED_KEYS.TOWER, TOWER_KEYS)),
    'A creep also has:',
    keyTable(without(NAMED_KEYS.CREEP, CREEP_KEYS)),
    "## Redoubt's own sections",
    'They follow the Towers and Tower sounds boxes, and any key left out comes from the default theme.',
    ...Object.entries(EXTRA_KEYS).flatMap(([section, keys]) => [`### ${section}`, keyTable(keys)]),
    '## Terrains',
    `\`[TERRAIN name]\`, for ${BUILT_IN_TERRAINS.join(', ')} or a new name. A frame of 20 px is drawn one cell wide.`,
    keyTable(TERRAIN_KEYS),
    '## Kinds of value',
    table([['Kind', 'Accepts'], ...[...NAMED_TYPES].map(([type, name]) => [name, type.accepts])]),
  ].join('\n\n')}\n`;
}
