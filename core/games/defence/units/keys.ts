import { entryId, reference, type EntryType } from '../../../formats/ini-entries.ts';
import { defaultsOf, key, required, type ValuesOf } from '../../../formats/key-table.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { listOfValues, phrase, words } from '../../../formats/phrases.ts';
import { creepLookName, towerLookName } from '../../../formats/theme/looks.ts';
import { colour } from '../../../formats/theme/style-values.ts';
import {
  amount,
  complaint,
  decimal,
  label,
  oneOf,
  positive,
  seconds,
  speed,
  whole,
  yesNo,
} from '../../../formats/values.ts';
import { ABILITY_PARAMETERS, DEATH_PARAMETERS, type Ability } from '../parts/abilities.ts';
import { AREA_PARAMETERS } from '../parts/areas.ts';
import { ATTACK_NAMES } from '../parts/attacks.ts';
import { AURA_PARAMETERS } from '../parts/auras.ts';
import { EFFECT_PARAMETERS } from '../parts/effects.ts';
import { GAME_NAMES, STRATEGIES, type Strategy } from '../rules/choices.ts';

/** Every key of units.ini. Parsing, messages, defaults and the reference page all follow from this table. */

/** All that one tower offers, those that its upgrades lead to included. */
export const MOST_UPGRADES = LIMITS.listItems;
export const MOST_STACKS = 50;
const MOST_SHOTS_AT_ONCE = 32;
/** Of `every`, in seconds. */
export const SHORTEST_INTERVAL = 0.1;

const quantity = decimal(0, LIMITS.amount);
const word: EntryType<string> = { ...entryId, accepts: 'a word of letters, digits and hyphens' };

export const RESIST_PARAMETERS = { type: word, share: decimal(-10, 1) };
export const HEAL_PARAMETERS = { amount: positive(LIMITS.amount), radius: positive(LIMITS.distance) };

/** `first` is what the game's own panel calls `farthest`. */
const strategyOrFirst = oneOf('first', ...STRATEGIES);
const strategy: EntryType<Strategy> = {
  accepts: strategyOrFirst.accepts,
  parse(text) {
    const name = strategyOrFirst.parse(text);
    return name === 'first' ? 'farthest' : name;
  },
};

function orNone<T>(type: EntryType<T>): EntryType<T | null> {
  return {
    ...type,
    parse: (text) => (/^(none)?$/i.test(text) ? null : type.parse(text)),
    needs: (value) => (value === null ? [] : (type.needs?.(value) ?? [])),
  };
}

const interval = decimal(SHORTEST_INTERVAL, LIMITS.seconds);
const abilities = listOfValues(phrase(ABILITY_PARAMETERS), 1);
/** A comma may follow the seconds. One between digits is a decimal comma. */
const splitEvery = (text: string): string[] => /^(\S*?)(?:,?\s+|,(?=\D)|$)(.*)$/.exec(text)?.slice(1) ?? [];
const every: EntryType<{ seconds: number; abilities: Ability[] }> = {
  accepts: `SECONDS and then ${abilities.accepts}`,
  parse(text) {
    const [first = '', rest = ''] = splitEvery(text);
    const [time, list] = [interval.parse(first), abilities.parse(rest)];
    return time && list ? { seconds: time, abilities: list } : undefined;
  },
  hint(text) {
    const [first = '', rest = ''] = splitEvery(text);
    return interval.parse(first) ? (abilities.hint?.(rest) ?? '') : complaint('SECONDS', first, interval);
  },
  needs: (value) => abilities.needs?.(value.abilities) ?? [],
};

// oxlint-disable-next-line typescript/explicit-function-return-type -- the keys' types are what the table is for
const common = (kind: string) => ({
  name: key(label(), 'Shown to the player. Without one, the id is shown'),
  description: key(label(LIMITS.descriptionLength), 'A sentence or two, shown with its figures'),
  extends: key(reference(kind), `Another ${kind} to take all keys from, but for its name and description`),
});

const games = key(
  listOfValues(oneOf(...GAME_NAMES)),
  'Where it is on offer. Sandbox follows Classic or Survivor',
  'classic',
);

const ATTACK_KEYS = {
  look: key(towerLookName, 'The section of the theme that gives its pictures and sounds', 'TOWER1'),
  range: key(positive(LIMITS.distance), 'How far it reaches', '2.5'),
  damage: key(quantity, 'Of each hit', '5'),
  strategy: key(strategy, 'Which creep in range it picks', 'first'),
  attack: key(oneOf(...ATTACK_NAMES), 'How the hit gets there', 'beam'),
  speed: key(speed, 'Of a shot, missile or lob, in cells a second', '12'),
  count: key(whole(1, MOST_SHOTS_AT_ONCE), 'How many shots at a time', '1'),
  spread: key(decimal(0, 360), 'The width of a fan of shots, in degrees', '20'),
  area: key(phrase(AREA_PARAMETERS), 'Which creeps a hit touches', 'single'),
  damageType: key(word, 'What `resists` calls its damage', 'physical'),
  effects: key(listOfValues(phrase(EFFECT_PARAMETERS)), 'What a hit does besides damage', 'none'),
  hits: key(listOfValues(oneOf('ground', 'air'), 1), 'Which creeps it can hit: one or both', 'ground, air'),
};

const TOWER_KEYS = {
  games,
  ...ATTACK_KEYS,
  reload: key(decimal(LIMITS.minReloadSeconds, LIMITS.seconds), 'The time between attacks', '1'),
  detects: key(yesNo, 'Any tower can aim at the hidden creeps in its range', 'no'),
  aura: key(
    listOfValues(phrase(AURA_PARAMETERS)),
    'Multiplies that figure of the other towers in its range. Of each kind, a tower takes only the best',
    'none',
  ),
  income: key(amount, 'Paid for each wave or round that it stands through from the start', '0'),
  upgrades: key(listOfValues(reference('UPGRADE')), 'What can be bought for it, each once', 'none'),
};

export const UNIT_KEYS = {
  TOWER: { ...common('TOWER'), cost: required(amount, 'Its price'), ...TOWER_KEYS },
  UPGRADE: {
    ...common('UPGRADE'),
    cost: required(amount, 'Its price'),
    requires: key(listOfValues(reference('UPGRADE')), 'All of these have to be bought first'),
    excludes: key(listOfValues(reference('UPGRADE')), 'A tower cannot have both this and any of these'),
    ...TOWER_KEYS,
  },
  STATUS: {
    ...common('STATUS'),
    duration: key(decimal(LIMITS.minReloadSeconds, LIMITS.seconds), 'How long it lasts after the latest hit', '3'),
    stacks: key(whole(1, MOST_STACKS), 'Each hit adds a stack up to this many, and each stack counts in full', '1'),
    colour: key(colour, 'How it shows on a creep', '8fe04a'),
    speedFactor: key(decimal(0, 10), 'Multiplies speed. 0 stuns, which also stops `every` and `heals`', '1'),
    damagePerSecond: key(quantity, 'Ignores armour', '0'),
    damageType: key(word, "What `resists` calls that damage. Without it, the status's id"),
    damageTakenFactor: key(decimal(0, 10), 'Multiplies all damage to the creep', '1'),
  },
  CREEP: {
    ...common('CREEP'),
    health: required(whole(1, LIMITS.amount), 'Unless its wave gives another'),
    look: key(creepLookName, 'The section of the theme that gives its pictures and sounds', 'CREEP1'),
    size: key(
      decimal(0.25, 4),
      'How large it is drawn; a boss is at least 1.6. The rules treat all creeps as one size',
      '1',
    ),
    speed: key(speed, 'In cells a second, unless its wave gives another', '1'),
    reward: key(amount, 'Paid for killing it, unless its wave gives another', '0'),
    price: key(amount, 'Above 0, it is on sale in Tower Wars. `extends` does not pass it on', '0'),
    income: key(amount, "What sending it adds to the sender's income", '0'),
    lives: key(amount, 'What its escape costs', '1'),
    armour: key(quantity, 'Taken off each hit, which still does a tenth. Resistance counts after it', '0'),
    resists: key(
      listOfValues(words(RESIST_PARAMETERS)),
      'The share of a type of damage that it does not take: 1 is all, and down to -10 is a weakness',
      'none',
    ),
    immune: key(listOfValues(reference('STATUS')), 'Statuses that do not take hold', 'none'),
    slowImmune: key(yesNo, 'Nothing slows or stuns it', 'no'),
    shield: key(quantity, 'Extra health, which is lost first and returns out of fire', '0'),
    shieldDelay: key(seconds, 'How long it must go unhurt before its shield returns', '3'),
    regeneration: key(quantity, 'Health regained a second', '0'),
    heals: key(orNone(words(HEAL_PARAMETERS)), 'Each second, gives AMOUNT to the other creeps within RADIUS', 'none'),
    flying: key(yesNo, 'It passes over queues, and only towers that hit `air` can touch it', 'no'),
    hidden: key(yesNo, 'Towers aim at it only where it is detected. Blasts and stray shots still hit it', 'no'),
    boss: key(yesNo, 'It is announced by name, and has a bar across the top', 'no'),
    onDeath: key(listOfValues(phrase(DEATH_PARAMETERS)), 'What it leaves behind when it is killed', 'none'),
    every: key(orNone(every), 'What it does at intervals', 'none'),
  },
  SPELL: {
    ...common('SPELL'),
    cooldown: key(seconds, 'The time between casts. It runs only during waves', '30'),
    cost: key(amount, 'The price of each cast', '0'),
    games,
    ...ATTACK_KEYS,
    range: key(ATTACK_KEYS.range, 'How far it reaches from where it is aimed', '1.5'),
    attack: key(ATTACK_KEYS.attack, ATTACK_KEYS.attack.about, 'pulse'),
  },
};

export type UnitKind = keyof typeof UNIT_KEYS;
/** The keys that one section sets. */
export type Written<Kind extends UnitKind> = ValuesOf<(typeof UNIT_KEYS)[Kind]>;

/** What a new entry has for the keys that it leaves out. */
export function usualValues<Kind extends UnitKind>(kind: Kind): Written<Kind> {
  return defaultsOf(UNIT_KEYS[kind]);
}
