import { towerLook } from '../../../../core/formats/theme/looks.ts';
import type { Point } from '../../../../core/formats/map-file.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import type { DefenceEvent } from '../../../../core/games/defence/events.ts';
import { easeOut, timedEffect } from '../../../stage/effects.ts';
import { lighten, PALETTE } from '../../../theme/palette.ts';
import { ring, roundedSquare, straight, type Pen } from '../../../theme/strokes.ts';
import { offset, type BoardEffect } from './context.ts';
import { glowingPens, glowOf, pensFor } from './pens.ts';

export type Impact = Extract<DefenceEvent, { type: 'impact' }>;

export const SPLASH_TICKS = 8;
const PULSE_TICKS = 10;
const CHAIN_TICKS = 7;
const PIERCE_TICKS = 6;
/** How far a piercing hit is drawn beyond the last creep that it went through, in cells. */
const OVERSHOOT = 0.8;
const LIGHTNING = { kind: 'wobble', thickness: 0.8, amplitude: 3.2, detail: 2.2 } as const;

/** `pens` and `rgb` are the look's, for a blast. */
type AreaEffect = (impact: Impact, rgb: number, pens: Pen[]) => BoardEffect | null;

const fade = (progress: number): number => Math.min(1, 1.6 * (1 - progress));
const growth = (progress: number): number => 0.25 + 0.75 * easeOut(progress);

const AREA_EFFECTS: Record<Impact['area'], AreaEffect> = {
  single: () => null,

  splash: ({ at, radius }, _, pens) =>
    radius === 0
      ? null
      : timedEffect(SPLASH_TICKS, 'game', ({ painter, time }, progress) =>
          painter.stroke(pens, ring(at, radius * growth(progress)), Math.floor(time), fade(progress)),
        ),

  square: ({ at, radius }, rgb, pens) =>
    timedEffect(SPLASH_TICKS, 'game', ({ painter, time }, progress) => {
      const half = radius * growth(progress);
      painter.builtInSprite('air', 'glow', at, 2.6 * half, { tint: rgb, alpha: 0.45 * (1 - progress) });
      painter.stroke(pens, roundedSquare(at, half), Math.floor(time), fade(progress));
    }),

  chain({ at, path }, rgb) {
    if (path.length === 0) return null;
    const pens = glowingPens(rgb, LIGHTNING);
    return timedEffect(CHAIN_TICKS, 'game', ({ painter, time, noFlashes }, progress) => {
      const alpha = fade(progress);
      for (const [jump, to] of path.entries()) {
        const seed = noFlashes ? jump : jump + Math.floor(time);
        painter.stroke(pens, straight(path[jump - 1] ?? at, to), seed, alpha);
        painter.builtInSprite('air', 'glow', to, 0.6, { tint: rgb, alpha: 0.7 * alpha });
        painter.builtInSprite('air', 'spark', to, 0.3, { alpha, angle: seed });
      }
    });
  },

  pierce({ at, heading, path }, rgb) {
    const angle = Math.atan2(heading.y, heading.x);
    const last: Point = path.at(-1) ?? at;
    const [tail, tip] = [offset(at, angle, -0.4), offset(at, angle, straight(at, last).length + OVERSHOOT)];
    return timedEffect(PIERCE_TICKS, 'game', ({ painter }, progress) => {
      const alpha = fade(progress);
      painter.streak(tail, tip, 0.34 * (1 - progress / 2), rgb, alpha);
      painter.streak(tail, tip, 0.1, PALETTE.white, alpha);
      for (const point of [at, ...path])
        painter.builtInSprite('air', 'ring', point, 0.5 * growth(progress), {
          tint: lighten(rgb, 0.6),
          alpha,
          angle: angle + Math.PI / 2,
          aspect: 0.45,
        });
    });
  },
};

/** A wave that rolls out from a tower to the edge of its range. */
function pulse({ at, radius }: Impact, rgb: number): BoardEffect {
  const effect: BoardEffect = timedEffect(PULSE_TICKS, 'game', ({ painter, noFlashes }, progress) => {
    const [reach, alpha] = [radius * growth(progress), 1 - progress];
    if (!noFlashes) painter.builtInSprite('air', 'wave', at, 2.08 * reach, { tint: rgb, alpha: 0.5 * alpha });
    painter.circleOutline('over', at, reach, 0.035, lighten(rgb, 0.6), alpha);
  });
  // However quickly a tower pulses, its waves do not pile up into a glare.
  return { ...effect, key: `pulse ${at.x},${at.y}` };
}

/** What shows which creeps a hit touched; null if it touched only the one. */
export function areaEffect(sections: ThemeSections, impact: Impact): BoardEffect | null {
  if (impact.area === 'single') return null;
  const rgb = glowOf(towerLook(sections, impact.look), impact.radius > 0 ? 'splash' : 'shot');
  if (impact.attack === 'pulse') return pulse(impact, rgb);
  return AREA_EFFECTS[impact.area](impact, rgb, pensFor(sections, impact.look, 'splash'));
}
