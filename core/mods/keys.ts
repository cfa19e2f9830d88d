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
const MOST_STARTING_TOWERS = 200;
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
  id: key(orEmpty(entryId), "The id under which players' progress is stored. The default is the mod's name"),
  name: key(name, "The name shown to players. The default is the name of the mod's ZIP or folder"),
  author: key(name, "The mod's author"),
  description: key(sentence, 'A sentence or two about the mod'),
  picture: key(path, 'A JPEG, PNG or BMP world map on which the missions are placed. It is shown at 16:9'),
  music: key(path, 'An OGG, MP3 or WAV that loops while the mod is played'),
  ending: key(story, 'The text shown when the player has won every mission'),
};

/** What a challenge can change of its mission. */
const RULE_KEYS = {
  name: key(name, 'The name shown to players'),
  briefing: key(story, 'The text shown before the mission starts'),
  map: required(path, "The mission's .map file. The name of an installed map also works"),
  waves: key(path, "The mission's wave file"),
  towers: key(idsOf('TOWER'), 'The towers in the shop, in order. Their `games` key is ignored'),
  spells: key(idsOf('SPELL'), 'The spells that the player can cast'),
  locked: key(locked, 'The upgrades that the player cannot buy', 'none'),
  build: key(build, 'The towers that are already built at the start, each with its cell', 'none'),
  selling: key(yesNo, 'Whether towers can be sold', 'yes'),
  money: key(amount, 'The money that the player starts with'),
  lives: key(whole(1, LIMITS.amount), 'The lives that the player starts with'),
};

export const MOD_KEYS = {
  MISSION: {
    ...RULE_KEYS,
    game: key(oneOf(...GAME_NAMES), 'The game whose rules the mission uses', 'classic'),
    opponents: key(
      whole(1, 3),
      'The number of opponents when `game` is `wars`. They play at the chosen difficulty',
      '1',
    ),
    stars: key(stars, 'The share of lives that the player must keep to earn two stars, and to earn three', '0.5, 0.9'),
    requires: key(
      listOfValues(reference('MISSION')),
      'The missions that must all be won first. The default is the previous mission in the file',
    ),
    lesson: key(sentence, 'A tip about what is new in the mission, shown with the briefing and before the first wave'),
    epilogue: key(sentence, 'The text shown when the mission is won'),
    position: key(position, "The mission's place on the mod's `picture`, in percent from the left and from the top"),
    music: key(path, "Music that replaces the mod's during this mission"),
    tutorial: key(yesNo, 'Whether step-by-step hints are shown until the player has won the mission', 'no'),
  },
  CHALLENGE: RULE_KEYS,
  PERK: {
    name: RULE_KEYS.name,
    description: key(sentence, "A sentence or two that players see next to the perk's effects"),
    stars: key(whole(1, 100), "The perk's price in stars", '1'),
    requires: key(reference('PERK'), 'The perk that must be bought before this one'),
    towers: key(
      idsOf('TOWER'),
      'The towers that `damage`, `range`, `reload` and `cost` apply to. The default is all towers',
    ),
    damage: key(factor, 'Multiplies the damage of each hit', '1'),
    range: key(factor, "Multiplies the tower's range", '1'),
    reload: key(factor, 'Multiplies the time between attacks', '1'),
    cost: key(factor, 'Multiplies the price of the tower and of its upgrades', '1'),
    spells: key(idsOf('SPELL'), 'The spells that `spellDamage` and `cooldown` apply to. The default is all spells'),
    spellDamage: key(factor, "Multiplies the spell's damage", '1'),
    cooldown: key(factor, 'Multiplies the time between casts', '1'),
    money: key(amount, 'Extra money at the start of each mission', '0'),
    lives: key(amount, 'Extra lives at the start of each mission', '0'),
  },
};
