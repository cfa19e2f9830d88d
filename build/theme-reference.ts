import { BUILT_IN_TERRAINS } from '../core/formats/terrains.ts';
import { listOf } from '../core/formats/text.ts';
import { CREEP_KEYS, EXTRA_KEYS, NAMED_KEYS, TOWER_KEYS, type KeySpec } from '../core/formats/theme/keys.ts';
import { TOWER_FAMILIES } from '../core/formats/theme/sections.ts';
import { colour, rotation, stroke } from '../core/formats/theme/style-values.ts';
import { TERRAIN_KEYS } from '../core/formats/theme/terrain-keys.ts';
import { HEADER_KEYS } from '../core/formats/theme/theme-ini.ts';
import type { ValueType } from '../core/formats/values.ts';
import { code, example, page, table } from './markdown.ts';

/** Kinds of value that are explained once, below the tables. */
const NAMED_TYPES = new Map<ValueType<unknown>, string>([
  [rotation, 'rotation'],
  [colour, 'colour'],
  [stroke, 'stroke'],
]);

/** What each of Redoubt's own sections is for, and the keys of its example. */
const EXTRA_SECTIONS: Record<string, [string, ...string[]]> = {
  INTERFACE: [
    'This section has the sounds of buttons and announcements. The example changes one and mutes another:',
    'waveSound=horn.wav',
    'clickSound=',
  ],
  BATTLE: ['This section has the battle sounds that belong to no single tower or creep:', 'bossSound=roar.wav'],
  RUNES: [
    'This section has the [pictures](themes.md#pilot-and-runes) and sounds of Runes:',
    'fireStone=ruby.png',
    'enemy1=goblin.png',
  ],
  PORTRAITS: ["This section has the portraits of the player's characters in Runes:", 'portrait1=knight.png'],
  HORDE: ['This section has the pictures and sounds of Horde:', 'hero=ranger.png', 'slashSound=swish.wav'],
  PILOT: [
    'This section has the [pictures](themes.md#pilot-and-runes) and sounds of Pilot:',
    'ship=rocket.png',
    'alien1=saucer.png',
  ],
};

function accepted(type: ValueType<unknown>): string {
  const name = NAMED_TYPES.get(type);
  return name ? `[${name}](#kinds-of-value)` : type.accepts.replace(/ \(also .*\)$/, '');
}

function valueOf(spec: KeySpec): string {
  if (spec.holds === 'value') return accepted(spec.type);
  return spec.holds === 'sound' ? 'sound' : `image, ${spec.frameSize} px`;
}

/** Numbered keys, such as enemy1 to enemy16, share the row of the first. */
function keyTable(keys: Record<string, KeySpec>): string {
  const stemOf = (key: string): string => key.replace(/\d+$/, '');
  const rows = Object.entries(keys).flatMap(([key, spec]) => {
    const [first, ...later] = Object.keys(keys).filter((other) => stemOf(other) === stemOf(key));
    if (key !== first) return [];
    const last = later.at(-1);
    const name = last ? `${code(key)} to ${code(last)}` : code(key);
    const about = last ? `${spec.about}, and so on` : spec.about;
    return [[name, valueOf(spec), spec.required ? 'yes' : '', about, spec.scope?.describe ?? '']];
  });
  return table([['Key', 'Value', 'Required', 'Meaning', 'Only for'], ...rows]);
}

function extraSection(section: string, keys: Record<string, KeySpec>): string[] {
  const described = EXTRA_SECTIONS[section];
  if (!described) throw new Error(`[${section}] needs a sentence and an example in EXTRA_SECTIONS.`);
  const [about, ...lines] = described;
  return [`### ${section}`, about, example(`[${section}]`, ...lines), keyTable(keys)];
}

function without(keys: Record<string, KeySpec>, others: object): Record<string, KeySpec> {
  return Object.fromEntries(Object.entries(keys).filter(([key]) => !(key in others)));
}

/** docs/theme-reference.md, from the same table that the parser reads. A test keeps the file equal to this. */
export function themeReference(): string {
  const header = Object.entries(HEADER_KEYS).map(([key, { type, about }]) => [code(key), accepted(type), about]);
  return page('theme-reference.ts', [
    '# theme.ini reference',
    'This page lists every key of `theme.ini`. [Themes](themes.md) shows how to make a theme.',
    'An [image](themes.md#images) or a [sound](themes.md#sounds) is the path of a file, relative to `theme.ini`. The size given for an image is its standard frame size.',
    '## Above the first section',
    'These keys describe the whole theme. This one is a copy of Classic Plus, and lists only the keys that it changes:',
    example('name=Brass Works', 'extends=classicplus'),
    table([['Key', 'Value', 'Meaning'], ...header]),
    '## Towers',
    'Each level of a tower has its own section. The six towers have these, from the first level to the last:',
    TOWER_FAMILIES.map((family) => `- ${family.join(', ')}`).join('\n'),
    'This tower turns to aim, and fires a yellow beam:',
    example(
      '[TOWER1]',
      'name=Brass Gun',
      'ani=base.png',
      'turretAni=gun.png',
      'rotation=AUTO',
      'shot=DIRECT',
      'shotInnerStroke=solid:1',
      'shotInnerColor=FFE060',
      'sound=gun.wav',
    ),
    keyTable(TOWER_KEYS),
    '## Creeps',
    'The creeps have the sections CREEP1 to CREEP16. This one faces along the road, and makes a sound when it dies:',
    example('[CREEP1]', 'name=Ant', 'ani=ant.png', 'rotation=AUTO', 'dieSound=squish.wav'),
    keyTable(CREEP_KEYS),
    '## Added towers and creeps',
    'An [added section](themes.md#added-towers-and-creeps) accepts every tower or creep key above, whatever "Only for" says, and requires none. It also has a few keys of its own. This tower flips to face its target, and has no muzzle flash:',
    example('[TOWER archer]', 'ani=archer.png', 'mirror=yes', 'flash=no'),
    keyTable(without(NAMED_KEYS.TOWER, TOWER_KEYS)),
    'This creep has wings in its own picture:',
    example('[CREEP bat]', 'extends=CREEP7', 'ani=bat.png', 'wings=no'),
    keyTable(without(NAMED_KEYS.CREEP, CREEP_KEYS)),
    "## Redoubt's own sections",
    "These sections are not part of CreepTD's format. Their pictures come from the theme selected under **Towers**, and their sounds from the one under **Tower sounds**. Any key that you leave out comes from the default theme.",
    ...Object.entries(EXTRA_KEYS).flatMap(([section, keys]) => extraSection(section, keys)),
    '## Terrains',
    `A [terrain section](themes.md#terrains) changes a built-in terrain (${listOf(BUILT_IN_TERRAINS)}), or adds one with a new name. This one is a desert with its own road and drifting particles:`,
    example('[TERRAIN dunes]', 'extends=desert', 'road=planks.png', 'motion=WANDER'),
    keyTable(TERRAIN_KEYS),
    'The standard frame size also sets how large a picture is drawn: 20 px is one cell. Where a key holds objects, patches or particles, each frame is one variant.',
    '## Kinds of value',
    'This tower spins by 0.1 radians per tick in a random direction, and fires a half-transparent red zigzag. [Strokes](themes.md#strokes) explains the line styles.',
    example('[TOWER2]', 'rotation=0.1R', 'shotInnerStroke=zigzag:1:2:4', 'shotInnerColor=FF000080'),
    table([['Kind', 'Accepts'], ...[...NAMED_TYPES].map(([type, name]) => [name, type.accepts])]),
  ]);
}
