import { LIMITS } from '../core/formats/limits.ts';
import { listOf } from '../core/formats/text.ts';
import { HEADER_KEYS, MOD_KEYS, MOST_ENTRIES } from '../core/mods/keys.ts';
import { keyTable } from './key-table.ts';
import { code, example, page } from './markdown.ts';

const all = (): boolean => true;

/** docs/mod-reference.md, from the same tables that the parser reads. A test keeps the file equal to this. */
export function modReference(): string {
  return page('mod-reference.ts', [
    '# mod.ini reference',
    'This page lists every key of `mod.ini`. [Mods](mods.md) shows how to make a mod. Together, the examples below are a complete `mod.ini`.',
    `Separate the items of a list with commas, and write \`none\` for an empty list. A mod can have ${MOST_ENTRIES} missions and ${MOST_ENTRIES} perks. A list of towers, upgrades or spells can have ${LIMITS.unitsOfAKind} items, and a mission's \`requires\` can have ${LIMITS.listItems}.`,
    '## Above the first section',
    'These keys describe the whole mod. `version` is [the version of the file format](mods.md#updating-a-mod).',
    example('version=1', 'id=border', 'name=Border Watch', 'description=Hold the outpost with two kinds of tower.'),
    keyTable(HEADER_KEYS, all),
    '## MISSION',
    'This mission uses a built-in map, sells two kinds of tower, and starts with one already built:',
    example(
      '[MISSION watch]',
      'name=First Watch',
      'map=outpost',
      'towers=simple, sniper',
      'build=simple@2,3',
      'money=400',
    ),
    keyTable(MOD_KEYS.MISSION, all),
    'If you leave out `waves`, `towers`, `spells`, `money` or `lives`, the mission uses those of its `game`.',
    '## CHALLENGE',
    'A challenge has the same id as its mission, and keeps every rule that it does not set. This one allows one life and no selling:',
    example('[CHALLENGE watch]', 'name=No mistakes', 'lives=1', 'selling=no'),
    `It accepts the mission keys ${listOf(Object.keys(MOD_KEYS.CHALLENGE).map(code), 'and')}. If it sets \`money\` or \`lives\`, neither the difficulty nor perks change them.`,
    '## PERK',
    'This perk costs two stars, and gives Sniper towers 20% more range:',
    example('[PERK scopes]', 'name=Better scopes', 'stars=2', 'towers=sniper', 'range=1.2'),
    keyTable(MOD_KEYS.PERK, all),
  ]);
}
