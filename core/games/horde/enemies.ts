import { LIMITS } from '../../formats/limits.ts';
import {
  clamp,
  distanceBetween,
  moveBy,
  perTick,
  toTicks,
  towards,
  turned,
  type Body,
  type Vector,
} from '../../play/bodies.ts';
import { nextFraction, pickFrom } from '../../play/random.ts';
import { kindOf, type EnemyKind, type Scene, type World } from './model.ts';

/** An enemy starts to go round a boulder this far before it. */
const FORESIGHT = 1;
/** It looks at this many others in each nearby square, and steps away by this share of each overlap. */
const MOST_JOSTLED = 6;
const JOSTLE = 0.3;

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

/** Moves a body as far as the boulders and the walls let it. */
export function walk({ setup, state }: World, body: Body, radius: number, step: Vector): void {
  const { size, boulderRadius } = setup.rules.ARENA;
  const reach = radius + boulderRadius;
  let to = { x: body.x + step.x, y: body.y + step.y };
  for (const boulder of state.boulders) {
    if (Math.abs(boulder.x - to.x) >= reach || distanceBetween(boulder, to) >= reach) continue;
    const out = towards(boulder, to);
    to = { x: boulder.x + out.x * reach, y: boulder.y + out.y * reach };
  }
  moveBy(body, clamp(to.x, radius, size - radius) - body.x, clamp(to.y, radius, size - radius) - body.y);
}

/** Straight at the hero, or along the side of a boulder that is in the way. */
function headingOf({ setup, state }: World, from: Vector, radius: number): Vector {
  const ahead = towards(from, state.hero);
  const reach = radius + setup.rules.ARENA.boulderRadius;
  for (const boulder of state.boulders) {
    const along = (boulder.x - from.x) * ahead.x + (boulder.y - from.y) * ahead.y;
    const aside = (boulder.y - from.y) * ahead.x - (boulder.x - from.x) * ahead.y;
    if (
      along <= 0 ||
      along > reach + FORESIGHT ||
      Math.abs(aside) >= reach ||
      along > distanceBetween(from, state.hero)
    )
      continue;
    const inwards = towards(from, boulder);
    return aside > 0 ? { x: inwards.y, y: -inwards.x } : { x: -inwards.y, y: inwards.x };
  }
  return ahead;
}

export function chase(scene: Scene): void {
  const { hero, enemies } = scene.state;
  for (const enemy of enemies) {
    const { speed, radius } = kindOf(scene, enemy);
    const heading = headingOf(scene, enemy, radius);
    const pace = distanceBetween(enemy, hero) > radius ? perTick(speed) : 0;
    const step = { x: heading.x * pace, y: heading.y * pace };
    // Each keeps its own distance, so a large one pushes through the small ones, which step aside for it.
    for (const other of scene.crowd.within(enemy, radius + scene.largest, MOST_JOSTLED)) {
      const [distance, theirs] = [distanceBetween(enemy, other), kindOf(scene, other).radius];
      if (other === enemy || distance >= radius + theirs || theirs < radius / 2) continue;
      const away = distance === 0 ? turned(enemy.id * Math.SQRT2) : towards(other, enemy);
      step.x += away.x * (radius + theirs - distance) * JOSTLE;
      step.y += away.y * (radius + theirs - distance) * JOSTLE;
    }
    walk(scene, enemy, radius, step);
  }
}
