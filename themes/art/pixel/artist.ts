import type { Artist } from '../pictures.ts';
import { CREEPS, CREEPS_PER_TIER } from '../roster.ts';
import type { CreepName, FamilyId, Hue, Overlay } from '../roster.ts';
import { times } from '../strip.ts';
import { base } from './bases.ts';
import { CLEAR, fromSheet, outlined, paint, recoloured } from './canvas.ts';
import type { Ramp, Sprite } from './canvas.ts';
import { CREEP_TIERS } from './creeps.ts';
import { burst, BURST_FRAMES, overlay, ROCKET } from './effects.ts';
import { TURRETS } from './turrets.ts';

const PROJECTILE_SIZE = 7;
const STRIDE_FRAMES = 4;

const TOWER_RAMPS: Record<FamilyId, Ramp> = {
  gun: 'teal',
  frost: 'blue',
  cannon: 'orange',
  missile: 'red',
  tesla: 'violet',
  orbital: 'amber',
};
const OVERLAY_RAMPS: Record<Overlay, Ramp> = { build: 'teal', upgrade: 'amber', changestrategy: 'blue', sell: 'red' };

const EYES: Record<Hue, string> = { pink: 'y', amber: 'k', blue: 'x', red: 'y', green: 'x', white: 'x' };

/** The letters that change from pose to pose: * is a flash, o a lamp, and R and r the rocket that leaves. */
const POSES: Record<string, string>[] = [
  { '*': CLEAR, o: 'M', R: 'w', r: 'M' },
  { '*': 'w', o: 'w', L: 'w', R: 'y', r: CLEAR },
  { '*': 'M', o: 'w', R: 'n', r: CLEAR },
  { '*': CLEAR, o: 'L', R: 'i', r: 'D' },
];

function turret(family: FamilyId, level: number, pose: number): Sprite {
  const sprite = recoloured(fromSheet(TURRETS[family], level - 1), POSES[pose] ?? {});
  const recoil = pose === 1 && family !== 'tesla' && family !== 'orbital' && level < 4 ? 1 : 0;
  return outlined((x, y) => sprite(x + recoil, y));
}

/**
 * The letters that move: 1 and 2 are a foot's two places, opposite on the two sides, and 3 is the leg.
 * 4 and 5 are the two places of a wing, fin or jaw. The letter o pulses, and e is an eye.
 */
function creep(name: CreepName, hue: Hue, step: number): Sprite {
  const index = CREEPS.findIndex((entry) => entry.name === name);
  const sprite = fromSheet(CREEP_TIERS[Math.floor(index / CREEPS_PER_TIER)] ?? '', index % CREEPS_PER_TIER);
  const side = (forward: boolean): Sprite =>
    recoloured(sprite, {
      1: forward ? CLEAR : 'M',
      2: forward ? 'M' : CLEAR,
      3: 'D',
      4: step % 2 ? CLEAR : 'M',
      5: step % 2 ? 'M' : CLEAR,
      o: step < 2 ? 'y' : 'L',
      e: EYES[hue],
    });
  const [upper, lower] = [side(step % 2 === 0), side(step % 2 === 1)];
  return outlined((x, y) => (y < 0 ? upper : lower)(x, y));
}

/** Draws Classic Plus: 19-pixel sprites from a small palette. */
export const pixelArtist: Artist = {
  base: (family, level) => paint(outlined(base(family, level)), TOWER_RAMPS[family]),
  turret: (family, level, pose) => paint(turret(family, level, pose), TOWER_RAMPS[family]),
  projectile: (level) =>
    times(2, (flame) => paint(outlined(fromSheet(ROCKET, flame)), level === 4 ? 'amber' : 'red', PROJECTILE_SIZE)),
  overlay: (action, progress) => paint(outlined(overlay(action, progress)), OVERLAY_RAMPS[action]),
  creep: (name, hue) => times(STRIDE_FRAMES, (step) => paint(creep(name, hue, step), hue)),
  death: (hue) => times(BURST_FRAMES, (step) => paint(burst(step), hue)),
};
