import type { Point } from '../../../../core/formats/map-file.ts';
import { easeOut, timedEffect, type Effect } from '../../../stage/effects.ts';
import type { SpriteLayer } from '../../../stage/painter.ts';
import { lighten, PALETTE } from '../../../theme/palette.ts';
import { offset, SCATTER, type BoardContext, type BoardEffect } from './context.ts';

// Durations are in ticks, and lengths in cells.

const BLAST_TICKS = 14;
/** The share of a blast's time for which it burns. The rest is smoke. */
const BURN = 0.7;
/** From the outside in, each with its share of the fireball's size. */
const FLAMES = [
  { tint: 0xe8481c, share: 1.15 },
  { tint: 0xffb02e, share: 0.85 },
  { tint: 0xfff3c0, share: 0.45 },
] as const;
const PUFFS = 5;
const DEBRIS = { count: 7, size: 0.11, height: 0.55, colour: 0xb59a78 };
const SMOKE = 0xb9b0a6;

const CHAIN = { blasts: 7, apart: 3 };
const FIREWORK = { count: 9, apart: 4, climb: 7, ticks: 24, stars: 18 };

/** A fireball that turns to smoke, and debris that is thrown up and lands. `progress` runs from 0 to 1. */
function drawBlast(context: BoardContext, layer: SpriteLayer, at: Point, radius: number, progress: number): void {
  const { painter, reducedMotion, noFlashes } = context;
  const spread = reducedMotion ? 0.8 : easeOut(progress);
  const turn = 5 * (at.x + at.y);
  const burning = noFlashes ? 0 : Math.max(0, 1 - progress / BURN);
  const size = radius * (0.55 + 0.5 * spread);
  const puffs = Array.from({ length: PUFFS }, (_, puff) => {
    const angle = turn + puff * SCATTER;
    return { ...offset(at, angle, radius * spread * (0.25 + 0.08 * puff)), angle };
  });
  const rise = reducedMotion ? 0 : 0.35 * progress;
  for (const { x, y, angle } of puffs)
    painter.builtInSprite(layer, 'puff', { x, y: y - rise }, size, { tint: SMOKE, angle, alpha: 0.4 * (1 - progress) });
  for (const { tint, share } of burning > 0 ? FLAMES : [])
    for (const puff of puffs)
      painter.builtInSprite(layer, 'puff', puff, 1.3 * size * share * Math.sqrt(burning), { tint, angle: puff.angle });
  if (reducedMotion) return;
  for (let piece = 0; piece < DEBRIS.count; piece++) {
    const flight = Math.min(1, progress * (1.25 + (piece % 3) / 5));
    const place = offset(at, turn + 1 + piece * SCATTER, radius * flight * (0.8 + (piece % 4) / 6));
    place.y -= DEBRIS.height * 4 * flight * (1 - flight);
    const style = { tint: DEBRIS.colour, angle: piece + 9 * flight, alpha: Math.min(1, 5 * (1 - progress)) };
    painter.builtInSprite('air', 'shard', place, DEBRIS.size, style);
  }
}

export function explosion(at: Point, radius: number): BoardEffect {
  const effect: BoardEffect = timedEffect(BLAST_TICKS, 'game', (context, progress) =>
    drawBlast(context, 'floor', at, radius, progress),
  );
  // A battery that pounds one spot would hide the road there.
  return { ...effect, key: `explosion ${Math.round(at.x)},${Math.round(at.y)}` };
}

/** Draws `count` things of `ticks` each, which start `apart` from one another. */
function series(
  { count, apart, ticks }: { count: number; apart: number; ticks: number },
  clock: Effect['clock'],
  draw: (context: BoardContext, index: number, age: number) => void,
): BoardEffect {
  return {
    clock,
    draw(context, age) {
      for (let index = 0; index < count; index++) {
        const own = age - index * apart;
        if (own >= 0 && own < ticks) draw(context, index, own);
      }
      return age < (count - 1) * apart + ticks;
    },
  };
}

/** Small blasts round a point and then a large one, for the end of a boss or a fort. */
export function chainOfBlasts(at: Point, radius: number): BoardEffect {
  const effect = series(
    { count: CHAIN.blasts, apart: CHAIN.apart, ticks: BLAST_TICKS },
    'real',
    (context, index, age) => {
      const isLast = index === CHAIN.blasts - 1;
      const place = isLast ? at : offset(at, index * SCATTER, radius * 0.45);
      drawBlast(context, 'air', place, radius * (isLast ? 1.4 : 0.65), age / BLAST_TICKS);
    },
  );
  return { ...effect, key: `blasts ${Math.round(at.x)},${Math.round(at.y)}` };
}

/** Rockets that climb from a point and burst all over the map. */
export function fireworks(from: Point, { width, height }: { width: number; height: number }): BoardEffect {
  const unit = Math.min(width, height) / 9;
  const colours = [PALETTE.money, PALETTE.accent, PALETTE.magic, PALETTE.danger];
  return series(FIREWORK, 'real', ({ painter, reducedMotion, noFlashes }, index, age) => {
    const top = {
      x: width * (0.15 + 0.7 * ((0.5 + index * 0.382) % 1)),
      y: height * (0.2 + 0.55 * ((index * 0.57) % 1)),
    };
    const tint = colours[index % colours.length] ?? PALETTE.white;
    const along = (share: number): Point => ({
      x: from.x + (top.x - from.x) * share,
      y: from.y + (top.y - from.y) * share,
    });
    if (age < FIREWORK.climb) {
      const share = easeOut(age / FIREWORK.climb);
      if (!reducedMotion) painter.streak(along(share * 0.75), along(share), 0.16 * unit, lighten(tint, 0.5), 1);
      return;
    }
    const progress = (age - FIREWORK.climb) / (FIREWORK.ticks - FIREWORK.climb);
    const [spread, sag] = reducedMotion ? [0.8, 0] : [easeOut(progress), 0.6 * progress ** 2];
    const alpha = Math.min(1, 2.5 * (1 - progress), noFlashes ? 4 * progress : 1);
    const centre = { x: top.x, y: top.y + sag * unit };
    if (!noFlashes) painter.builtInSprite('air', 'glow', top, 4 * unit, { tint, alpha: 0.7 * (1 - progress) ** 3 });
    for (let star = 0; star < FIREWORK.stars; star++) {
      const [angle, reach] = [index + (star * 2 * Math.PI) / FIREWORK.stars, unit * spread * (star % 2 ? 1 : 1.6)];
      const place = offset(centre, angle, reach);
      painter.streak(offset(centre, angle, reach * 0.45), place, 0.13 * unit, tint, alpha);
      painter.builtInSprite('air', 'spark', place, 0.3 * unit, { tint: lighten(tint, 0.6), alpha, angle });
    }
  });
}
