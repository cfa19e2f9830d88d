import { distanceBetween, moveBy, perTick, towards } from '../../play/bodies.ts';
import { pickFrom } from '../../play/random.ts';
import { POWERUPS, type HordeSetup, type Powerup, type STATS, type World } from './model.ts';

const CHOICES = 3;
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

export function collectOrbs(world: World): void {
  const { state, setup } = world;
  const { hero } = state;
  const { pickupRange, radius } = setup.rules.HERO;
  state.orbs = state.orbs.filter((orb) => {
    const distance = distanceBetween(orb, hero);
    // An orb that has started to fly does not give up.
    const pull =
      distance <= pickupRange * (1 + bonus(world, 'MAGNET')) || orb.dx !== 0 || orb.dy !== 0
        ? Math.min(distance, perTick(ORB_SPEED))
        : 0;
    const { x, y } = towards(orb, hero);
    if (pull > 0) moveBy(orb, x * pull, y * pull);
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
  hero.experience += amount;
  while (hero.experience >= experienceNeeded(setup, hero.level)) {
    hero.experience -= experienceNeeded(setup, hero.level++);
    hero.maxHealth = Math.max(hero.maxHealth, Math.min(healthLimit, hero.maxHealth + healthGain));
    hero.health = Math.min(hero.maxHealth, hero.health + heal);
    state.choicesOwed++;
    world.emit({ type: 'levelUp' });
  }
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

export function choose(world: World, powerup: Powerup): string | null {
  const { state } = world;
  if (!state.offer.includes(powerup)) return 'That is not on offer';
  state.levels[powerup] = levelOf(world, powerup) + 1;
  state.offer = [];
  makeOffer(world);
  return null;
}
