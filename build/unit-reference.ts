import { LIMITS } from '../core/formats/limits.ts';
import { usageOf, type PhraseTable } from '../core/formats/phrases.ts';
import { listOf } from '../core/formats/text.ts';
import { CREEP_SECTIONS, TOWER_SECTIONS } from '../core/formats/theme/sections.ts';
import { CROWDED, SHIELD_REFILL } from '../core/games/defence/creep-tick.ts';
import { ABILITIES, ABILITY_PARAMETERS } from '../core/games/defence/parts/abilities.ts';
import { AREA_PARAMETERS, AREAS } from '../core/games/defence/parts/areas.ts';
import { ATTACKS } from '../core/games/defence/parts/attacks.ts';
import { AURA_PARAMETERS } from '../core/games/defence/parts/auras.ts';
import { EFFECT_PARAMETERS, EFFECTS } from '../core/games/defence/parts/effects.ts';
import { SECOND } from '../core/games/defence/quantities.ts';
import { MOST_HATCHED_A_TICK } from '../core/games/defence/spawning.ts';
import { MOST_STATUSES } from '../core/games/defence/statuses.ts';
import {
  HEAL_PARAMETERS,
  MOST_UPGRADES,
  RESIST_PARAMETERS,
  SHORTEST_INTERVAL,
  UNIT_KEYS,
} from '../core/games/defence/units/keys.ts';
import { WORK_LIMIT } from '../core/games/defence/work-limit.ts';
import { keyTable, type Keys } from './key-table.ts';
import { code, table } from './markdown.ts';

const { TOWER, UPGRADE, STATUS, CREEP, SPELL } = UNIT_KEYS;
const COMMON = ['name', 'description', 'extends'];
const grouped = (value: number): string => value.toLocaleString('en');

/** The values that have a table of their own, and those whose full wording would be a long list. */
const SHORT_VALUES: Record<string, string> = {
  attack: 'an [attack](#attacks)',
  area: 'an [area](#areas)',
  effects: 'a list of [effects](#effects)',
  aura: 'a list of [auras](#auras)',
  onDeath: 'a list of `spawn` [abilities](#abilities)',
  every: `seconds from ${SHORTEST_INTERVAL}, and then a list of [abilities](#abilities)`,
  resists: `a list of ${code(usageOf(RESIST_PARAMETERS))}`,
  heals: `${code(usageOf(HEAL_PARAMETERS))}; ${rangesOf(HEAL_PARAMETERS)}`,
};

function rangesOf(parameters: PhraseTable[string]): string {
  return Object.entries(parameters)
    .map(([name, { accepts }]) => `${name.toUpperCase()} is ${accepts}`)
    .join('; ');
}

function unitKeys(keys: Keys, isShown = (name: string): boolean => !COMMON.includes(name)): string {
  return keyTable(keys, isShown, (name, usual) =>
    (SHORT_VALUES[name] ?? usual)
      .replace(listOf(TOWER_SECTIONS), 'a [tower section](theme-reference.md#towers)')
      .replace(listOf(CREEP_SECTIONS), 'CREEP1 to CREEP16'),
  );
}

function phraseTable(parameters: PhraseTable, aboutOf: (kind: string) => string): string {
  const rows = Object.entries(parameters).map(([kind, list]) => [
    code(`${kind} ${usageOf(list)}`.trim()),
    aboutOf(kind),
    rangesOf(list),
  ]);
  return table([['Written', 'Meaning', 'Ranges'], ...rows]);
}

const aboutIn = (rules: Record<string, { about: string }>) => (kind: string) => rules[kind]?.about ?? '';
const isSameAsTower = (keys: Keys, name: string): boolean => keys[name] === (TOWER as Keys)[name];

/** docs/unit-reference.md, from the same tables that the parser reads. A test keeps the file equal to this. */
export function unitReference(): string {
  const spellShares = Object.keys(SPELL).filter((name) => isSameAsTower(SPELL, name));
  return `${[
    '# units.ini reference',
    'Made from `core/games/defence/units/keys.ts`; `npx vitest run build/docs.test.ts -u` writes it again. [Units](units.md) explains the format.',
    'Distances are cells and times are seconds. A list has commas between its items, and `none` is an empty one.',
    '## Any section',
    unitKeys(TOWER, (name) => COMMON.includes(name)).replaceAll(/(a|Another) TOWER/g, '$1 section of the same kind'),
    '## TOWER',
    unitKeys(TOWER),
    '## UPGRADE',
    "It also takes any key of a tower, and replaces the tower's value. Its own `upgrades` come on offer once it is bought.",
    unitKeys(UPGRADE, (name) => !COMMON.includes(name) && !isSameAsTower(UPGRADE, name)),
    '## STATUS',
    unitKeys(STATUS),
    '## CREEP',
    unitKeys(CREEP),
    '## SPELL',
    `It attacks once, as a tower would that stood where it is aimed. It also takes a tower's ${listOf(spellShares.map(code), 'and')}.`,
    unitKeys(SPELL, (name) => !COMMON.includes(name) && !isSameAsTower(SPELL, name)),
    '## Attacks',
    table([['Written', 'Meaning'], ...Object.entries(ATTACKS).map(([name, { about }]) => [code(name), about])]),
    '## Areas',
    phraseTable(AREA_PARAMETERS, aboutIn(AREAS)),
    '## Effects',
    phraseTable(EFFECT_PARAMETERS, aboutIn(EFFECTS)),
    '## Auras',
    phraseTable(AURA_PARAMETERS, (kind) => `Multiplies ${code(kind)}`),
    '## Abilities',
    phraseTable(ABILITY_PARAMETERS, aboutIn(ABILITIES)),
    '## Bounds',
    'A file past one of the first four is refused. The others hold in play, so that no file can freeze the game.',
    table([
      ['What', 'Bound'],
      ['Sections of one kind, the imported ones included', grouped(LIMITS.unitsOfAKind)],
      ['Items in a list; upgrades of one tower', `${LIMITS.listItems}; ${MOST_UPGRADES}`],
      ["Creeps that one creep's death leads to, in all generations", grouped(LIMITS.descendants)],
      ['A creep that leads back to itself; a circle of `extends` or `requires`', 'None'],
      ['Spawned creeps that come on to a board in one tick; the rest wait', grouped(MOST_HATCHED_A_TICK)],
      ['Creeps on a board from which `every` does nothing', grouped(CROWDED)],
      ['Statuses on one creep; a further one does not take hold', grouped(MOST_STATUSES)],
      [
        'Creeps that the attacks and healers of a board reach in one tick, counted again for each effect. Past it, shots and shells miss, other attacks touch only their target, and healers wait',
        grouped(WORK_LIMIT),
      ],
    ]),
    `A broken shield takes ${SHIELD_REFILL / SECOND} seconds to fill. [Modding](modding.md#text-files) has the limits of every file.`,
  ].join('\n\n')}\n`;
}
