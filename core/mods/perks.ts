import { LIMITS } from '../formats/limits.ts';
import { micros } from '../games/defence/quantities.ts';
import type { Rules } from '../games/defence/rules/rules.ts';
import { scaled } from '../games/defence/rules/waves.ts';
import type { SpellKind, Stats, TowerKind } from '../games/defence/units/kinds.ts';
import type { Perk } from './mod.ts';

/** Perks are worked into a mission's rules before it starts, so a replay needs nothing but its own rules. */

type Factors = Pick<Perk, 'damage' | 'range' | 'reload'>;

/** Enough to keep a small factor, and few enough to read well in the shop. */
const DIGITS = 4;

function times(value: number, factor: number, most: number): number {
  return factor === 1 ? value : Math.min(most, Number((value * factor).toPrecision(DIGITS)));
}

function timesDuration(value: number, factor: number, least: number): number {
  return Math.min(micros(LIMITS.seconds), scaled(value, factor, least));
}

/** An upgrade replaces its tower's figures, so its own are multiplied too. */
function strengthened<T extends Partial<Stats>>(stats: T, factors: Factors): T {
  const { damage, range, reload } = stats;
  return {
    ...stats,
    ...(damage !== undefined && { damage: times(damage, factors.damage, LIMITS.amount) }),
    ...(range !== undefined && { range: times(range, factors.range, LIMITS.distance) }),
    ...(reload !== undefined && { reload: timesDuration(reload, factors.reload, micros(LIMITS.minReloadSeconds)) }),
  };
}

function towerWith(tower: TowerKind, perk: Perk): TowerKind {
  if (perk.towers && !perk.towers.includes(tower.id)) return tower;
  const upgrades = tower.upgrades.map((line) => ({
    ...line,
    levels: line.levels.map(({ cost, changes }) => ({
      cost: scaled(cost, perk.cost, 0),
      changes: strengthened(changes, perk),
    })),
  }));
  return { ...tower, cost: scaled(tower.cost, perk.cost, 0), stats: strengthened(tower.stats, perk), upgrades };
}

function spellWith(spell: SpellKind, perk: Perk): SpellKind {
  if (perk.spells && !perk.spells.includes(spell.id)) return spell;
  const stats = strengthened(spell.stats, { damage: perk.spellDamage, range: 1, reload: 1 });
  return { ...spell, stats, cooldown: timesDuration(spell.cooldown, perk.cooldown, 0) };
}

export function withPerk(rules: Rules, perk: Perk): Rules {
  return {
    ...rules,
    towers: rules.towers.map((tower) => towerWith(tower, perk)),
    spells: rules.spells.map((spell) => spellWith(spell, perk)),
    money: Math.min(LIMITS.amount, rules.money + perk.money),
    lives: Math.min(LIMITS.amount, rules.lives + perk.lives),
  };
}
