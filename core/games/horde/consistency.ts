import * as v from 'valibot';
import { perTick, toTicks } from '../../play/bodies.ts';
import { between, indexInto, list, rule, wholeBetween, type Schema } from '../../play/schema.ts';
import { experienceNeeded, levelOf } from './growth.ts';
import { POWERUPS, type HordeSetup, type HordeState, type Powerup } from './model.ts';

/**
 * How a stored state has to agree with its setup and with itself. Two loops rest on this: the wave decides how many
 * enemies are due in a tick, and experience how many levels are gained at once.
 */
export function stateLimits(setup: HordeSetup, state: HordeState): Schema {
  const { rules, enemies } = setup;
  const { ARENA, WAVES } = rules;
  const { hero, clock, wave, kills } = state;
  const waveTicks = toTicks(WAVES.length) + toTicks(WAVES.rest);
  const mostSpawned = wave + Math.ceil(clock * perTick(WAVES.rate + WAVES.ratePerWave * wave));
  const mostExperience = Math.ceil(enemies.reduce((most, { experience }) => Math.max(most, experience), 0) + 1);
  const inArena = { x: between(0, ARENA.size), y: between(0, ARENA.size) };
  // The hero starts with the sword, even where it cannot be gained.
  const levels = POWERUPS.map((name) => [name, v.optional(wholeBetween(0, Math.max(1, rules[name].maxLevel)))]);
  const isOpen = (powerup: Powerup): boolean => levelOf({ state }, powerup) < rules[powerup].maxLevel;

  return v.object({
    clock: wholeBetween(0, state.tick),
    wave: wholeBetween(1, 1 + Math.floor(clock / waveTicks)),
    waveTick: wholeBetween(0, waveTicks - 1),
    kills: wholeBetween(0, mostSpawned),
    hero: v.object({
      ...inArena,
      health: between(0, hero.maxHealth),
      experience: between(0, experienceNeeded(setup, hero.level)),
    }),
    levels: v.object(Object.fromEntries(levels) as v.ObjectEntries),
    offer: v.array(rule(isOpen, 'a powerup that is below its last level')),
    choicesOwed: wholeBetween(0, hero.level - 1),
    boulders: list(v.object(inArena), 0, ARENA.boulders),
    enemies: list(v.object({ kind: indexInto(enemies) }), 0, WAVES.most),
    orbs: list(v.object({ experience: between(0, kills * mostExperience) }), 0, WAVES.most),
  });
}
