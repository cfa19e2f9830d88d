import type { Point } from '../../../formats/map-file.ts';
import { creepKindOf, type Board } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import type { Creep } from '../creep.ts';
import { isVisible } from '../detection.ts';
import { creepsInRange, creepsNear } from '../nearby.ts';
import { blastRadius } from '../parts/areas.ts';
import { ATTACKS } from '../parts/attacks.ts';
import { TICKS_PER_SECOND, STEP } from '../quantities.ts';
import type { Seat } from '../seat.ts';
import { spellRefusal } from '../spells.ts';
import type { SpellKind, Stats } from '../units/kinds.ts';
import { hitWorth } from './hit-worth.ts';

/** It tries aiming at this many creeps, spread through the crowd from its front. */
const MOST_AIMS = 8;
/** Of a dense crowd, it judges only so many creeps. */
const MOST_JUDGED = 50;
/** A creep that is this far along the road is about to escape. */
const LAST_STAND = 0.7;
/** With none about to escape, it spends a free spell only to save this many lives' worth of creeps. */
const GOOD_CATCH = 4;
/** Holding a creep for a second is worth this share of killing it. */
const WORTH_OF_A_SECOND = 0.05;

/**
 * The cast that is worth making now, if any: at creeps that are about to escape, or for a free spell at a good crowd.
 * It keeps no memory, so any computer player can ask whenever it thinks.
 */
export function spellsToCast(seat: Seat): DefenceCommand[] {
  const { board } = seat;
  const ready = board.rules.spells.flatMap((spell, index) => (spellRefusal(seat, index) ? [] : { spell, index }));
  if (ready.length === 0 || board.creeps.size === 0) return [];
  const creeps = board.creeps.all().filter((creep) => isVisible(board, creep));
  let best: { command: DefenceCommand; worth: number } | undefined;
  for (const { spell, index } of ready)
    for (const target of targetsFor(board, spell, creeps)) {
      const worth = worthAt(board, spell.stats, target);
      const least = isEscaping(target) ? 0 : GOOD_CATCH;
      if (worth > Math.max(least, best?.worth ?? 0))
        best = { command: { type: 'cast', spell: index, ...target.position }, worth };
    }
  return best ? [best.command] : [];
}

function isEscaping({ progress, crowd }: Creep): boolean {
  return progress >= crowd.route.end * LAST_STAND;
}

function targetsFor(board: Board, { stats, cost }: SpellKind, creeps: readonly Creep[]): Creep[] {
  const reached = ATTACKS[stats.attack].launch ? board.creeps.reachedBy(stats.hits) : [];
  const inReach = creeps.filter(({ crowd }) => reached.includes(crowd));
  const escaping = inReach.filter(isEscaping);
  const wanted = escaping.length > 0 || cost > 0 ? escaping : inReach;
  const step = Math.ceil(wanted.length / MOST_AIMS);
  return wanted.filter((_, index) => index % step === 0);
}

/** In lives saved. */
function worthAt(board: Board, stats: Stats, target: Creep): number {
  return victimsAt(board, stats, target.position, target)
    .slice(0, MOST_JUDGED)
    .reduce((sum, creep) => sum + shareTaken(board, stats, creep) * creepKindOf(board, creep).lives, 0);
}

function victimsAt(board: Board, stats: Stats, at: Point, target: Creep): Creep[] {
  const { attack, area, count, hits } = stats;
  if (attack === 'pulse') return creepsInRange(board, at, stats);
  if (blastRadius(area) > 0) return creepsNear(board, at, blastRadius(area) + board.rules.creepRadius, hits);
  const most = count * (area.kind === 'chain' ? 1 + area.jumps : area.kind === 'pierce' ? area.count : 1);
  return most === 1 ? [target] : creepsInRange(board, at, stats).slice(0, most);
}

/** How much of the way to killing a creep one hit goes. */
function shareTaken(board: Board, stats: Stats, creep: Creep): number {
  const kind = creepKindOf(board, creep);
  const health = creep.health + creep.shield;
  const speed = Math.max(Number.EPSILON, (creep.baseSpeed * TICKS_PER_SECOND) / STEP);
  const encounter = {
    rules: board.rules,
    // There is no second hit to cut a status short.
    stats: { ...stats, reload: Number.MAX_SAFE_INTEGER },
    view: { covered: 0, inLanes: 0, meanDistance: 0, stretches: [] },
    threat: { count: 1, health, speed, spacing: 1, kind, weight: 1 },
  };
  const { damage, slowings } = hitWorth(encounter);
  const held = slowings.reduce((sum, { factor, seconds }) => sum + seconds * (1 - factor), 0);
  return Math.min(1, damage / health + held * WORTH_OF_A_SECOND);
}
