import { distanceBetween, moveBy, perTick, towards } from '../../play/bodies.ts';
import { pickFrom } from '../../play/random.ts';
import {
  CHOICES,
  POWERUPS,
  type HordeRefusal,
  type HordeSetup,
  type Powerup,
  type STATS,
  type World,
} from './model.ts';

const ORB_SPEED = 11;

export function levelOf({ state }: Pick<World, 'state'>, powerup: Powerup): number {
  return state.levels[powerup] ?? 0;
}

/** What a stat powerup adds at its present level. */
export function bonus(world: World, stat: (typeof STATS)[number]): number {
  return levelOf(world, stat) * world.setup.rules[stat].perLevel;
}

export function experienceNeeded({ rules: { LEVELS } }: HordeSetup, level: number): number {
  return LEVELS.experience + LEVELS.experiencePerLevel * (level - 1);
}

/** Orbs that are left lying must not pile up without end, so past a limit the oldest are folded into the newest. */
function foldOrbs({ setup, state: { orbs } }: World): void {
  const { most } = setup.rules.WAVES;
  for (let index = most; index < orbs.length; index++) {
    const [orb, oldest] = [orbs[index], orbs[index - most]];
    if (orb && oldest) orb.experience += oldest.experience;
  }
  orbs.splice(0, Math.max(0, orbs.length - most));
}

export function collectOrbs(world: World): void {
  const { state, setup } = world;
  const { hero } = state;
  const { pickupRange, radius } = setup.rules.HERO;
  const range = pickupRange * (1 + bonus(world, 'MAGNET'));
  foldOrbs(world);
  state.orbs = state.orbs.filter((orb) => {
    const distance = distanceBetween(orb, hero);
    // An orb that has started to fly does not give up.
    if (distance > 0 && (distance <= range || orb.dx !== 0 || orb.dy !== 0)) {
      const { x, y } = towards(orb, hero);
      const pull = Math.min(distance, perTick(ORB_SPEED));
      moveBy(orb, x * pull, y * pull);
    }
    if (distance > radius) return true;
    world.emit({ type: 'pickedUp' });
    gainExperience(world, orb.experience * (1 + bonus(world, 'WISDOM')));
    return false;
  });
}

export function gainExperience(world: World, amount: number): void {
  const { state, setup } = world;
  const { hero } = state;
  const { heal, healthGain, healthLimit } = setup.rules.LEVELS;
  const { level } = hero;
  hero.experience += amount;
  while (hero.experience >= experienceNeeded(setup, hero.level)) {
    hero.experience -= experienceNeeded(setup, hero.level++);
    hero.maxHealth = Math.max(hero.maxHealth, Math.min(healthLimit, hero.maxHealth + healthGain));
    hero.health = Math.min(hero.maxHealth, hero.health + heal);
    state.choicesOwed++;
  }
  if (hero.level > level) world.emit({ type: 'levelUp' });
  makeOffer(world);
}

/** A powerup at its last level is not offered; with none left, there is no menu. */
function makeOffer(world: World): void {
  const { state, setup } = world;
  if (state.offer.length > 0 || state.choicesOwed === 0) return;
  const open = POWERUPS.filter((powerup) => levelOf(world, powerup) < setup.rules[powerup].maxLevel);
  state.choicesOwed = open.length === 0 ? 0 : state.choicesOwed - 1;
  for (let choice = 0; choice < CHOICES; choice++) {
    const powerup = pickFrom(
      state.random,
      open.filter((other) => !state.offer.includes(other)),
    );
    if (powerup) state.offer.push(powerup);
  }
}

export function choose(world: World, powerup: Powerup): HordeRefusal | null {
  const { state } = world;
  if (!state.offer.includes(powerup)) return { code: 'notOnOffer' };
  state.levels[powerup] = levelOf(world, powerup) + 1;
  state.offer = [];
  makeOffer(world);
  return null;
}
