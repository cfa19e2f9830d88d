import { LIMITS } from '../core/formats/limits.ts';
import { listOf } from '../core/formats/text.ts';
import { HEADER_KEYS, MOD_KEYS, MOST_ENTRIES } from '../core/mods/keys.ts';
import { keyTable } from './key-table.ts';
import { code } from './markdown.ts';

const all = (): boolean => true;

/** docs/mod-reference.md, from the same tables that the parser reads. A test keeps the file equal to this. */
export function modReference(): string {
  return `${[
    '# mod.ini reference',
    'Made from `core/mods/keys.ts`; `npx vitest run build/docs.test.ts -u` writes it again. [Mods](mods.md) explains the format.',
    `A list has commas between its items, and \`none\` is an empty one. A mod has up to ${MOST_ENTRIES} missions and ${MOST_ENTRIES} perks. A list of units has up to ${LIMITS.unitsOfAKind} items, and a mission's \`requires\` up to ${LIMITS.listItems}.`,
    '## Above the first section',
    keyTable(HEADER_KEYS, all),
    '## MISSION',
    keyTable(MOD_KEYS.MISSION, all),
    '## CHALLENGE',
    `Its id is that of its mission. It takes ${listOf(Object.keys(MOD_KEYS.CHALLENGE).map(code), 'and')}. Each rule that it leaves out is the mission's. Neither difficulty nor perks change the \`money\` or \`lives\` that it sets.`,
    '## PERK',
    keyTable(MOD_KEYS.PERK, all),
  ].join('\n\n')}\n`;
}
