import { listOf } from '../formats/text.ts';
import type { Perk } from './mod.ts';

interface Names {
  tower(id: string): string;
  spell(id: string): string;
}

/** Such as "+10% range"; nothing for a factor of 1. */
function change(factor: number, what: string): string[] {
  const percent = Math.round((factor - 1) * 1000) / 10;
  return percent === 0 ? [] : [`${percent > 0 ? '+' : '−'}${Math.abs(percent)}% ${what}`];
}

export interface PerkEffect {
  changes: string;
  /** What they apply to. */
  subject: string;
}

function effect(subject: string, changes: string[]): PerkEffect[] {
  return changes.length === 0 ? [] : [{ changes: changes.join(', '), subject }];
}

/** Written from its figures, so that it is true of any mod. */
export function describePerk(perk: Perk, names: Names): PerkEffect[] {
  const towers = perk.towers
    ? listOf(
        perk.towers.map((id) => names.tower(id)),
        'and',
      )
    : 'All towers';
  const spells = perk.spells
    ? listOf(
        perk.spells.map((id) => names.spell(id)),
        'and',
      )
    : 'All spells';
  const start = [
    ...(perk.money > 0 ? [`+${perk.money} money`] : []),
    ...(perk.lives > 0 ? [`+${perk.lives} ${perk.lives === 1 ? 'life' : 'lives'}`] : []),
  ];
  return [
    ...effect(towers, [
      ...change(perk.damage, 'damage'),
      ...change(perk.range, 'range'),
      ...change(perk.reload, 'reload time'),
      ...change(perk.cost, 'price'),
    ]),
    ...effect(spells, [...change(perk.spellDamage, 'damage'), ...change(perk.cooldown, 'cooldown')]),
    ...effect('At the start', start),
  ];
}
