import type { Mod, Perk } from './mod.ts';
import { starsEarned, type ModProgress } from './progress.ts';

/** Spending stars on perks, and taking them back. */

export interface PerkPurse {
  owned: Perk[];
  starsLeft: number;
  /** Perks that were bought, but that the mod as it is now has dropped or made too dear. Their stars are free again. */
  lapsed: string[];
}

/** Goes through the purchases in order, and keeps each that is still possible. */
export function purseOf(progress: ModProgress, mod: Mod): PerkPurse {
  const purse: PerkPurse = { owned: [], starsLeft: starsEarned(progress, mod), lapsed: [] };
  for (const id of new Set(progress.perks)) {
    const perk = mod.perks.find((each) => each.id === id);
    if (perk && canBuy(purse, perk)) {
      purse.owned.push(perk);
      purse.starsLeft -= perk.stars;
    } else {
      purse.lapsed.push(id);
    }
  }
  return purse;
}

export function isUnlocked({ owned }: PerkPurse, { requires }: Perk): boolean {
  return requires === null || owned.some(({ id }) => id === requires);
}

export function canBuy(purse: PerkPurse, perk: Perk): boolean {
  return !purse.owned.includes(perk) && isUnlocked(purse, perk) && perk.stars <= purse.starsLeft;
}

/** The ids that are left when a perk is given back, and with it all that need it. */
export function without({ owned }: PerkPurse, perk: Perk): string[] {
  const kept: string[] = [];
  for (const { id, requires } of owned)
    if (id !== perk.id && (requires === null || kept.includes(requires))) kept.push(id);
  return kept;
}

/** Each perk that needs no other, followed by all that it leads to. */
export function perkChains({ perks }: Mod): Perk[][] {
  const from = (perk: Perk): Perk[] => [perk, ...perks.filter(({ requires }) => requires === perk.id).flatMap(from)];
  return perks.filter(({ requires }) => requires === null).map(from);
}
