import type { GameMap, Point } from '../../../../core/formats/map-file.ts';
import { cellsAcross, type TerrainLook } from '../../../../core/formats/theme/terrain-keys.ts';
import { cellCentre } from '../../../../core/games/defence/route.ts';
import { drawMotes } from '../../../stage/motes.ts';
import { paintOf } from '../../../theme/palette.ts';
import { chanceAt, terrainOf } from '../../../theme/terrain.ts';
import { sortBlocked } from './blocked-cells.ts';
import type { BoardContext } from './context.ts';
import { exitsOf, placeOf } from './road-ends.ts';

/** Lives are in ticks, and sizes in cells. */
const RIPPLES = { most: 16, life: 56, size: 0.46 };
const SMOKE = { puffs: 7, life: 60, rise: 0.9, size: 0.55, rgb: 0x2a2430 };

/** A background picture shows its own road and ends, unless the map asks for the terrain's. */
export function showsTerrain(map: GameMap, background: unknown): boolean {
  return !background || map.drawsRoad === true;
}

/** The first life lost shows at once, and only the last brings the last of three or more frames. */
function fortFrame(frames: number, lives: number, fullLives: number): number {
  if (lives <= 0) return frames - 1;
  return Math.ceil(Math.max(0, 1 - lives / fullLives) * Math.max(0, frames - 2));
}

/** What changes of a terrain: its forts, its water and its air. All of it lies beneath towers and creeps. */
export class LivingTerrain {
  private readonly forts: Point[];
  private readonly pools: Point[];

  constructor(
    private readonly map: GameMap,
    private readonly background: unknown,
  ) {
    this.forts = exitsOf(map).map((exit) => placeOf('fort', exit, map));
    this.pools = sortBlocked(map).pools.map(cellCentre);
  }

  draw(context: BoardContext): void {
    const { map, background } = this;
    if (!showsTerrain(map, background)) return;
    const { painter, board, time, reducedMotion, isThumbnail } = context;
    const look = terrainOf(painter.sections, map);
    const frame = fortFrame(look.fort.ticks.length, board.lives, board.rules.lives);
    for (const at of this.forts) painter.sprite('floor', look.fort, frame, at, cellsAcross('fort'));
    if (reducedMotion || isThumbnail) return;
    for (const at of this.forts) drawSmoke(context, at, 1 - board.lives / board.rules.lives);
    if (look.pool) this.drawRipples(context, look);
    if (!background) drawMotes(painter, look, { x: 0, y: 0, width: map.width, height: map.height }, time);
  }

  private drawRipples({ painter, time }: BoardContext, { shoreColor }: TerrainLook): void {
    if (!shoreColor) return;
    const { rgb, alpha } = paintOf(shoreColor);
    for (let index = 0; index < Math.min(RIPPLES.most, this.pools.length); index++) {
      const lives = time / RIPPLES.life + chanceAt(index, 0, 0);
      const chance = (purpose: number): number => chanceAt(index, Math.floor(lives), purpose);
      const [cell, age] = [this.pools[Math.floor(chance(1) * this.pools.length)], lives % 1];
      if (!cell) continue;
      const at = { x: cell.x + 0.3 * (chance(2) - 0.5), y: cell.y + 0.3 * (chance(3) - 0.4) };
      painter.builtInSprite('floor', 'ring', at, RIPPLES.size * age, {
        tint: rgb,
        alpha: alpha * (1 - age),
        aspect: 0.65,
      });
    }
  }
}

function drawSmoke({ painter, time }: BoardContext, { x, y }: Point, damage: number): void {
  for (let puff = 0; puff < damage * SMOKE.puffs; puff++) {
    const age = (time / SMOKE.life + chanceAt(puff, 0, 1)) % 1;
    const at = { x: x + 0.9 * (chanceAt(puff, 0, 2) - 0.5) + 0.2 * age, y: y - 0.1 - SMOKE.rise * age };
    painter.builtInSprite('floor', 'glow', at, SMOKE.size * (0.4 + age), {
      tint: SMOKE.rgb,
      alpha: 0.7 * Math.sin(age * Math.PI),
    });
  }
}
