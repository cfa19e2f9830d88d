import { runeOfLetter } from './board.ts';
import type { Effect, EffectName } from './effects.ts';
import { SLOTS, type Battle, type RunesRefusal, type RunesSetup, type Standing } from './model.ts';

type Used = Effect & { user: number };

/** Only the captain's trait counts, and only in a mission where members bring their own figures. */
export function traitEffects({ mission, team }: RunesSetup, name: EffectName): Used[] {
  const effects = mission.figures ? (team[0]?.trait.effects ?? []) : [];
  return effects.filter((effect) => effect.name === name).map((effect) => ({ ...effect, user: 0 }));
}

/** Every effect of one name that is in force; with `user`, only that member's. */
export function inForce({ setup, state }: Standing, name: EffectName, user?: number): Used[] {
  const ofSkills = state.active.flatMap((slot) =>
    (setup.team[slot]?.skill.effects ?? []).flatMap((effect) =>
      effect.name === name ? [{ ...effect, user: slot }] : [],
    ),
  );
  return [...traitEffects(setup, name), ...ofSkills].filter((effect) => user === undefined || effect.user === user);
}

export function has(battle: Standing, name: EffectName, user?: number): boolean {
  return inForce(battle, name, user).length > 0;
}

export const productOf = (effects: Effect[]): number => effects.reduce((product, { amount }) => product * amount, 1);
export const sumOf = (effects: Effect[]): number => effects.reduce((sum, { amount }) => sum + amount, 0);

function fullCooldown(setup: RunesSetup, slot: number): number {
  return Math.max(0, (setup.team[slot]?.cooldown ?? 0) - sumOf(traitEffects(setup, 'cooldownCut')));
}

export function firstCooldown(setup: RunesSetup, slot: number): number {
  const isReady =
    traitEffects(setup, 'teamReady').length > 0 || (slot === 0 && traitEffects(setup, 'selfReady').length > 0);
  return isReady ? 0 : fullCooldown(setup, slot);
}

export function skillRefusal({ setup, state }: Standing, slot: number): RunesRefusal | null {
  const left = state.cooldowns[slot] ?? 0;
  if (!setup.mission.figures || !setup.team[slot]) return { code: 'noSkills' };
  if (state.phase !== 'ready') return { code: 'driftStarted' };
  if (left > 0) return { code: 'skillCoolingDown', turns: left };
  return state.active.includes(slot) ? { code: 'skillActive' } : null;
}

/** A skill takes no turn. */
export function useSkill(battle: Battle, slot: number): RunesRefusal | null {
  const refusal = skillRefusal(battle, slot);
  if (refusal) return refusal;
  const { setup, state } = battle;
  state.active.push(slot);
  state.cooldowns[slot] = fullCooldown(setup, slot);
  for (const effect of setup.team[slot]?.skill.effects ?? []) applyAtOnce(battle, effect, slot);
  battle.emit({ type: 'skill', slot });
  return null;
}

/** The effects that change something once, rather than holding for a while. */
export function applyAtOnce({ state }: Standing, { name, letters, amount }: Effect, user: number): void {
  state.stones.forEach((stone, cell) => {
    if (stone && name === 'pattern') stone.rune = runeOfLetter(letters.charAt(cell)) ?? stone.rune;
    if (stone && name === 'cleanse') stone.weathered = false;
  });
  for (const side of name === 'hastenNeighbours' ? [SLOTS - 1, 1] : []) {
    const neighbour = (user + side) % SLOTS;
    state.cooldowns[neighbour] = Math.max(0, (state.cooldowns[neighbour] ?? 0) - amount);
  }
}

export function endSkills(battle: Standing): void {
  const { state } = battle;
  state.active = state.active.filter((slot) => has(battle, 'untilIdle', slot) && state.attackers.includes(slot));
}
