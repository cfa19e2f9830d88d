import { runeOfLetter, type Attribute, type Combo, type Rune } from './board.ts';
import type { Hit, RunesSetup, Standing } from './model.ts';
import { has, inForce, productOf, sumOf, traitEffects } from './powers.ts';

export const BEATS: Record<Attribute, Attribute> = {
  water: 'fire',
  fire: 'earth',
  earth: 'water',
  light: 'dark',
  dark: 'light',
};

/** Light and dark each beat the other, so neither is ever halved. */
export function attributeFactor(attacker: Attribute, defender: Attribute): number {
  return BEATS[attacker] === defender ? 2 : BEATS[defender] === attacker ? 0.5 : 1;
}

export function teamHealth(setup: RunesSetup): number {
  const { mission, team } = setup;
  const own =
    team.reduce((sum, member) => sum + (member?.health ?? 0), 0) * productOf(traitEffects(setup, 'teamHealth'));
  return mission.figures ? Math.max(mission.health, Math.floor(own)) : mission.health;
}

/** What a big combo gives, once for each that was made. */
export function bigComboBonuses(battle: Standing, combos: readonly Combo[]): number[] {
  return inForce(battle, 'bigCombos').flatMap(({ amount, extra }) =>
    combos.filter(({ cells }) => cells.length >= amount).map(() => extra),
  );
}

/** The combos of a turn as they count, with the extra ones of skills and traits. */
export function comboCount(battle: Standing, combos: readonly Combo[]): number {
  return (
    combos.length * (has(battle, 'doubleCombos') ? 2 : 1) +
    bigComboBonuses(battle, combos).reduce((sum, extra) => sum + extra, 0)
  );
}

function multiplier(battle: Standing, combos: readonly Combo[]): number {
  return Math.max(1, comboCount(battle, combos) * battle.setup.mission.comboShare);
}

function stonesIn(combos: readonly Combo[], counts: (rune: Rune) => boolean): number {
  return combos.reduce((sum, { rune, cells }) => sum + (counts(rune) ? cells.length : 0), 0);
}

export function healingOf(battle: Standing, combos: readonly Combo[]): number {
  const { mission, team } = battle.setup;
  const recovery = mission.figures ? team.reduce((sum, member) => sum + (member?.recovery ?? 0), 0) : mission.recovery;
  return Math.floor(recovery * stonesIn(combos, (rune) => rune === 'heart') * multiplier(battle, combos));
}

/** Whether a rune's stones count towards the attack of a member of an attribute. */
export function feeds(battle: Standing, rune: Rune, attribute: Attribute): boolean {
  if (rune === 'heart') return has(battle, 'heartsFeed');
  const isLinked = (letters: string, one: Rune): boolean =>
    letters.split('').some((letter) => runeOfLetter(letter) === one);
  return (
    rune === attribute ||
    inForce(battle, 'link').some(({ letters }) => isLinked(letters, rune) && isLinked(letters, attribute))
  );
}

/** Every hit of a turn, from the left slot to the right, before the attribute of its target. */
export function hitsOf(battle: Standing, combos: readonly Combo[]): Hit[] {
  const { mission, team } = battle.setup;
  const hearts = stonesIn(combos, (rune) => rune === 'heart');
  const shared = multiplier(battle, combos) * productOf(inForce(battle, 'teamAttack'));
  const attacks = team.map((member, slot): Hit => {
    if (!member) return { slot, total: 0, all: false };
    const fed = combos.filter(({ rune }) => feeds(battle, rune, member.attribute));
    const own = productOf(inForce(battle, 'attack', slot)) * (has(battle, 'heartPower', slot) ? 1 + hearts : 1);
    const total = Math.floor((mission.figures ? member.attack : 1) * stonesIn(fed, () => true) * shared * own);
    return { slot, total, all: mission.attackAll > 0 && fed.some(({ cells }) => cells.length >= mission.attackAll) };
  });

  for (const { user, amount } of inForce(battle, 'takeOver')) {
    const [taker, giver] = [attacks[user], attacks[amount - 1]];
    if (taker && giver && taker !== giver) [taker.total, giver.total] = [taker.total + giver.total, 0];
  }
  const best = has(battle, 'shareBest') ? Math.max(...attacks.map(({ total }) => total)) : 0;
  return attacks.flatMap((attack) => {
    const total = team[attack.slot] ? Math.max(attack.total, best) : 0;
    return Array.from({ length: total > 0 ? 1 + sumOf(inForce(battle, 'extraHits', attack.slot)) : 0 }, () => ({
      ...attack,
      total,
    }));
  });
}
