import { cellsAcross, type TerrainLook } from '../../core/formats/theme/terrain-keys.ts';
import type { Area } from '../theme/scatter.ts';
import { chanceAt, variantOf } from '../theme/terrain.ts';
import type { Painter } from './painter.ts';

/** Over one life, in ticks, a mote goes `x` and `y` cells and sways `sway` cells. One lives in each square of `spacing`. */
const MOTIONS = {
  FALL: { life: 110, x: 0.7, y: 2.2, sway: 0.12, spacing: 1.5 },
  RISE: { life: 70, x: 0.3, y: -1.5, sway: 0.1, spacing: 1.8 },
  BLOW: { life: 50, x: 3.4, y: 0.4, sway: 0.06, spacing: 2.4 },
  WANDER: { life: 170, x: 0, y: 0, sway: 0.5, spacing: 2.8 },
};
const MOST_MOTES = 80;

/** Snow, embers or fireflies. Each is worked out from its square and the time, and fades out before it starts anew. */
export function drawMotes(painter: Painter, { motes, motion }: TerrainLook, area: Area, time: number): void {
  if (!motes) return;
  const { life, sway, ...way } = MOTIONS[motion ?? 'WANDER'];
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  const spacing = Math.max(way.spacing, Math.sqrt((area.width * area.height) / MOST_MOTES));
  for (let row = Math.floor(area.y / spacing); row * spacing < bottom; row++)
    for (let column = Math.floor(area.x / spacing); column * spacing < right; column++) {
      const lives = time / life + chanceAt(column, row, 0);
      const chance = (purpose: number): number => chanceAt(column, row, Math.floor(lives) * 4 + purpose);
      const age = lives % 1;
      const phase = (age + chance(1)) * 2 * Math.PI;
      const x = (column + chance(1)) * spacing + way.x * (age - 0.5) + sway * Math.sin(phase * 1.5);
      const y = (row + chance(2)) * spacing + way.y * (age - 0.5) + sway * Math.cos(phase);
      const room = Math.min(x - area.x, y - area.y, right - x, bottom - y);
      const alpha = Math.min(1, 5 * age, 5 * (1 - age), 4 * room - 0.4);
      if (alpha <= 0) continue;
      painter.sprite(
        'floor',
        motes,
        variantOf(motes, chance(3)),
        { x, y },
        cellsAcross('motes') * (0.8 + 0.4 * chance(4)),
        { alpha, angle: 0.3 * Math.sin(phase * 3), aspect: 0.88 + 0.12 * Math.sin(time + phase) },
      );
    }
}
