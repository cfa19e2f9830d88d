import { safeText } from '../../../../core/formats/safe-text.ts';
import { blastRadius } from '../../../../core/games/defence/parts/areas.ts';
import { SECOND } from '../../../../core/games/defence/quantities.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import { attacks, damagePerSecond, describeStats } from '../../../../core/games/defence/units/describe.ts';
import type { SpellKind, Stats } from '../../../../core/games/defence/units/kinds.ts';
import { compact, percent, plain } from '../../../ui/format.ts';

export interface StatLine {
  label: string;
  value: string;
}

function seconds(time: number): string {
  return `${plain(time / SECOND)} s`;
}

export function damageRate(stats: Stats): string {
  const rate = damagePerSecond(stats);
  return compact(rate < 1 ? rate : Math.round(rate * 10) / 10);
}

/** A tower's main figures, leaving out those that it makes no use of. */
export function statLines(stats: Stats): StatLine[] {
  const range = { label: 'Range', value: plain(stats.range) };
  if (!attacks(stats)) return stats.detects || stats.aura.length > 0 ? [range] : [];
  return [
    { label: 'Damage', value: compact(stats.damage) },
    { label: 'Damage/s', value: damageRate(stats) },
    range,
    { label: 'Reload', value: seconds(stats.reload) },
  ];
}

export function spellFigures({ stats, cooldown }: SpellKind): Record<string, string> {
  return { Damage: compact(stats.damage), Range: plain(stats.range), Cooldown: seconds(cooldown) };
}

/** What a tower or spell does besides, a sentence for each part. */
export function partLines(stats: Stats, rules: Rules): string[] {
  return describeStats(stats, rules).map(safeText);
}

/** Upgrades often change these by steps, which figures show better than sentences do. */
function blastAndSlow(stats: Stats): StatLine[] {
  const [blast, slow] = [blastRadius(stats.area), stats.effects.find((effect) => effect.kind === 'slow')];
  const lines = blast > 0 ? [{ label: 'Blast', value: plain(2 * blast) }] : [];
  if (slow)
    lines.push(
      { label: 'Slow', value: percent(1 - slow.factor) },
      { label: 'Lasts', value: `${plain(slow.seconds)} s` },
    );
  return lines;
}

export interface StatChanges {
  figures: (StatLine & { was: string })[];
  gained: string[];
  lost: string[];
}

/** What an upgrade would change: each figure before and after, and the parts that come and go. */
export function changesBetween(before: Stats, after: Stats, rules: Rules): StatChanges {
  const figuresOf = (stats: Stats): StatLine[] => [...statLines(stats), ...blastAndSlow(stats)];
  const [old, now] = [figuresOf(before), figuresOf(after)];
  const figures = now
    .map((line) => ({ ...line, was: old.find(({ label }) => label === line.label)?.value ?? '0' }))
    .filter(({ value, was }) => value !== was);

  const hasFigure = (...labels: string[]): boolean => figures.some(({ label }) => labels.includes(label));
  const otherParts = (stats: Stats): string[] => {
    const area = hasFigure('Blast') && blastRadius(stats.area) > 0 ? ({ kind: 'single' } as const) : stats.area;
    const effects = stats.effects.filter(({ kind }) => kind !== 'slow' || !hasFigure('Slow', 'Lasts'));
    return partLines({ ...stats, area, effects }, rules);
  };
  const [had, has] = [otherParts(before), otherParts(after)];
  return {
    figures,
    gained: has.filter((part) => !had.includes(part)),
    lost: [...had.filter((part) => !has.includes(part)), ...(attacks(before) && !attacks(after) ? ['Attacks'] : [])],
  };
}
