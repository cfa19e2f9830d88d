import { STANDARD_VARIANT, type Variant } from '../../core/content.ts';
import type { Level } from '../../core/games/defence/rules/choices.ts';
import { isDifficulty } from '../../core/mods/difficulty.ts';
import { catalogue, changeSettings, settings } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import type { Choice } from '../ui/controls.tsx';

/** The mod and the difficulty that the lobbies open on. Older settings have Easy or Hard in the place of a mod. */

/** The plain config, and each mod that changes a mode. */
export function variantsFor(mode: string): [Variant, ...Variant[]] {
  const [standard, ...mods] = catalogue.value.variants;
  return [standard, ...mods.filter(({ games }) => games.includes(mode))];
}

/** The same, with Easy and Hard taken out to be a choice of their own. */
export function modsFor(mode: string): { mods: [Variant, ...Variant[]]; hasDifficulty: boolean } {
  const [standard, ...changers] = variantsFor(mode);
  return {
    mods: [standard, ...changers.filter(({ id }) => !isDifficulty(id))],
    hasDifficulty: changers.some(({ id }) => isDifficulty(id)),
  };
}

export function chosenAmong(variants: readonly [Variant, ...Variant[]]): Variant {
  return variants.find(({ id }) => id === settings.value.variant) ?? variants[0];
}

export function modChoices(variants: readonly Variant[]): Choice<string>[] {
  return variants.map(({ id, name }) => ({ value: id, label: id === STANDARD_VARIANT ? 'None' : name }));
}

export function chosenDifficulty(): Level {
  const { variant, difficulty } = settings.value;
  return isDifficulty(variant) ? variant : difficulty;
}

export function chooseMod(variant: string): void {
  attempt(changeSettings({ variant, difficulty: chosenDifficulty() }));
}

export function chooseDifficulty(difficulty: Level): void {
  attempt(changeSettings({ difficulty, ...(isDifficulty(settings.value.variant) && { variant: STANDARD_VARIANT }) }));
}
