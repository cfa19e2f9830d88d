import { LIMITS } from '../../formats/limits.ts';
import { clamp, distanceBetween, perTick, toTicks, turned } from '../../play/bodies.ts';
import { nextFraction, pickFrom } from '../../play/random.ts';
import { kindOf, type EnemyKind, type World } from './model.ts';
import type { Scene } from './scene.ts';

export function isResting({ setup, state }: Pick<World, 'setup' | 'state'>): boolean {
  return state.waveTick >= toTicks(setup.rules.WAVES.length);
}

export function runWaves(world: World): void {
  const { state, setup } = world;
  const { length, rest, rate, ratePerWave, healthGrowth, eliteShare, bossEvery } = setup.rules.WAVES;
  if (!isResting(world)) {
    if (state.waveTick === 0 && state.wave % bossEvery === 0) spawn(world, 'boss');
    for (state.owed += perTick(rate + ratePerWave * (state.wave - 1)); state.owed >= 1; state.owed--) {
      spawn(world, state.wave > 1 && nextFraction(state.random) < eliteShare ? 'elite' : 'common');
    }
  }
  if (++state.waveTick === toTicks(length)) world.emit({ type: 'waveEnded' });
  if (state.waveTick < toTicks(length) + toTicks(rest)) return;
  Object.assign(state, {
    wave: state.wave + 1,
    waveTick: 0,
    toughness: Math.min(LIMITS.amount, state.toughness * healthGrowth),
  });
  world.emit({ type: 'waveStarted' });
}

function spawn({ setup, state }: World, tier: EnemyKind['tier']): void {
  const { WAVES, ARENA } = setup.rules;
  const kinds = setup.enemies.filter((kind) => kind.tier === tier && kind.fromWave <= state.wave);
  const kind = tier === 'boss' ? kinds.at(-1) : pickFrom(state.random, kinds);
  if (!kind || state.enemies.length >= WAVES.most) return;
  const away = turned(nextFraction(state.random));
  // Beyond a wall there is no room, so it comes from the other side rather than from close by.
  const place = (at: number, offset: number): number =>
    clamp(at + offset < 0 || at + offset > ARENA.size ? at - offset : at + offset, 0, ARENA.size);
  const [x, y] = [place(state.hero.x, away.x * WAVES.distance), place(state.hero.y, away.y * WAVES.distance)];
  const health = kind.health * state.toughness;
  state.enemies.push({
    id: state.nextId++,
    kind: setup.enemies.indexOf(kind),
    x,
    y,
    dx: 0,
    dy: 0,
    health,
    maxHealth: health,
  });
}

export function chase(scene: Scene): void {
  const { arena, crowd, state } = scene;
  for (const enemy of state.enemies) {
    const { speed, radius } = kindOf(scene, enemy);
    const heading = arena.heading(enemy, radius, state.hero);
    const pace = distanceBetween(enemy, state.hero) > radius ? perTick(speed) : 0;
    const step = { x: heading.x * pace, y: heading.y * pace };
    crowd.jostle(enemy, radius, step);
    arena.walk(enemy, radius, step);
  }
}
