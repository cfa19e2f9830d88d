import { towerLook } from '../../../../core/formats/theme/looks.ts';
import type { Point } from '../../../../core/formats/map-file.ts';
import type { TowerLook } from '../../../../core/formats/theme/keys.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import type { DefenceEvent } from '../../../../core/games/defence/events.ts';
import { easeOut, timedEffect } from '../../../stage/effects.ts';
import { lighten, PALETTE } from '../../../theme/palette.ts';
import { pensOf, ring, straight } from '../../../theme/strokes.ts';
import { creepPosition, offset, type BoardEffect } from './context.ts';
import { glowOf, pensFor } from './pens.ts';
import { drawProjectile } from './projectiles.ts';

const BEAM_TICKS = { DIRECT: 4, ORBIT: 10 };
const SPELL_TICKS = 16;
const SPELL_MARKS = 8;
/** A beam leaves from the muzzle, not from the middle of the tower. */
const MUZZLE = 0.3;
/** How far to the side of its target an orbital strike enters the field, for each cell that it falls. */
const ORBIT_SLANT = 0.15;
/** The width of the glow round a fully charged beam, in cells. */
const CHARGED_WIDTH = 0.5;

/** A beam follows its target, and stays where that died. It swells with its tower's `charge`, from 0 to 1. */
export function beam(
  sections: ThemeSections,
  { look: section, from, target, at: struck }: Extract<DefenceEvent, { type: 'fired' }>,
  charge: number,
): BoardEffect {
  const look = towerLook(sections, section);
  const shot = look.shot ?? 'DIRECT';
  const pens = pensFor(sections, section, 'shot');
  let at = struck;
  return timedEffect(BEAM_TICKS[shot], 'game', ({ painter, board, time, blend }, progress) => {
    const creep = board.creeps.get(target);
    if (creep) at = creepPosition(creep, blend);
    const [seed, alpha] = [target + Math.floor(time), Math.min(1, 2 * (1 - progress))];
    const line = straight(from, at);
    const muzzle = line.at(Math.min(MUZZLE, line.length), 0);
    const height = Math.max(at.y, 1);
    const source = shot === 'ORBIT' ? { x: at.x + height * ORBIT_SLANT, y: at.y - height } : muzzle;
    if (shot === 'ORBIT') painter.stroke(pensOf(look, 'target'), straight(muzzle, at), seed, alpha);
    painter.stroke(pens, straight(source, at), seed, alpha);
    if (charge > 0) painter.streak(source, at, CHARGED_WIDTH * charge, lighten(glowOf(look, 'shot'), 0.3), alpha);
  });
}

/** The rules remove a shot in the tick that it lands, so an effect draws the end of its flight. */
export function shotLanding(look: TowerLook, from: Point, to: Point): BoardEffect {
  const line = straight(from, to);
  return timedEffect(1, 'game', (context, progress) =>
    drawProjectile(
      context,
      look,
      line.at(line.length * (0.5 + progress / 2), 0),
      Math.atan2(to.y - from.y, to.x - from.x),
      0,
    ),
  );
}

/** A turning star in a ring as wide as a spell's reach, under a shaft of light. */
export function spellCircle(look: TowerLook, at: Point, radius: number): BoardEffect {
  const rgb = glowOf(look, 'splash');
  return timedEffect(SPELL_TICKS, 'real', ({ painter, reducedMotion, noFlashes }, progress) => {
    const alpha = Math.min(1, 2 * (1 - progress));
    const turn = reducedMotion ? 0 : 0.7 * easeOut(progress);
    const corner = (index: number): Point => offset(at, turn + (index * 2 * Math.PI) / SPELL_MARKS, radius);
    painter.circle('under', at, radius, rgb, 0.16 * alpha);
    painter.stroke([{ stroke: { kind: 'solid', thickness: 1 }, rgb, alpha }], ring(at, radius), 0);
    for (let mark = 0; mark < SPELL_MARKS; mark++) {
      painter.line('under', [corner(mark), corner(mark + 3)], 0.03, rgb, 0.55 * alpha);
      painter.builtInSprite('air', 'diamond', corner(mark), 0.26, { tint: lighten(rgb, 0.5), alpha });
    }
    if (noFlashes) return;
    const [sky, fading] = [{ x: at.x, y: at.y - 4 }, (1 - progress) ** 2];
    painter.streak(sky, at, 1.3 * fading, rgb, fading);
    painter.streak(sky, at, 0.5 * fading, PALETTE.white, fading);
  });
}
