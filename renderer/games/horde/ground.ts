import { cellsAcross } from '../../../core/formats/theme/terrain-keys.ts';
import { drawMotes } from '../../stage/motes.ts';
import type { ActionContext } from '../../stage/action-view.ts';
import { settings } from '../../host/store.ts';
import { grey, PALETTE } from '../../theme/palette.ts';
import { scatter, spotAt, waver, type Area, type Spot } from '../../theme/scatter.ts';
import { builtInTerrain, chanceAt, HORDE_TERRAIN, variantOf } from '../../theme/terrain.ts';

/** Tiles overlap by this much, in cells, so that no seam shows between them. */
const OVERLAP = 0.04;
/** Less than on a map, so that orbs stand out. */
const SCENERY_SHARE = 0.45;
/** The wall darkens over its first `depth` cells. */
const WALL = { depth: 5, scales: [1.15, 1.45] } as const;

/** The part of an arena `size` cells wide that is in view. All is worked out from its place, so nothing is stored. */
export function drawGround({ painter, time }: ActionContext, view: Area, size: number): void {
  const look = builtInTerrain(painter.sections, HORDE_TERRAIN);
  const [right, bottom] = [view.x + view.width, view.y + view.height];
  const depthOf = (x: number, y: number): number => Math.max(-x, -y, x - size, y - size);
  const stamp = (key: 'patches' | 'scenery' | 'border', spot: Spot, tint = PALETTE.white): void => {
    const [picture, { variant, scale, mirrored }] = [look[key], spot];
    if (picture)
      painter.sprite('floor', picture, variantOf(picture, variant), spot, cellsAcross(key) * scale, { mirrored, tint });
  };

  const tile = cellsAcross('ground');
  for (let y = Math.floor(view.y / tile) * tile; y < bottom; y += tile)
    for (let x = Math.floor(view.x / tile) * tile; x < right; x += tile)
      painter.sprite('floor', look.ground, 0, { x: x + tile / 2, y: y + tile / 2 }, tile + OVERLAP);
  for (const key of ['patches', 'scenery'] as const)
    for (const spot of scatter(key, view))
      if (
        depthOf(spot.x, spot.y) < 0 &&
        (key === 'patches' || chanceAt(Math.floor(spot.x), Math.floor(spot.y), 70) < SCENERY_SHARE)
      )
        stamp(key, spot);

  for (let y = Math.floor(view.y) - 0.5; y < bottom + 1; y++)
    for (let x = Math.floor(view.x) - 0.5; x < right + 1; x++) {
      const depth = depthOf(x, y);
      if (depth < 0) continue;
      const at = { x: x + 0.22 * waver(x, y, 1), y: y + 0.22 * waver(x, y, 2) };
      stamp('border', spotAt(at, 60, ...WALL.scales), grey(0xff * (1 - 0.6 * Math.min(1, depth / WALL.depth))));
    }
  if (!settings.peek().reducedMotion) drawMotes(painter, look, view, time);
}
