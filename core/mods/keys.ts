import { entryId, reference, type EntryType } from '../formats/ini-entries.ts';
import { key, required } from '../formats/key-table.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Point } from '../formats/map-file.ts';
import { listOfValues } from '../formats/phrases.ts';
import { matchName } from '../formats/text.ts';
import { amount, decimal, label, oneOf, share, whole, yesNo, type ValueType } from '../formats/values.ts';
import { GAME_NAMES } from '../games/defence/rules/choices.ts';
import { placements, type Placement } from '../games/defence/trial.ts';

/** Every key of mod.ini. Parsing, messages, defaults and the reference page all follow from this table. */

/** Missions, and also perks. */
export const MOST_ENTRIES = 200;
export const MOST_STARTING_TOWERS = 200;
const STORY_LENGTH = 1000;
const PATH_LENGTH = 260;

/** A text or path that is left empty is as good as left out. */
function orEmpty<T>(type: ValueType<T>): ValueType<T | null> {
  return { ...type, parse: (text) => (text === '' ? null : type.parse(text)) };
}

const name = orEmpty(label());
const sentence = orEmpty(label(LIMITS.descriptionLength));
const story = orEmpty({
  accepts: `${label(STORY_LENGTH).accepts}, in which \\n starts a paragraph`,
  parse: (text) =>
    label(STORY_LENGTH)
      .parse(text)
      ?.replaceAll(/\s*(\\n\s*)+/g, '\n'),
});
const path = orEmpty({
  accepts: 'the path of a file in the mod',
  parse: (text) => (text.length <= PATH_LENGTH && text) || undefined,
});
const idsOf = (kind: string): EntryType<string[]> =>
  listOfValues({ ...entryId, accepts: `${kind} ids` }, 0, LIMITS.unitsOfAKind);

const upgradeIds = idsOf('UPGRADE');
const locked: ValueType<string[] | 'all'> = {
  accepts: `all, or ${upgradeIds.accepts}`,
  parse: (text) => matchName(text, ['all'] as const) ?? upgradeIds.parse(text),
};

/** Each item has a comma of its own, so the next one is found by its @. */
const build: ValueType<Placement[]> = {
  accepts: `up to ${MOST_STARTING_TOWERS} of ID@X,Y, between spaces`,
  parse(text) {
    if (matchName(text, ['none', '']) !== undefined) return [];
    const items = text.replaceAll(/\s*@\s*/g, '@').split(/[\s,]+(?=[^\s,@]+@)/, MOST_STARTING_TOWERS + 1);
    const towers = items.flatMap((item) => placements.parse(item) ?? []);
    return towers.length === items.length && items.length <= MOST_STARTING_TOWERS ? towers : undefined;
  },
};

function pair(type: ValueType<number>, text: string): [number, number] | undefined {
  const [first, second] = listOfValues(type, 2, 2).parse(text) ?? [];
  return first === undefined || second === undefined ? undefined : [first, second];
}

const stars: ValueType<[number, number]> = {
  accepts: 'two numbers from 0 to 1, the smaller first, with a comma between',
  parse(text) {
    const shares = pair(share, text);
    return shares && shares[0] <= shares[1] ? shares : undefined;
  },
};

const position: ValueType<Point> = {
  accepts: 'two numbers from 0 to 100, with a comma between',
  parse(text) {
    const both = pair(decimal(0, 100), text);
    return both && { x: both[0], y: both[1] };
  },
};

const factor = decimal(0.1, 10);

export const HEADER_KEYS = {
  id: key(orEmpty(entryId), "What players' progress is kept under. Without it, the name"),
  name: key(name, "Shown to the player. Without it, the file's name"),
  author: key(name, 'Who made it'),
  description: key(sentence, 'A sentence or two'),
  picture: key(path, 'A JPEG, PNG or BMP on which the missions are placed. It is shown at 16:9'),
  music: key(path, 'An OGG, MP3 or WAV that loops while the mod is played'),
  ending: key(story, 'Shown when every mission is won'),
};

/** What a challenge can change of its mission. */
const RULE_KEYS = {
  name: key(name, 'Shown to the player'),
  briefing: key(story, 'Shown before it starts'),
  map: required(path, "A .map file of the mod, or an installed map's name"),
  waves: key(path, "A wave file. Without it, the game's own waves"),
  towers: key(idsOf('TOWER'), "What the shop sells, in order, whatever their `games`. Without it, the game's own"),
  spells: key(idsOf('SPELL'), "What can be cast. Without it, the game's own"),
  locked: key(locked, 'Upgrades that are not on sale', 'none'),
  build: key(build, 'Towers that stand on those cells from the start', 'none'),
  selling: key(yesNo, 'Whether towers can be sold', 'yes'),
  money: key(amount, "At the start. Without it, the game's own"),
  lives: key(whole(1, LIMITS.amount), "At the start. Without it, the game's own"),
};

export const MOD_KEYS = {
  MISSION: {
    ...RULE_KEYS,
    game: key(oneOf(...GAME_NAMES), 'Whose rules it follows', 'classic'),
    opponents: key(whole(1, 3), 'In `wars`, how many. They play at the chosen difficulty', '1'),
    stars: key(stars, 'The shares of the lives to keep for two stars and for three', '0.5, 0.9'),
    requires: key(listOfValues(reference('MISSION')), 'All of these have to be won first. Without it, the one above'),
    lesson: key(sentence, 'What is new in it; shown with the briefing and before the first wave'),
    epilogue: key(sentence, 'Shown when it is won'),
    position: key(position, "Its place on the mod's picture, in percent across and down"),
    music: key(path, "Plays in place of the mod's"),
    tutorial: key(yesNo, 'Whether the step-by-step hints show until it has been won', 'no'),
  },
  CHALLENGE: RULE_KEYS,
  PERK: {
    name: RULE_KEYS.name,
    description: key(sentence, 'Shown with its figures'),
    stars: key(whole(1, 100), 'Its price', '1'),
    requires: key(reference('PERK'), 'This has to be bought first'),
    towers: key(idsOf('TOWER'), 'The towers that the next four keys are for. Without it, all'),
    damage: key(factor, 'Multiplies the damage of each hit', '1'),
    range: key(factor, 'Multiplies range', '1'),
    reload: key(factor, 'Multiplies the time between attacks', '1'),
    cost: key(factor, 'Multiplies the price of the tower and of its upgrades', '1'),
    spells: key(idsOf('SPELL'), 'The spells that the next two keys are for. Without it, all'),
    spellDamage: key(factor, 'Multiplies their damage', '1'),
    cooldown: key(factor, 'Multiplies the time between casts', '1'),
    money: key(amount, 'Added at the start of each mission', '0'),
    lives: key(amount, 'Added at the start of each mission', '0'),
  },
};
