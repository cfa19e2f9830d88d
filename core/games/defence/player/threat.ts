import { elementAt } from '../../../element-at.ts';
import { creepCount, totalHealth, type Wave } from '../../../formats/waves.ts';
import type { Rules } from '../rules/rules.ts';
import type { CreepKind } from '../units/kinds.ts';

/** A run of like creeps, reduced to what decides how much a tower can do to it. */
export interface Threat {
  count: number;
  health: number;
  /** Cells a second. */
  speed: number;
  /** Cells between one creep and the next. */
  spacing: number;
  kind: CreepKind;
  /** How much it matters; the weights of a list of threats add up to 1. */
  weight: number;
}

const MOST_THREATS = 8;
const CLOSEST_SPACING = 0.15;

/** The batches that bring the most health, among some waves. */
export function threatsIn(waves: readonly Wave[], rules: Rules): Threat[] {
  const threats = waves.flatMap((wave) =>
    wave.batches.map(({ count, health, speed, interval, type }) => ({
      count,
      health,
      speed,
      spacing: Math.max(interval * speed, rules.queueGap ?? CLOSEST_SPACING),
      kind: elementAt(rules.creeps, type),
      // Each leak costs one life, so numbers matter as well as health.
      weight: (count * health) / totalHealth(wave) + count / creepCount(wave),
    })),
  );
  return normalised(threats.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_THREATS));
}

export function normalised(threats: Threat[]): Threat[] {
  const total = threats.reduce((sum, threat) => sum + threat.weight, 0);
  return threats.map((threat) => ({ ...threat, weight: threat.weight / total }));
}
