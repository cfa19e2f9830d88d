import { safeText } from '../../../../core/formats/safe-text.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import { SECOND } from '../../../../core/games/defence/quantities.ts';
import type { Strategy } from '../../../../core/games/defence/rules/choices.ts';
import type { CreepKind, Stats, TowerKind } from '../../../../core/games/defence/rules/kinds.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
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
export function towerName(kind: TowerKind, sections: ThemeSections, levels: readonly number[] = []): string {
  return safeText(kind.name ?? sections[lookOf(kind, levels)].name);
}

const LONG_RANGE = 4;
const QUICK_RELOAD = SECOND / 2;

/** Goes by the figures, so that it stays true of a modded tower. */
export function roleOf({ weapon, stats }: TowerKind, { queueGap }: Rules): string {
  if (weapon.kind === 'burst') return 'Fires eight shots at once. Best inside a bend.';
  if (weapon.kind === 'missile') return 'Slow homing missiles that explode.';
  if (stats.slowTime > 0)
    return queueGap === null ? 'Slows what it hits.' : 'Slows one creep, and the rest queue behind it.';
  if (stats.splashRadius > 0) return 'Also hurts the creeps round its target.';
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
  if (stats.splashRadius > 0) lines.push({ label: 'Blast', value: plain(2 * stats.splashRadius) });
  if (stats.slowTime > 0)
    lines.push(
      { label: 'Slow', value: percent(1 - stats.slowFactor) },
      { label: 'Lasts', value: seconds(stats.slowTime) },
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
