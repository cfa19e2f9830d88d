import type { Arena } from './arena.ts';
import { Crowd } from './crowd.ts';
import { kindOf, type Enemy, type World } from './model.ts';

/** The world in one tick, with its enemies sorted by place. */
export type Scene = World & { arena: Arena; crowd: Crowd<Enemy> };

export function sceneOf(world: World, arena: Arena): Scene {
  const { setup, state } = world;
  const crowd = new Crowd(setup.rules.ARENA.size, state.enemies, (enemy) => kindOf(world, enemy).radius);
  return { setup, state, arena, crowd, emit: (event) => world.emit(event) };
}
