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
import { code, example, page, table } from './markdown.ts';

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
  every: `a time of at least ${SHORTEST_INTERVAL}, and then a list of [abilities](#abilities)`,
  resists: `a list of ${code(usageOf(RESIST_PARAMETERS))}`,
  heals: `${code(usageOf(HEAL_PARAMETERS))}, where ${rangesOf(HEAL_PARAMETERS)}`,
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
  return table([['Value', 'What it does', 'Allowed values'], ...rows]);
}

const aboutIn = (rules: Record<string, { about: string }>) => (kind: string) => rules[kind]?.about ?? '';
const isSameAsTower = (keys: Keys, name: string): boolean => keys[name] === (TOWER as Keys)[name];

/** docs/unit-reference.md, from the same tables that the parser reads. A test keeps the file equal to this. */
export function unitReference(): string {
  const spellShares = Object.keys(SPELL).filter((name) => isSameAsTower(SPELL, name));
  return page('unit-reference.ts', [
    '# units.ini reference',
    'This page lists every key of `units.ini`. [Units](units.md) explains how they work together.',
    'Distances are in cells and times are in seconds. Separate the items of a list with commas, and write `none` for an empty list. In a value such as `splash RADIUS [FALLOFF]`, replace the words in capitals. The part in brackets is optional.',
    '## Any section',
    'This copies the built-in Sniper tower under a new name:',
    example('[TOWER marksman]', 'extends=sniper', 'name=Marksman', 'description=A sniper with a new name.'),
    unitKeys(TOWER, (name) => COMMON.includes(name)).replaceAll(/(a|Another) TOWER/g, '$1 section of the same kind'),
    '## TOWER',
    'This tower hits the strongest creep within four cells, every two seconds:',
    example('[TOWER cannon]', 'cost=200', 'range=4', 'damage=30', 'reload=2', 'strategy=strongest'),
    unitKeys(TOWER),
    '## UPGRADE',
    "An upgrade can set any key of a tower, and its value replaces the tower's. This one raises the range to 4:",
    example('[TOWER lookout]', 'cost=100', 'upgrades=scope', '', '[UPGRADE scope]', 'cost=80', 'range=4'),
    unitKeys(UPGRADE, (name) => !COMMON.includes(name) && !isSameAsTower(UPGRADE, name)),
    'If an upgrade lists `upgrades` of its own, they go on sale once it is bought.',
    '## STATUS',
    'A tower applies a status with the `status` [effect](#effects). This one burns for four seconds, and stacks three times:',
    example('[STATUS burning]', 'duration=4', 'damagePerSecond=3', 'stacks=3', 'colour=ff8020'),
    unitKeys(STATUS),
    '## CREEP',
    'This creep takes half damage from blasts, and heals the creeps within two cells by 5 each second:',
    example('[CREEP shaman]', 'health=120', 'reward=15', 'resists=blast 0.5', 'heals=5 2'),
    unitKeys(CREEP),
    `An empty shield takes ${SHIELD_REFILL / SECOND} seconds to recharge fully.`,
    '## SPELL',
    'A spell attacks once, like a tower standing at the spot where the player aims it. This one deals 50 damage to every creep within two cells:',
    example('[SPELL quake]', 'cooldown=45', 'range=2', 'damage=50'),
    unitKeys(SPELL, (name) => !COMMON.includes(name) && !isSameAsTower(SPELL, name)),
    `A spell also accepts the tower keys ${listOf(spellShares.map(code), 'and')}.`,
    '## Attacks',
    'This tower fires five shots in a fan 40 degrees wide:',
    example('[TOWER shotgun]', 'cost=150', 'attack=shot', 'count=5', 'spread=40'),
    table([['Value', 'What it does'], ...Object.entries(ATTACKS).map(([name, { about }]) => [code(name), about])]),
    '## Areas',
    "This tower's shells hit every creep within 1.5 cells, with half damage at the edge:",
    example('[TOWER mortar]', 'cost=200', 'attack=lob', 'area=splash 1.5 0.5'),
    phraseTable(AREA_PARAMETERS, aboutIn(AREAS)),
    '## Effects',
    "This tower halves a creep's speed for two seconds, and has a 10% chance of triple damage:",
    example('[TOWER icicle]', 'cost=140', 'effects=slow 0.5 2, critical 0.1 3'),
    phraseTable(EFFECT_PARAMETERS, aboutIn(EFFECTS)),
    '## Auras',
    'This tower never fires, but the towers in its range deal 25% more damage and take 20% less time to reload:',
    example('[TOWER banner]', 'cost=180', 'attack=none', 'aura=damage 1.25, reload 0.8'),
    phraseTable(AURA_PARAMETERS, (kind) => `Multiplies the ${code(kind)} of the other towers in range`),
    'Auras do not stack. A tower gets only the best aura of each kind.',
    '## Abilities',
    'This creep jumps two cells every five seconds, and leaves three of the built-in `creep1` when it dies:',
    example('[CREEP hopper]', 'health=80', 'every=5 dash 2', 'onDeath=spawn creep1 3'),
    phraseTable(ABILITY_PARAMETERS, aboutIn(ABILITIES)),
    '## Limits',
    'The game refuses a file that breaks any of these rules, or [the limits of every file](modding.md#limits):',
    [
      `- There can be ${grouped(LIMITS.unitsOfAKind)} sections of each kind, including the units from the other config files.`,
      `- A list can have ${LIMITS.listItems} items, and a tower can have ${MOST_UPGRADES} upgrades in total.`,
      `- One creep's death can spawn ${grouped(LIMITS.descendants)} creeps, including those that they spawn in turn.`,
      '- A creep cannot spawn itself, even through other creeps. `extends` and `requires` cannot form a cycle.',
    ].join('\n'),
    'These limits apply during play, so that no file can freeze the game:',
    [
      `- At most ${grouped(MOST_HATCHED_A_TICK)} spawned creeps enter a board in one tick. The rest wait.`,
      `- \`every\` does nothing while a board has ${grouped(CROWDED)} creeps or more.`,
      `- A creep can have ${grouped(MOST_STATUSES)} statuses at once. Any further one is ignored.`,
      `- A board's attacks and healers can reach ${grouped(WORK_LIMIT)} creeps in one tick, and a creep counts again for each effect. For the rest of that tick, shots and shells miss, other attacks hit only their target, and healers wait.`,
    ].join('\n'),
  ]);
}
