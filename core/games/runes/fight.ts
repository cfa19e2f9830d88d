import { pickFrom } from '../../play/random.ts';
import { attributeFactor, comboCount } from './formulas.ts';
import type { Battle, Enemy, Hit, RunesState, Standing } from './model.ts';
import { has } from './powers.ts';

interface Foe {
  index: number;
  enemy: Enemy;
  standing: RunesState['foes'][number];
}

export function foesOf({ setup, state }: Standing): Foe[] {
  return state.foes.flatMap((standing, index) => {
    const enemy = setup.mission.levels[state.level]?.[index];
    return enemy ? [{ index, enemy, standing }] : [];
  });
}

export function livingFoes(battle: Standing): Foe[] {
  return foesOf(battle).filter(({ standing }) => standing.health > 0);
}

export function end(battle: Battle, outcome: 'won' | 'lost'): void {
  battle.state.outcome = outcome;
  battle.emit({ type: 'ended' });
}

/** Returns by how much the health really changed. */
export function changeHealth(battle: Battle, change: number): number {
  const { state } = battle;
  const before = state.health;
  state.health = Math.max(0, Math.min(state.maxHealth, before + change));
  if (state.health === 0 && before > 0) end(battle, 'lost');
  return state.health - before;
}

/** How many combos short of an enemy's shield this turn is. */
function shortfall(battle: Battle, { comboShield }: Enemy): number {
  return Math.max(0, comboShield - comboCount(battle, battle.state.cleared));
}

export function land(battle: Battle, { slot, total, all }: Hit): void {
  const { setup, state } = battle;
  const member = setup.team[slot];
  const living = livingFoes(battle);
  for (const { index, enemy, standing } of all ? living : [pickFrom(state.random, living) ?? []].flat()) {
    const factor = has(battle, 'advantage', slot) || !member ? 2 : attributeFactor(member.attribute, enemy.attribute);
    const unit = setup.mission.damageUnit;
    const damage = shortfall(battle, enemy) > 0 ? 0 : Math.ceil((total * factor) / unit) * unit;
    state.damageDealt += Math.min(damage, standing.health);
    standing.health = Math.max(0, standing.health - damage);
    battle.emit({ type: 'hit', slot, foe: index, damage, killed: standing.health === 0 });
  }
}

/** The leftmost enemy whose countdown has run out attacks. Returns false if there is none. */
export function nextEnemyAttack(battle: Battle): boolean {
  const foe = livingFoes(battle).find(({ standing }) => standing.countdown <= 0);
  if (!foe) return false;
  const multiplier = has(battle, 'shield') ? 0 : Math.max(1, shortfall(battle, foe.enemy));
  const damage = foe.enemy.attack * multiplier;
  foe.standing.countdown = foe.enemy.countdown;
  battle.emit({ type: 'struck', foe: foe.index, damage, multiplier });
  changeHealth(battle, -damage);
  return true;
}
