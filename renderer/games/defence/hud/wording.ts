import { safeText } from '../../../../core/formats/safe-text.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import { blastRadius } from '../../../../core/games/defence/parts/areas.ts';
import { SECOND } from '../../../../core/games/defence/quantities.ts';
import type { Strategy } from '../../../../core/games/defence/rules/choices.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import { describeStats } from '../../../../core/games/defence/units/describe.ts';
import type { CreepKind, Stats, TowerKind } from '../../../../core/games/defence/units/kinds.ts';
import { lookOf } from '../../../../core/games/defence/upgrades.ts';
import { compact, percent, plain } from '../../../ui/format.ts';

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
  return safeText(kind.name ?? sections[lookOf(kind, { levels, stats: kind.stats })].name);
}

const LONG_RANGE = 4;
const QUICK_RELOAD = SECOND / 2;

/** Goes by the figures, so that it stays true of a modded tower. */
export function roleOf({ description, stats }: TowerKind, rules: Rules): string {
  const parts = describeStats(stats, rules);
  if (description !== null || parts.length > 0) return description ?? `${parts.join('. ')}.`;
  if (stats.range >= LONG_RANGE) return 'Heavy shots from far away. Good against bosses.';
  return stats.reload < QUICK_RELOAD ? 'Rapid fire at one creep at a time.' : 'Steady fire at one creep at a time.';
}

export interface StatLine {
  label: string;
  value: string;
}

const seconds = (time: number): string => `${plain(time / SECOND)} s`;

export function statLines(stats: Stats): StatLine[] {
  const lines = [
    { label: 'Damage', value: compact(stats.damage) },
    { label: 'Range', value: plain(stats.range) },
    { label: 'Reload', value: seconds(stats.reload) },
  ];
  const [blast, slow] = [blastRadius(stats.area), stats.effects.find((effect) => effect.kind === 'slow')];
  if (blast > 0) lines.push({ label: 'Blast', value: plain(2 * blast) });
  if (slow)
    lines.push(
      { label: 'Slow', value: percent(1 - slow.factor) },
      { label: 'Lasts', value: `${plain(slow.seconds)} s` },
    );
  return lines;
}

/** What an upgrade would change, with each value before and after. */
export function changesBetween(before: Stats, after: Stats): (StatLine & { was: string })[] {
  const old = statLines(before);
  return statLines(after)
    .map((line) => ({ ...line, was: old.find(({ label }) => label === line.label)?.value ?? '0' }))
    .filter(({ value, was }) => value !== was);
}

/** What came of a command that was given to several towers. */
export function summariseRefusals(refusals: readonly string[], commands: number): string {
  const reasons = [...new Set(refusals)].join('. ');
  return refusals.length === commands
    ? reasons
    : `Done for ${commands - refusals.length} of ${commands} towers. ${reasons}`;
}

export function abilityOf({ regeneration, slowImmune }: CreepKind): string | null {
  return [regeneration > 0 ? ['heals'] : [], slowImmune ? ['unslowable'] : []].flat().join(', ') || null;
}
