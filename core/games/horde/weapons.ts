import { LIMITS } from '../../formats/limits.ts';
import {
  distanceBetween,
  moveBy,
  nearest,
  perTick,
  sweeps,
  toTicks,
  towards,
  turned,
  type Vector,
} from '../../play/bodies.ts';
import { pickFrom } from '../../play/random.ts';
import { bonus, levelOf } from './growth.ts';
import { kindOf, WEAPONS, type Enemy, type HordeSetup, type HordeState, type WeaponName, type World } from './model.ts';
import type { Scene } from './scene.ts';

/** The cosine of half the slash's sweep of 150 degrees. */
const SLASH_COSINE = 0.26;
export const PILLAR = { radius: 0.45, turnsPerTick: 1 / 170 };
const BOLT_RADIUS = 0.7;
const KNIFE_SPEED = 13;
const SHOT_RADIUS = 0.15;
/** Shots that leave together fan out by this share of a turn. */
const FAN = 0.03;
/** The dragon circles the hero at this distance, and closes this share of its gap to that place in a tick. */
const DRAGON = { distance: 1.2, turnsPerTick: 1 / 420, eagerness: 0.06 };
const POINTS_PER_EXPERIENCE = 10;

interface WeaponStats {
  damage: number;
  cooldown: number;
  count: number;
  range: number;
}

export function weaponStats({ rules }: HordeSetup, weapon: WeaponName, level: number): WeaponStats {
  const { damage, damagePerLevel, cooldown, cooldownPerLevel, count, countPerLevel, range } = rules[weapon];
  const gained = level - 1;
  return {
    damage: damage + damagePerLevel * gained,
    cooldown: Math.max(0.05, cooldown + cooldownPerLevel * gained),
    count: Math.floor(count + countPerLevel * gained),
    range,
  };
}

export function pillarsOf(world: Pick<World, 'setup' | 'state'>, clock = world.state.clock): Vector[] {
  const level = levelOf(world, 'PILLARS');
  const { count, range } = weaponStats(world.setup, 'PILLARS', level);
  return Array.from({ length: level === 0 ? 0 : count }, (_, index) =>
    turned(clock * PILLAR.turnsPerTick + index / count, { x: range, y: 0 }),
  );
}

function touching(scene: Scene, at: Vector, radius: number): Enemy[] {
  return scene.crowd.touching(at, radius).filter(({ health }) => health > 0);
}

function hurt(scene: Scene, enemy: Enemy, amount: number): void {
  if (enemy.health <= 0) return;
  const { state } = scene;
  const [damage, at] = [amount * (1 + bonus(scene, 'MIGHT')), { x: enemy.x, y: enemy.y }];
  enemy.health -= damage;
  scene.emit({ type: 'hit', enemy: enemy.id, at, damage });
  if (enemy.health > 0) return;
  const { experience } = kindOf(scene, enemy);
  state.kills++;
  state.score += experience * POINTS_PER_EXPERIENCE;
  state.orbs.push({ id: state.nextId++, x: at.x, y: at.y, dx: 0, dy: 0, experience });
  scene.emit({ type: 'killed', kind: enemy.kind, at });
}

type Shot = HordeState['shots'][number];

function volley(
  scene: Scene,
  origin: Vector,
  { count, range }: Pick<WeaponStats, 'count' | 'range'>,
  speed: number,
  shot: Pick<Shot, 'from' | 'damage' | 'blast'>,
): boolean {
  const target = nearest(touching(scene, origin, range), origin);
  for (let index = 0; target && index < count && scene.state.shots.length < LIMITS.shots; index++) {
    const { x, y } = turned((index - (count - 1) / 2) * FAN, towards(origin, target));
    const flight = { dx: x * perTick(speed), dy: y * perTick(speed), ticksLeft: toTicks(range / speed) };
    scene.state.shots.push({ ...shot, ...flight, id: scene.state.nextId++, x: origin.x, y: origin.y, struck: [] });
  }
  return target !== undefined;
}

/** Each returns whether it went off; one that did not stays ready. */
const ATTACKS: Record<WeaponName, (scene: Scene, stats: WeaponStats) => boolean> = {
  SLASH(scene, { damage, count, range }) {
    const { hero, aim } = scene.state;
    for (let sweep = 0; sweep < count; sweep++) {
      const direction = turned(sweep / count, aim);
      scene.emit({ type: 'slashed', direction, range });
      for (const enemy of touching(scene, hero, range)) {
        const { x, y } = towards(hero, enemy);
        if (
          x * direction.x + y * direction.y >= SLASH_COSINE ||
          distanceBetween(hero, enemy) <= kindOf(scene, enemy).radius
        )
          hurt(scene, enemy, damage);
      }
    }
    return true;
  },
  PILLARS(scene, { damage }) {
    const { hero } = scene.state;
    for (const { x, y } of pillarsOf(scene))
      for (const enemy of touching(scene, { x: hero.x + x, y: hero.y + y }, PILLAR.radius)) hurt(scene, enemy, damage);
    return true;
  },
  LIGHTNING(scene, { damage, count, range }) {
    const inRange = touching(scene, scene.state.hero, range);
    for (let bolt = 0; bolt < count; bolt++) {
      const target = pickFrom(
        scene.state.random,
        inRange.filter(({ health }) => health > 0),
      );
      if (target) burst(scene, 'bolt', target, BOLT_RADIUS, damage);
    }
    return inRange.length > 0;
  },
  KNIVES: (scene, stats) =>
    volley(scene, scene.state.hero, stats, KNIFE_SPEED, { from: 'knife', damage: stats.damage, blast: 0 }),
};

function burst(scene: Scene, type: 'bolt' | 'blast', { x, y }: Vector, radius: number, damage: number): void {
  scene.emit({ type, at: { x, y }, radius });
  for (const enemy of touching(scene, { x, y }, radius)) hurt(scene, enemy, damage);
}

export function attack(scene: Scene): void {
  const { state, setup } = scene;
  for (const weapon of WEAPONS) {
    const level = levelOf(scene, weapon);
    if (level === 0) continue;
    const stats = weaponStats(setup, weapon, level);
    const left = Math.max(0, (state.cooldowns[weapon] ?? 0) - 1);
    state.cooldowns[weapon] = left === 0 && ATTACKS[weapon](scene, stats) ? toTicks(stats.cooldown) : left;
  }
  flyDragon(scene);
  state.shots = state.shots.filter((shot) => fly(scene, shot));
  state.enemies = state.enemies.filter(({ health }) => health > 0);
}

function flyDragon(scene: Scene): void {
  const { dragon, hero, clock } = scene.state;
  const { damage, damagePerLevel, cooldown, range, shotSpeed, tripleLevel, blastLevel, blastRadius } =
    scene.setup.rules.DRAGON;
  const perch = turned(clock * DRAGON.turnsPerTick, { x: DRAGON.distance, y: 0 });
  moveBy(dragon, (hero.x + perch.x - dragon.x) * DRAGON.eagerness, (hero.y + perch.y - dragon.y) * DRAGON.eagerness);
  dragon.cooldown = Math.max(0, dragon.cooldown - 1);
  const shot = {
    from: 'fireball',
    damage: damage + damagePerLevel * (hero.level - 1),
    blast: hero.level >= blastLevel ? blastRadius : 0,
  } as const;
  if (
    dragon.cooldown === 0 &&
    volley(scene, dragon, { count: hero.level >= tripleLevel ? 3 : 1, range }, shotSpeed, shot)
  )
    dragon.cooldown = toTicks(cooldown);
}

/** Returns whether the shot flies on. A knife goes through what it hits; a fireball does not. */
function fly(scene: Scene, shot: Shot): boolean {
  moveBy(shot, shot.dx, shot.dy);
  const reach = SHOT_RADIUS + Math.abs(shot.dx) + Math.abs(shot.dy);
  const struck = new Set(shot.struck);
  for (const enemy of touching(scene, shot, reach)) {
    if (struck.has(enemy.id) || !sweeps(shot, enemy, SHOT_RADIUS + kindOf(scene, enemy).radius)) continue;
    shot.struck.push(enemy.id);
    if (shot.blast > 0) burst(scene, 'blast', enemy, shot.blast, shot.damage);
    else hurt(scene, enemy, shot.damage);
    if (shot.from === 'fireball') return false;
  }
  return --shot.ticksLeft > 0;
}
