import type { Config } from '../config.ts';
import type { Catalogue, Variant } from '../content.ts';
import { playsDifferently } from '../games/defence/changes.ts';
import { MODES, type ModeId } from '../games/defence/modes.ts';
import type { Level } from '../games/defence/rules/choices.ts';
import type { Rules } from '../games/defence/rules/rules.ts';
import { memoize } from '../memoize.ts';
import { UserError } from '../user-error.ts';
import { variantAt } from './difficulty.ts';

/** Every mode reads the player's units.ini, but it counts as a change only where it makes a difference. */

const withoutOwnUnits = memoize((variant: Variant): Variant => {
  const { plain, config } = variant;
  return plain ? { ...variant, config: { ...config, units: plain.units }, mods: plain.mods } : variant;
});

function differ(plain: Config, own: Config, rulesOf: (config: Config) => Rules): boolean {
  try {
    return playsDifferently(rulesOf(plain), rulesOf(own));
  } catch (error) {
    // The waves or the starting towers name a unit that only the player's file has.
    if (error instanceof RangeError || error instanceof UserError) return true;
    throw error;
  }
}

/** Whether the player's units.ini, which must have changes, makes a difference to some rules. */
export function ownUnitsMatter(variant: Variant, rulesOf: (config: Config) => Rules): boolean {
  return !variant.plain || differ(withoutOwnUnits(variant).config, variant.config, rulesOf);
}

/** Every card of a map asks, and the answer may take comparing 100,000 waves. */
const knownChanges = memoize((_: Catalogue['variants']) => new Map<string, readonly string[]>());

/** A hash for each changed file that a mode plays by. Its records are kept under these. */
export function changesTo(
  mode: ModeId,
  variants: Catalogue['variants'],
  variant: Variant,
  level: Level,
): readonly string[] {
  const [known, key] = [knownChanges(variants), `${mode} ${level} ${variant.id}`];
  const changes = known.get(key) ?? findChanges(mode, variants, variant, level);
  known.set(key, changes);
  return changes;
}

function findChanges(mode: ModeId, variants: Catalogue['variants'], variant: Variant, level: Level): string[] {
  const hashesOf = ({ mods }: Variant): string[] => MODES[mode].reads.flatMap((file) => mods[file] ?? []);
  const played = variantAt(variants, variant, level);
  if (!variant.plain) return hashesOf(played);
  const [standard, ...others] = variants;
  const plain = variantAt([withoutOwnUnits(standard), ...others.map(withoutOwnUnits)], withoutOwnUnits(variant), level);
  return hashesOf(differ(plain.config, played.config, (config) => MODES[mode].rules(config)) ? played : plain);
}
