import { distanceBetween, leastBy, nearest, ORIGIN, towards, turned, type Vector } from '../../play/bodies.ts';
import type { Player } from '../../play/game.ts';
import type { Horde } from './horde.ts';
import { kindOf, POWERUPS, type HordeCommand } from './model.ts';

const THINK_EVERY_TICKS = 10;
const WAYS = [ORIGIN, ...Array.from({ length: 8 }, (_, index) => turned(index / 8))];
/** It judges a way by how things would stand this many cells along it. */
const STEP = 0.9;
const NOTICES_WITHIN = 5;
const DISLIKE = { enemy: 1, wall: 2, boulder: 3, orbDistance: 0.35, targetDistance: 0.1 };

function* decide(game: Horde): Iterable<HordeCommand> {
  const { hero, enemies, orbs, boulders, offer } = game.state;
  const { ARENA, HERO } = game.setup.rules;
  // The list has the weapons first, which is the order in which it wants them.
  const powerup = POWERUPS.find((each) => offer.includes(each));
  if (powerup) yield { type: 'choose', powerup };

  const [target, orb] = [nearest(enemies, hero), nearest(orbs, hero)];
  const near = enemies.filter((enemy) => distanceBetween(enemy, hero) < NOTICES_WITHIN);
  const badness = (way: Vector): number => {
    const at = { x: hero.x + way.x * STEP, y: hero.y + way.y * STEP };
    const pressure = near.reduce((sum, enemy) => {
      const gap = Math.max(0.1, distanceBetween(enemy, at) - kindOf(game, enemy).radius - HERO.radius);
      return sum + 1 / (gap * gap);
    }, 0);
    const wall = Math.max(0.1, Math.min(at.x, at.y, ARENA.size - at.x, ARENA.size - at.y));
    const isBlocked = boulders.some((boulder) => distanceBetween(boulder, at) < ARENA.boulderRadius + HERO.radius);
    const lure = orb
      ? DISLIKE.orbDistance * distanceBetween(orb, at)
      : DISLIKE.targetDistance * distanceBetween(target ?? hero, at);
    return DISLIKE.enemy * pressure + DISLIKE.wall / wall + (isBlocked ? DISLIKE.boulder : 0) + lure;
  };
  yield { type: 'steer', ...(leastBy(WAYS, badness) ?? ORIGIN) };
  if (target) yield { type: 'aim', ...towards(hero, target) };
}

/** `auto` keeps its distance, gathers orbs and aims at the nearest enemy; `none` stands still and takes what is first on offer. */
export const HORDE_PLAYERS = {
  auto:
    (game: Horde): Player<HordeCommand> =>
    () =>
      game.tick % THINK_EVERY_TICKS === 0 ? decide(game) : [],
  none:
    (game: Horde): Player<HordeCommand> =>
    () =>
      game.state.offer.slice(0, 1).map((powerup) => ({ type: 'choose', powerup })),
};
