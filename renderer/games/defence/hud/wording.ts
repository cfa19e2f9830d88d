import { safeText } from '../../../../core/formats/safe-text.ts';
import { creepLook, towerLook } from '../../../../core/formats/theme/looks.ts';
import { idOfSection, isNamedSection } from '../../../../core/formats/theme/sections.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import { SECOND } from '../../../../core/games/defence/quantities.ts';
import type { Strategy } from '../../../../core/games/defence/rules/choices.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import type { Tower } from '../../../../core/games/defence/state.ts';
import { attacks, describeStats } from '../../../../core/games/defence/units/describe.ts';
import type { CreepKind, TowerKind } from '../../../../core/games/defence/units/kinds.ts';
import { lookOf } from '../../../../core/games/defence/upgrades.ts';

export const STRATEGY_WORDS: Record<Strategy, { name: string; about: string }> = {
  farthest: { name: 'First', about: 'the creep furthest along the road' },
  last: { name: 'Last', about: 'the creep least far along the road' },
  closest: { name: 'Closest', about: 'the creep nearest to the tower' },
  strongest: { name: 'Strongest', about: 'the creep with the most health' },
  weakest: { name: 'Weakest', about: 'the creep with the least health' },
  fastest: { name: 'Fastest', about: 'the creep that is moving fastest' },
  random: { name: 'Random', about: 'any creep in range' },
};

/** Classic towers keep their config names; the roster's come from the theme. */
export function towerName(kind: TowerKind, sections: ThemeSections, levels: number[] = []): string {
  return safeText(kind.name ?? towerLook(sections, lookOf(kind, { levels, stats: kind.stats })).name);
}

/** A tower that stands. An upgrade renames it by giving it an added look that has a name of its own. */
export function builtTowerName(kind: TowerKind, sections: ThemeSections, { levels, stats: { look } }: Tower): string {
  const name = look && isNamedSection(look) ? sections[look]?.name : undefined;
  return look && name && name !== idOfSection(look) ? safeText(name) : towerName(kind, sections, levels);
}

/** A final form describes itself, since the words for the first may no longer hold. */
export function builtTowerDescription(kind: TowerKind, { stats: { look } }: Tower): string | null {
  const form = kind.upgrades.find(({ levels }) => levels.some(({ changes }) => look && changes.look === look));
  return descriptionOf(form?.description && form.excludes.length > 0 ? form : kind);
}

export function creepName({ name, look }: CreepKind, sections: ThemeSections): string {
  return safeText(name ?? creepLook(sections, look).name);
}

export function descriptionOf({ description }: { description: string | null }): string | null {
  return description && safeText(description);
}

const LONG_RANGE = 4;
const QUICK_RELOAD = SECOND / 2;

/** Goes by the figures, so that it stays true of a modded tower. */
export function roleOf({ description, stats }: TowerKind, rules: Rules): string {
  const parts = describeStats(stats, rules);
  if (description !== null || parts.length > 0) return safeText(description ?? `${parts.join('. ')}.`);
  if (!attacks(stats)) return 'Does not attack.';
  if (stats.range >= LONG_RANGE) return 'Heavy shots from far away. Good against bosses.';
  return stats.reload < QUICK_RELOAD ? 'Rapid fire at one creep at a time.' : 'Steady fire at one creep at a time.';
}

/** What came of a command that was given to several towers. */
export function summariseRefusals(refusals: readonly string[], commands: number): string {
  const reasons = [...new Set(refusals)].join('. ');
  return refusals.length === commands
    ? reasons
    : `Done for ${commands - refusals.length} of ${commands} towers. ${reasons}`;
}
