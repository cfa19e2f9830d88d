import type { Variant } from '../content.ts';
import { keysOf } from '../formats/text.ts';
import type { Level } from '../games/defence/rules/choices.ts';
import type { DefenceConfig } from '../games/defence/rules/config.ts';
import { scaled } from '../games/defence/rules/waves.ts';

/** Easy and Hard are scenarios, so that a player can edit them. With a mod, they count as factors on its own figures. */

type Variants = readonly [Variant, ...Variant[]];
type Factors = Record<'health' | 'money' | 'lives', number>;

export interface Difficulty {
  level: Level;
  classic: Factors;
  survivor: Factors;
}

export function isDifficulty(id: string): id is 'easy' | 'hard' {
  return id === 'easy' || id === 'hard';
}

/** The plain config at that difficulty. */
export function difficultyVariant(variants: Variants, level: Level): Variant {
  return variants.find(({ id }) => isDifficulty(id) && id === level) ?? variants[0];
}

export function difficultyOf(variants: Variants, level: Level): Difficulty {
  const [normal, other] = [variants[0].config, difficultyVariant(variants, level).config];
  const factors = (figuresOf: (config: DefenceConfig) => Factors): Factors => {
    const [from, to] = [figuresOf(normal), figuresOf(other)];
    const ratio = (name: keyof Factors): number => (from[name] === 0 ? 1 : to[name] / from[name]);
    return { health: ratio('health'), money: ratio('money'), lives: ratio('lives') };
  };
  return {
    level,
    classic: factors(({ classic }) => classic.DIFFICULTY),
    survivor: factors(({ survivor }) => ({ ...survivor.START, ...survivor.DIFFICULTY })),
  };
}

export function withDifficulty<Config extends DefenceConfig>(
  config: Config,
  { classic, survivor }: Difficulty,
): Config {
  const DIFFICULTY = { ...config.classic.DIFFICULTY };
  for (const name of keysOf(classic)) DIFFICULTY[name] *= classic[name];
  const { money, lives } = config.survivor.START;
  return {
    ...config,
    classic: { ...config.classic, DIFFICULTY },
    survivor: {
      ...config.survivor,
      START: { money: scaled(money, survivor.money, 0), lives: scaled(lives, survivor.lives, 1) },
      DIFFICULTY: { health: config.survivor.DIFFICULTY.health * survivor.health },
    },
  };
}

/** A mod, or the plain config, at a difficulty. Its id is what records are kept under. */
export function variantAt(variants: Variants, variant: Variant, level: Level): Variant {
  const difficulty = difficultyVariant(variants, level);
  if (difficulty === variants[0]) return variant;
  if (variant === variants[0]) return difficulty;
  const mods = { ...variant.mods };
  for (const name of keysOf(difficulty.mods)) mods[name] = `${mods[name] ?? ''}${difficulty.mods[name]}`;
  return {
    ...variant,
    id: `${variant.id}+${level}`,
    name: `${variant.name} · ${difficulty.name}`,
    config: withDifficulty(variant.config, difficultyOf(variants, level)),
    mods,
  };
}
