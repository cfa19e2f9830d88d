import type { Point } from '../../../../core/formats/map-file.ts';
import { creepKindOf } from '../../../../core/games/defence/board.ts';
import type { DefenceEvent } from '../../../../core/games/defence/events.ts';
import { STEP } from '../../../../core/games/defence/quantities.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import type { BuiltInSprite } from '../../../stage/built-in-sprites.ts';
import { easeOut, timedEffect } from '../../../stage/effects.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { creepPosition, creepSize, offset, SCATTER, type BoardContext, type BoardEffect } from './context.ts';

// What happens to a creep, or is done by one. Durations are in ticks, and lengths in cells.

const TRAIL = { ticks: 10, spacing: 0.3, mostMarks: 16 };
const MOST_HEALS_SHOWN = 12;

const fade = (progress: number): number => Math.min(1, 2.5 * (1 - progress));
/** How far through its movement an effect is. With reduced motion it stands at one place. */
const travel = ({ reducedMotion }: BoardContext, progress: number): number => (reducedMotion ? 0.7 : easeOut(progress));

/** Follows a creep, and stays where that died. */
function follower(id: number, start: Point): (context: BoardContext) => { at: Point; size: number } {
  let last = { at: start, size: 1 };
  return ({ board, blend }) => {
    const creep = board.creeps.get(id);
    if (creep) last = { at: creepPosition(creep, blend), size: creepSize(board.rules, creepKindOf(board, creep)) };
    return last;
  };
}

/** Pieces that fly out from a point. */
function drawPieces(
  context: BoardContext,
  sprite: BuiltInSprite,
  { at, radius, tint }: { at: Point; radius: number; tint: number },
  progress: number,
): void {
  for (let piece = 0; piece < 8; piece++) {
    const angle = piece * SCATTER + at.x;
    const place = offset(at, angle, radius * (0.75 + (piece % 3) / 8) * (0.4 + 0.6 * travel(context, progress)));
    context.painter.builtInSprite('air', sprite, place, 0.24 * (1 - progress / 2), {
      tint,
      angle,
      alpha: fade(progress),
    });
  }
}

/** A plate shows on the creep, and the hit glances off it. */
export function deflection(creep: number, struck: Point): BoardEffect {
  const follow = follower(creep, struck);
  const angle = -Math.PI / 2 + (Math.random() < 0.5 ? -1 : 1) * (0.6 + 0.5 * Math.random());
  const effect: BoardEffect = timedEffect(8, 'game', (context, progress) => {
    const { at } = follow(context);
    const [moved, alpha] = [travel(context, progress), fade(progress)];
    context.painter.builtInSprite('air', 'armour', at, 0.46 - 0.12 * moved, { tint: PALETTE.steel, alpha });
    if (!context.noFlashes)
      context.painter.streak(
        offset(at, angle, 0.4 * moved),
        offset(at, angle, 0.3 + 0.6 * moved),
        0.1,
        PALETTE.white,
        alpha,
      );
  });
  return { ...effect, key: `deflection ${creep}` };
}

export function shieldBreak(creep: number, struck: Point): BoardEffect {
  const follow = follower(creep, struck);
  return timedEffect(10, 'game', (context, progress) => {
    const { at, size } = follow(context);
    const tint = PALETTE.shield;
    const diameter = size * (1.15 + 0.5 * travel(context, progress));
    context.painter.builtInSprite('air', 'dashedRing', at, diameter, { tint, alpha: 1 - progress });
    drawPieces(context, 'shard', { at, radius: size * 1.1, tint }, progress);
  });
}

export function hatching(at: Point): BoardEffect {
  return timedEffect(11, 'game', (context, progress) => {
    const tint = PALETTE.magic;
    context.painter.builtInSprite('air', 'wave', at, 0.6 + travel(context, progress), {
      tint,
      alpha: 0.7 * (1 - progress),
    });
    drawPieces(context, 'ball', { at, radius: 1.1, tint }, progress);
  });
}

/** A ring spreads from the healer, and each creep that it healed glows under a cross. */
export function healing({ at, radius, creeps }: Extract<DefenceEvent, { type: 'healed' }>): BoardEffect {
  const patients = creeps.slice(0, MOST_HEALS_SHOWN).map(({ id, position }) => follower(id, position));
  return timedEffect(13, 'game', (context, progress) => {
    const { painter } = context;
    const [moved, tint] = [travel(context, progress), PALETTE.healthy];
    painter.circle('under', at, radius * moved, tint, 0.1 * (1 - progress));
    painter.circleOutline('under', at, radius * moved, 0.03, tint, 0.7 * (1 - progress));
    for (const follow of patients) {
      const { at: place, size } = follow(context);
      painter.builtInSprite('air', 'glow', place, size * 1.1, { tint, alpha: 0.55 * (1 - progress) });
      painter.builtInSprite('air', 'plus', { x: place.x, y: place.y + 0.15 - 0.3 * moved }, 0.32, {
        tint,
        alpha: fade(progress),
      });
    }
  });
}

/** Arrows on the stretch of road that a creep has just been moved over. `cells` is negative for a move backwards. */
export function roadTrail(id: number, cells: number, tint: number): BoardEffect {
  let marks: { at: Point; angle: number }[] | undefined;
  const effect: BoardEffect = timedEffect(TRAIL.ticks, 'game', ({ painter, board }, progress) => {
    // The rules move the creep after they have told of it, so its place is first read here.
    marks ??= trailMarks(board, id, cells);
    for (const [index, { at, angle }] of marks.entries()) {
      const alpha = fade(progress) * (1 - progress * (index / marks.length)) ** 2;
      painter.builtInSprite('air', 'chevron', at, 0.38, { tint, angle, alpha });
    }
  });
  return { ...effect, key: `trail ${id}` };
}

/** From the creep back to where it was. */
function trailMarks({ creeps }: BoardContext['board'], id: number, cells: number): { at: Point; angle: number }[] {
  const creep = creeps.get(id);
  if (!creep) return [];
  const { route } = creep.crowd;
  const count = clamp(Math.round(Math.abs(cells) / TRAIL.spacing), 2, TRAIL.mostMarks);
  return Array.from({ length: count }, (_, index) => {
    const behind = Math.sign(cells) * TRAIL.spacing + (cells * (index + 0.5)) / count;
    const progress = clamp(creep.progress - behind * STEP, 0, route.end);
    const { dx, dy } = route.leg(route.legAt(progress));
    return { at: route.pointAt(progress), angle: Math.atan2(dy * cells, dx * cells) };
  });
}

/** Heavy rings, for a boss that arrives or dies. */
export function shockWave(at: Point, tint: number): BoardEffect {
  const effect: BoardEffect = timedEffect(24, 'real', (context, progress) => {
    for (const diameter of context.noFlashes ? [3] : [3, 5.5])
      context.painter.builtInSprite('air', 'wave', at, diameter * travel(context, progress), {
        tint,
        alpha: 0.7 * (1 - progress),
      });
  });
  return { ...effect, key: `shock wave ${tint}` };
}
