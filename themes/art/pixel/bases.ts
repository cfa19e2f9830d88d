import type { FamilyId } from '../roster.ts';
import { CLEAR } from './canvas.ts';
import type { Sprite } from './canvas.ts';

/** Whether a pixel belongs to the platform, given its distances from the centre lines. */
const FOOTPRINTS: Record<FamilyId, (across: number, down: number) => boolean> = {
  gun: (across, down) => Math.max(across, down) <= 7 && across + down <= 12,
  frost: (across, down) => down <= 7 && across + down / 2 <= 8.5,
  cannon: (across, down) => Math.hypot(across, down) <= (Math.min(across, down) <= 1 ? 8.5 : 7.5),
  missile: (across, down) => across <= 7 && down <= 7,
  tesla: (across, down) => Math.hypot(across, down) <= 8.3,
  orbital: (across, down) => Math.max(across, down) <= 7 || across + down <= 9,
};

/** The corner pieces, which grow with the level. */
function bastion(across: number, down: number, level: number): string | undefined {
  const [near, far] = [Math.min(across, down), Math.max(across, down)];
  if (level === 2 && near >= 6 && far <= 7) return near === 7 ? 'M' : 'i';
  if (level >= 3 && near >= 9 - level && far <= 8) {
    if (near === 7 && far === 7) return 'M';
    return level === 4 && far === 8 ? 'y' : near >= 6 ? 'i' : undefined;
  }
  return undefined;
}

export function base(family: FamilyId, level: number): Sprite {
  const inside = (x: number, y: number): boolean =>
    Math.max(Math.abs(x), Math.abs(y)) <= 8 && FOOTPRINTS[family](Math.abs(x), Math.abs(y));
  return (x, y) => {
    // Orbital cannons have only two levels, and both are late-game towers.
    const corner = bastion(Math.abs(x), Math.abs(y), family === 'orbital' ? level + 2 : level);
    if (corner) return corner;
    if (!inside(x, y)) return CLEAR;
    if (y === 7 && Math.abs(x) <= level) return (x + level) % 2 ? 'L' : 'k';
    if (!inside(x, y - 1) || !inside(x - 1, y)) return 'i';
    return Math.hypot(x, y) < 4.6 ? 'n' : 'g';
  };
}
