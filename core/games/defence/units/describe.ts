import { listOf } from '../../../formats/text.ts';
import { statusKindOf } from '../board.ts';
import { abilityRule } from '../parts/abilities.ts';
import { areaRule } from '../parts/areas.ts';
import { ATTACKS } from '../parts/attacks.ts';
import { describeAura } from '../parts/auras.ts';
import { effectRule } from '../parts/effects.ts';
import { figure, percent } from '../parts/part.ts';
import { SECOND, TICKS_PER_SECOND } from '../quantities.ts';
import type { Rules } from '../rules/rules.ts';
import type { CreepKind, Stats } from './kinds.ts';

/** What the shop and the wave preview say of a unit. It is written from the figures, so it is true of any mod. */

/** One short sentence, without its full stop, for each thing that a tower or spell does. */
export function describeStats(stats: Stats, rules: Rules): string[] {
  const { area, effects, hits, damageType, income } = stats;
  const attack = ATTACKS[stats.attack];
  const ofAttack = [
    attack.describe(stats),
    !attack.ignoresArea && areaRule(area).describe(area),
    ...effects.map((effect) => effectRule(effect).describe(effect, rules)),
    damageType !== 'physical' && `Deals ${damageType} damage`,
    hits !== 'both' && (hits === 'air' ? 'Hits only fliers' : 'Cannot hit fliers'),
  ];
  return [
    ...(attack.launch ? ofAttack : []),
    stats.detects && 'Reveals hidden creeps',
    ...stats.aura.map(describeAura),
    income > 0 && `Earns ${income} a wave`,
  ].filter((line) => typeof line === 'string');
}

export function attacks({ attack }: Stats): boolean {
  return ATTACKS[attack].launch !== undefined;
}

/** Whether its hits go on doing damage, as poison does. */
export function lingers({ effects }: Stats, rules: Rules): boolean {
  return effects.some((effect) => effect.kind === 'status' && statusKindOf(rules, effect.id).damagePerSecond > 0);
}

/** Against one unarmoured creep, without effects. */
export function damagePerSecond({ attack, damage, reload }: Stats): number {
  return ATTACKS[attack].launch ? (damage * SECOND) / reload : 0;
}

export interface Trait {
  /** Names its icon. */
  // prettier-ignore
  kind: 'boss' | 'flying' | 'hidden' | 'armour' | 'resists' | 'weakness' | 'immune' | 'unslowable' | 'shield' | 'regenerates' | 'heals' | 'splits' | 'ability' | 'lives';
  /** A word or two. */
  label: string;
  detail: string;
}

/** `nameOf` names a creep by its id. */
export function traitsOf(creep: CreepKind, rules: Rules, nameOf: (id: string) => string): Trait[] {
  const { armour, shield, regeneration, regenerationBasis, heals, onDeath, every, lives } = creep;
  const trait = (kind: Trait['kind'], label: string, detail: string): Trait => ({ kind, label, detail });
  const perSecond = regeneration * TICKS_PER_SECOND;
  const regained =
    regenerationBasis === null ? figure(perSecond) : `${figure((100 * perSecond) / regenerationBasis)}% of its`;
  const describeAll = (abilities: NonNullable<typeof every>['abilities']): string =>
    listOf(
      abilities.map((ability) => abilityRule(ability).describe(ability, nameOf)),
      'and',
    );
  return [
    creep.boss && trait('boss', 'boss', 'Has a bar across the top'),
    creep.flying && trait('flying', 'flies', 'Never queues, and is out of reach of ground attacks'),
    creep.hidden && trait('hidden', 'hidden', 'Towers aim at it only where one of them reveals it'),
    armour > 0 && trait('armour', `armour ${figure(armour)}`, `Each hit does ${figure(armour)} less`),
    ...creep.resists.map(({ type, share }) =>
      share < 0
        ? trait('weakness', `weak to ${type}`, `Takes ${percent(-share)} more ${type} damage`)
        : share > 0 && trait('resists', `resists ${type}`, `Takes ${percent(share)} less ${type} damage`),
    ),
    ...creep.immune.map((id) =>
      trait('immune', `immune to ${id}`, `${statusKindOf(rules, id).name} does not take hold`),
    ),
    creep.slowImmune && trait('unslowable', 'unslowable', 'Cannot be slowed or stunned'),
    shield > 0 && trait('shield', 'shield', `A shield of ${figure(shield)} returns out of fire`),
    regeneration > 0 && trait('regenerates', 'regenerates', `Regains ${regained} health a second`),
    heals && trait('heals', 'healer', `Heals others nearby by ${figure(heals.amount)} a second`),
    onDeath.length > 0 && trait('splits', 'splits', `When killed, it ${describeAll(onDeath)}`),
    every &&
      trait(
        'ability',
        every.abilities.some(({ kind }) => kind === 'spawn') ? 'summons' : 'dashes',
        `Every ${figure(every.interval / SECOND)} s, it ${describeAll(every.abilities)}`,
      ),
    lives !== 1 && trait('lives', `${lives} lives`, `Its escape costs ${lives} lives`),
  ].filter((each): each is Trait => Boolean(each));
}
