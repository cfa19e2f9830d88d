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
  name: key(label(), 'The name shown to players. The default is the id'),
  description: key(label(LIMITS.descriptionLength), 'A sentence or two that players see next to its stats'),
  extends: key(reference(kind), `Another ${kind} to inherit every key from, except its name and description`),
});

const games = key(
  listOfValues(oneOf(...GAME_NAMES)),
  'The games that offer it. The Sandbox offers the same as Classic or Survivor',
  'classic',
);

const ATTACK_KEYS = {
  look: key(towerLookName, 'The theme section that gives it its pictures and sounds', 'TOWER1'),
  range: key(positive(LIMITS.distance), 'How far the tower reaches', '2.5'),
  damage: key(quantity, 'The damage of each hit', '5'),
  strategy: key(
    strategy,
    'Which creep in range it targets. `first` and `farthest` both mean the one nearest the exit',
    'first',
  ),
  attack: key(oneOf(...ATTACK_NAMES), 'How the hit reaches its target', 'beam'),
  speed: key(speed, 'The speed of a shot, missile or lob, in cells per second', '12'),
  count: key(whole(1, MOST_SHOTS_AT_ONCE), 'How many shots it fires at once', '1'),
  spread: key(decimal(0, 360), 'The width of a fan of shots, in degrees', '20'),
  area: key(phrase(AREA_PARAMETERS), 'Which creeps around the target are also hit', 'single'),
  damageType: key(word, "The type of its damage, which a creep's `resists` can name", 'physical'),
  effects: key(listOfValues(phrase(EFFECT_PARAMETERS)), 'What a hit does besides damage', 'none'),
  hits: key(
    listOfValues(oneOf('ground', 'air'), 1),
    'Whether it can hit ground creeps, flying creeps or both',
    'ground, air',
  ),
};

const TOWER_KEYS = {
  games,
  ...ATTACK_KEYS,
  reload: key(decimal(LIMITS.minReloadSeconds, LIMITS.seconds), 'The time between attacks', '1'),
  detects: key(yesNo, 'Whether it reveals the hidden creeps in its range, so that any tower can target them', 'no'),
  aura: key(listOfValues(phrase(AURA_PARAMETERS)), 'The boosts that it gives to the other towers in its range', 'none'),
  income: key(
    amount,
    'The money that it earns for each wave or round, if it was already standing when that began',
    '0',
  ),
  upgrades: key(listOfValues(reference('UPGRADE')), 'The upgrades that can be bought for it, once each', 'none'),
};

export const UNIT_KEYS = {
  TOWER: { ...common('TOWER'), cost: required(amount, 'The price to buy it'), ...TOWER_KEYS },
  UPGRADE: {
    ...common('UPGRADE'),
    cost: required(amount, 'The price to buy it'),
    requires: key(listOfValues(reference('UPGRADE')), 'The upgrades that must all be bought before this one'),
    excludes: key(listOfValues(reference('UPGRADE')), 'The upgrades that cannot be combined with this one'),
    ...TOWER_KEYS,
  },
  STATUS: {
    ...common('STATUS'),
    duration: key(
      decimal(LIMITS.minReloadSeconds, LIMITS.seconds),
      'How long the status lasts after the latest hit',
      '3',
    ),
    stacks: key(
      whole(1, MOST_STACKS),
      'How many times the status can stack. Each hit adds one stack, and each stack has the full effect',
      '1',
    ),
    colour: key(colour, 'The colour in which the status is shown on a creep', '8fe04a'),
    speedFactor: key(
      decimal(0, 10),
      "Multiplies the creep's speed. 0 stuns the creep, which also stops its `every` and `heals`",
      '1',
    ),
    damagePerSecond: key(quantity, 'The damage that the creep takes each second, which ignores armour', '0'),
    damageType: key(
      word,
      "The type of that damage, which a creep's `resists` can name. The default is the status's id",
    ),
    damageTakenFactor: key(decimal(0, 10), 'Multiplies all damage that the creep takes', '1'),
  },
  CREEP: {
    ...common('CREEP'),
    health: required(whole(1, LIMITS.amount), 'Its health, unless the wave sets another value'),
    look: key(creepLookName, 'The theme section that gives it its pictures and sounds', 'CREEP1'),
    size: key(
      decimal(0.25, 4),
      'How large it is drawn, which does not affect the rules. A boss is drawn at 1.6 or more',
      '1',
    ),
    speed: key(speed, 'Its speed in cells per second, unless the wave sets another value', '1'),
    reward: key(amount, 'The money paid for killing it, unless the wave sets another value', '0'),
    price: key(
      amount,
      'The price of sending it in Tower Wars. At 0, it is not for sale. `extends` does not copy this key',
      '0',
    ),
    income: key(amount, "How much the sender's income grows when it is sent in Tower Wars", '0'),
    lives: key(amount, 'How many lives the player loses if it reaches the exit', '1'),
    armour: key(
      quantity,
      'The damage subtracted from each hit, before `resists` applies. At least a tenth of the hit gets through',
      '0',
    ),
    resists: key(
      listOfValues(words(RESIST_PARAMETERS)),
      'The share of each damage type that it ignores. 1 makes it immune, and a negative share, down to -10, makes it take more',
      'none',
    ),
    immune: key(listOfValues(reference('STATUS')), 'The statuses that cannot affect it', 'none'),
    slowImmune: key(yesNo, 'Whether it is immune to slows and stuns', 'no'),
    shield: key(quantity, 'Extra health that is lost first, and recharges when the creep is not being hurt', '0'),
    shieldDelay: key(seconds, 'How long it must go unhurt before its shield recharges', '3'),
    regeneration: key(quantity, 'The health that it regains each second', '0'),
    heals: key(orNone(words(HEAL_PARAMETERS)), 'Heals the other creeps within RADIUS by AMOUNT each second', 'none'),
    flying: key(
      yesNo,
      'Whether it flies. A flier passes over queues, and only attacks with `air` in their `hits` can hit it',
      'no',
    ),
    hidden: key(
      yesNo,
      'Whether towers can target it only in range of a tower with `detects`. Blasts and stray shots still hit it',
      'no',
    ),
    boss: key(yesNo, 'Whether it is announced by name and has a health bar at the top of the screen', 'no'),
    onDeath: key(listOfValues(phrase(DEATH_PARAMETERS)), 'The creeps that it spawns when it is killed', 'none'),
    every: key(orNone(every), 'The abilities that it uses repeatedly, and the time between uses', 'none'),
  },
  SPELL: {
    ...common('SPELL'),
    cooldown: key(seconds, 'The time between casts. Only time during waves counts', '30'),
    cost: key(amount, 'The price of each cast', '0'),
    games,
    ...ATTACK_KEYS,
    range: key(ATTACK_KEYS.range, 'How far the spell reaches from the spot where it is aimed', '1.5'),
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
