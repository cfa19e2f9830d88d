import * as v from 'valibot';
import { keysOf, listOf, matchName } from '../../formats/text.ts';
import { decimal, whole, type ValueType } from '../../formats/values.ts';
import { stored, type Schema } from '../../play/schema.ts';
import { ATTRIBUTES, runeOfLetter } from './board.ts';

/** One named effect of a skill or trait, with its numbers or its letters. */
export interface Effect {
  name: EffectName;
  amount: number;
  extra: number;
  letters: string;
}

type Takes = ValueType<number>[] | RegExp;
const factor = decimal(0, 1000);
const few = whole(1, 100);

function linked({ letters }: Effect): string {
  return listOf(
    ATTRIBUTES.filter((attribute) => letters.split('').some((letter) => runeOfLetter(letter) === attribute)),
    'and',
  );
}

/** What each effect takes, and how it is put to the player. config/runes/team.ini explains them to modders. */
const EFFECTS: Record<EffectName, [Takes, (effect: Effect) => string]> = {
  pattern: [/^([WFELDH.]{6}\/){4}[WFELDH.]{6}$/, () => 'Sets the stones as shown'],
  cleanse: [[], () => 'Removes all weathering'],
  advantage: [[], () => 'Own hits are always doubled'],
  attack: [[factor], ({ amount }) => `Own attack ×${amount}`],
  teamAttack: [[factor], ({ amount }) => `Team attack ×${amount}`],
  heartPower: [[], () => 'Own attack ×(1 + hearts cleared)'],
  extraHits: [[few], ({ amount }) => `${amount} extra hits`],
  doubleCombos: [[], () => 'Combos count double'],
  bigCombos: [
    [few, few],
    ({ amount, extra }) => `A combo of ${amount} or more stones gives ${extra} extra combos and delays an enemy`,
  ],
  link: [/^[WFELD]{2,5}$/, (effect) => `Stones of ${linked(effect)} feed members of all of them`],
  heartsFeed: [[], () => 'Hearts feed every attack'],
  takeOver: [[whole(1, 6)], ({ amount }) => `Takes over the attack of slot ${amount}`],
  shareBest: [[], () => "Everyone attacks with the team's best total"],
  driftTime: [[decimal(1, 600)], ({ amount }) => `${amount} s to drift`],
  freeSort: [[], () => 'Move any stones until time runs out'],
  noTrace: [[], () => 'No burning trace'],
  shield: [[], () => 'Enemy attacks do nothing'],
  soothe: [[whole(0, 1e9)], ({ amount }) => `Hazards heal ${amount}`],
  hastenNeighbours: [[few], ({ amount }) => `Neighbours' cooldowns −${amount}`],
  untilIdle: [[], () => 'Lasts until a turn without an own attack'],
  teamHealth: [[decimal(0.1, 1000)], ({ amount }) => `Team health ×${amount}`],
  teamReady: [[], () => 'All skills start ready'],
  selfReady: [[], () => 'Own skill starts ready'],
  cooldownCut: [[few], ({ amount }) => `All cooldowns ${amount} shorter`],
};

// prettier-ignore
export type EffectName =
  | 'pattern' | 'cleanse' | 'advantage' | 'attack' | 'teamAttack' | 'heartPower' | 'extraHits' | 'doubleCombos'
  | 'bigCombos' | 'link' | 'heartsFeed' | 'takeOver' | 'shareBest' | 'driftTime' | 'freeSort' | 'noTrace' | 'shield'
  | 'soothe' | 'hastenNeighbours' | 'untilIdle' | 'teamHealth' | 'teamReady' | 'selfReady' | 'cooldownCut';

const EFFECT_NAMES = keysOf(EFFECTS);

function parseEffect(text: string): Effect | undefined {
  const [word = '', ...words] = text.trim().split(/\s+/);
  const name = matchName(word, EFFECT_NAMES);
  if (!name) return undefined;
  const [takes] = EFFECTS[name];
  if (takes instanceof RegExp) {
    const letters = words.join('').toUpperCase();
    return takes.test(letters) ? { name, amount: 0, extra: 0, letters: letters.replaceAll('/', '') } : undefined;
  }
  const values = words.map((value, index) => takes[index]?.parse(value));
  const [amount = 0, extra = 0] = values;
  return values.length === takes.length && !values.includes(undefined)
    ? { name, amount, extra, letters: '' }
    : undefined;
}

export const effectList: ValueType<Effect[]> = {
  accepts: `effects between commas, each with its values: ${listOf(EFFECT_NAMES)}`,
  parse(text) {
    const effects = text === '' ? [] : text.split(',').map(parseEffect);
    return effects.every((effect) => effect !== undefined) ? effects : undefined;
  },
};

/** A stored effect takes what it does in a config, but its rows have no slashes between them. */
function storedEffect(name: EffectName): v.VariantOptions<'name'>[number] {
  const [takes] = EFFECTS[name];
  const [amount = v.literal(0), extra = v.literal(0)] = takes instanceof RegExp ? [] : takes.map(stored);
  const isTaken = (letters: unknown): boolean =>
    typeof letters === 'string' &&
    (takes instanceof RegExp ? takes.test(letters.replaceAll(/.{6}(?=.)/g, '$&/')) : letters === '');
  return v.object({
    name: v.literal(name),
    amount,
    extra,
    letters: v.custom(isTaken, `the letters that ${name} takes`),
  });
}

export const EffectSchema = v.variant('name', EFFECT_NAMES.map(storedEffect)) as Schema as Schema<Effect>;

export function describeEffects(effects: readonly Effect[]): string {
  return effects.map((effect) => `${EFFECTS[effect.name][1](effect)}.`).join(' ');
}
