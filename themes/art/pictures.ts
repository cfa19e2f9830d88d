import type { PNG } from 'pngjs';
import { CREEPS, FAMILIES, FILES, OVERLAYS } from './roster.ts';
import type { CreepName, FamilyId, Hue, Overlay } from './roster.ts';
import { evenStrip, strip, times } from './strip.ts';

/** One style of drawing. It supplies the frames; their timing and file names are the same in every style. */
export interface Artist {
  base(family: FamilyId, level: number): PNG;
  /** Pose 0 is at rest, 1 is the shot, and 2 and 3 recover from it. */
  turret(family: FamilyId, level: number, pose: number): PNG;
  projectile(level: number): PNG[];
  /** `progress` runs from 0 to 1. */
  overlay(overlay: Overlay, progress: number): PNG;
  creep(name: CreepName, hue: Hue): PNG[];
  death(hue: Hue): PNG[];
}

const OVERLAY_TICKS = 50;
const OVERLAY_FRAMES = 10;
const STRIDE_TICKS = 12;
const FAST_STRIDE_TICKS = 6;

/** Every image of a theme, by its path in the theme's folder. */
export function pictures(artist: Artist): Map<string, PNG> {
  const files = new Map<string, PNG>();
  for (const { id, names, firingTicks } of FAMILIES) {
    const ticks = [0, ...firingTicks];
    for (let level = 1; level <= names.length; level++) {
      const poses = times(ticks.length, (pose) => artist.turret(id, level, pose));
      files.set(FILES.base(id, level), artist.base(id, level));
      files.set(FILES.turret(id, level), strip(poses, ticks));
      if (id === 'missile') files.set(FILES.projectile(level), evenStrip(artist.projectile(level), 2));
    }
  }
  for (const overlay of OVERLAYS) {
    const frames = times(OVERLAY_FRAMES, (frame) => artist.overlay(overlay, (frame + 1) / OVERLAY_FRAMES));
    files.set(FILES.overlay(overlay), evenStrip(frames, OVERLAY_TICKS / OVERLAY_FRAMES));
  }
  for (const { name, hue } of CREEPS) {
    const frames = artist.creep(name, hue);
    const stride = hue === 'blue' ? FAST_STRIDE_TICKS : STRIDE_TICKS;
    files.set(FILES.creep(name), evenStrip(frames, Math.round(stride / frames.length)));
  }
  for (const hue of new Set(CREEPS.map((creep) => creep.hue))) {
    files.set(FILES.death(hue), evenStrip(artist.death(hue), 2));
  }
  return files;
}
