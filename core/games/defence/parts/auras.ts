import { LIMITS } from '../../../formats/limits.ts';
import type { Phrase } from '../../../formats/phrases.ts';
import { decimal } from '../../../formats/values.ts';
import { clamp, distanceBetween } from '../../../play/bodies.ts';
import type { Board } from '../board.ts';
import { stretchesReached } from '../detection.ts';
import { micros, ROUNDING_GUARD } from '../quantities.ts';
import type { Tower } from '../state.ts';
import type { Stats } from '../units/kinds.ts';
import { percent } from './part.ts';

const factor = decimal(0.1, 10);

/** Each multiplies the stat of its name. */
export const AURA_PARAMETERS = { damage: { factor }, range: { factor }, reload: { factor } };
export type Aura = Phrase<typeof AURA_PARAMETERS>;

export function describeAura({ kind, factor: times }: Aura): string {
  return `Towers in range: ${times < 1 ? '-' : '+'}${percent(Math.abs(times - 1))} ${kind === 'reload' ? 'reload time' : kind}`;
}

/** Auras do not add up: of each kind, a tower takes the best. */
export function withAuras(stats: Stats, auras: readonly Aura[]): Stats {
  const best = (wanted: Aura['kind'], pick: (...factors: number[]) => number): number => {
    const factors = auras.flatMap((aura) => (aura.kind === wanted ? aura.factor : []));
    return factors.length === 0 ? 1 : pick(...new Set(factors));
  };
  const reload = Math.round(stats.reload * best('reload', Math.min));
  return {
    ...stats,
    damage: Math.min(LIMITS.amount, stats.damage * best('damage', Math.max)),
    range: clamp(stats.range * best('range', Math.max), Number.MIN_VALUE, LIMITS.distance),
    reload: clamp(reload, micros(LIMITS.minReloadSeconds), micros(LIMITS.seconds)),
  };
}

/** An aura reaches as far as its tower's own range, and does not work on that tower. */
export function isInAura(source: Pick<Tower, 'x' | 'y' | 'stats'>, tower: Pick<Tower, 'x' | 'y'>): boolean {
  return source !== tower && distanceBetween(source, tower) <= source.stats.range + ROUNDING_GUARD;
}

/** A tower's stats as it fights with them. */
export function effectiveStats({ boosted }: Board, tower: Tower): Stats {
  return boosted.size === 0 ? tower.stats : (boosted.get(tower) ?? tower.stats);
}

/** What some stats would come to for a tower, or for one yet to be built at a point. */
export function boostedAt({ towers }: Board, place: Pick<Tower, 'x' | 'y'>, stats: Stats): Stats {
  const sources = towers.filter((tower) => tower.stats.aura.length > 0 && isWorking(tower) && isInAura(tower, place));
  const auras = sources.flatMap((source) => source.stats.aura);
  return auras.length === 0 ? stats : withAuras(stats, auras);
}

function isWorking({ busy }: Tower): boolean {
  return busy?.action.kind !== 'build';
}

/** To be called whenever a tower is finished, upgraded or removed. */
export function refreshSupport(board: Board): void {
  const working = board.towers.filter(isWorking);
  const sources = working.filter(({ stats }) => stats.aura.length > 0);
  board.boosted.clear();
  for (const tower of sources.length > 0 ? working : []) {
    const auras = sources.filter((source) => isInAura(source, tower)).flatMap(({ stats }) => stats.aura);
    if (auras.length > 0) board.boosted.set(tower, withAuras(tower.stats, auras));
  }
  const detectors = working
    .filter(({ stats }) => stats.detects)
    .map((tower) => ({ ...tower, stats: effectiveStats(board, tower) }));
  board.detected = new Map(board.creeps.crowds.map(({ route }) => [route, stretchesReached(board, route, detectors)]));
}
