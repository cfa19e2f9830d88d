import { elementAt } from '../../../element-at.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { roadsTakenBy, type Road } from '../../../formats/roads.ts';
import { totalHealth, type Batch, type Wave } from '../../../formats/waves.ts';
import type { Board } from '../board.ts';
import type { Rules } from '../rules/rules.ts';
import { scaled } from '../rules/waves.ts';
import type { CreepKind } from '../units/kinds.ts';
import { offspringOf } from './toughness.ts';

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
  /** The index of the road that it comes by, if that is not the first. */
  road?: number;
  /** Health a second that each gets from the healers of other batches. */
  healing?: number;
  /** How many times stronger the defence should be by the time that it comes. 1 if it is next. */
  growth?: number;
}

const MOST_THREATS = 8;
const CLOSEST_SPACING = 0.15;

/** The batches that matter most among some waves, and what their creeps spawn, road by road. */
export function threatsIn(waves: readonly Wave[], { rules, roads }: Pick<Board, 'rules' | 'roads'>): Threat[] {
  const threats = waves.flatMap((wave) => {
    const health = totalHealth(wave);
    const lives = wave.batches.reduce((sum, { count, type }) => sum + count * elementAt(rules.creeps, type).lives, 0);
    return wave.batches.map((batch, index) => {
      const kind = elementAt(rules.creeps, batch.type);
      const neighbours = [wave.batches[index - 1], wave.batches[index + 1]];
      return {
        count: batch.count,
        health: batch.health,
        speed: batch.speed,
        spacing: Math.max(batch.interval * batch.speed, closestSpacing(kind, rules)),
        kind,
        roadName: batch.road,
        // A batch matters for the fire that it draws, and for the lives that it can take.
        weight: (batch.count * batch.health) / health + (batch.count * kind.lives) / Math.max(1, lives),
        healing: Math.max(...neighbours.map((other) => healingFrom(other, batch, rules))),
      };
    });
  });
  const families = heaviest(threats).flatMap(({ roadName, ...parent }) =>
    withOffspring(parent, rules).map((threat) => ({ ...threat, roadName })),
  );
  return normalised(heaviest(families).flatMap(({ roadName, ...threat }) => byRoad(threat, roads, roadName)));
}

/** A defence has to hold on every road, so the share that takes each is a threat of its own. */
export function byRoad(threat: Threat, roads: readonly Road[], name?: string): Threat[] {
  const taken = roadsTakenBy(roads, name);
  const total = taken.reduce((sum, road) => sum + elementAt(roads, road).weight, 0);
  return taken.map((road) => {
    const share = taken.length === 1 ? 1 : elementAt(roads, road).weight / total;
    const { count, spacing, weight } = threat;
    return { ...threat, road, count: Math.ceil(count * share), spacing: spacing / share, weight: weight * share };
  });
}

/** What a creep spawns may fly or hide where its parent does not, so each kind is a threat of its own. */
export function withOffspring(parent: Threat, rules: Rules): Threat[] {
  const offspring = offspringOf(parent.kind, rules).map(({ kind, count }) => ({
    count: Math.min(LIMITS.creeps, Math.ceil(parent.count * count)),
    health: scaled(kind.health, rules.healthFactor, 1),
    speed: kind.speed,
    spacing: Math.max(parent.spacing / Math.ceil(count), closestSpacing(kind, rules)),
    kind,
    weight: parent.weight,
    road: parent.road ?? 0,
  }));
  return [parent, ...offspring];
}

export function normalised(threats: Threat[]): Threat[] {
  const total = threats.reduce((sum, threat) => sum + threat.weight, 0);
  return threats.map((threat) => ({ ...threat, weight: total > 0 ? threat.weight / total : 1 / threats.length }));
}

function heaviest<T extends Threat>(threats: T[]): T[] {
  return threats.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_THREATS);
}

function closestSpacing({ flying }: CreepKind, { queueGap }: Rules): number {
  return flying ? CLOSEST_SPACING : (queueGap ?? CLOSEST_SPACING);
}

/** Only the end of a batch that is next to the healers is within their reach. */
function healingFrom(healers: Batch | undefined, { count, interval, speed }: Batch, rules: Rules): number {
  const heals = healers && elementAt(rules.creeps, healers.type).heals;
  return heals ? heals.amount * Math.min(1, heals.radius / (count * interval * speed)) : 0;
}
