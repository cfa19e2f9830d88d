import type { Artist } from '../pictures.ts';
import type { CreepName, FamilyId } from '../roster.ts';
import { times } from '../strip.ts';
import { bonehelm, paleReaper, shellback } from './creeps/armoured.ts';
import { crusher, goliath, hiveQueen, mite, nipper, scarab } from './creeps/crawlers.ts';
import { hydra, polyp, sporeling } from './creeps/regenerating.ts';
import { darter, skimmer, stinger, wraith } from './creeps/swift.ts';
import { death, overlay } from './effects.ts';
import { frame } from './paint.ts';
import { scaled } from './shapes.ts';
import { cannon, gun, orbital } from './towers/artillery.ts';
import { base } from './towers/bases.ts';
import { frost, tesla } from './towers/emitters.ts';
import { launcher, projectile } from './towers/launcher.ts';

const STRIDE_FRAMES = 6;
const DEATH_FRAMES = 6;
const PROJECTILE_SIZE = 56;

const TURRETS: Record<FamilyId, (level: number, pose: number) => string> = {
  gun,
  frost,
  cannon,
  missile: launcher,
  tesla,
  orbital,
};

const CREATURES: Record<CreepName, (phase: number) => string> = {
  Mite: mite,
  Nipper: nipper,
  Darter: darter,
  Scarab: scarab,
  Polyp: polyp,
  Shellback: shellback,
  Stinger: stinger,
  Crusher: crusher,
  Sporeling: sporeling,
  Bonehelm: bonehelm,
  Skimmer: skimmer,
  Goliath: goliath,
  Hydra: hydra,
  'Pale Reaper': paleReaper,
  Wraith: wraith,
  'Hive Queen': hiveQueen,
};

/** The widest creeps shrink a little, so that their limbs stay in the frame all through the stride. */
const SIZES: Partial<Record<CreepName, number>> = {
  Scarab: 0.92,
  Crusher: 0.93,
  Skimmer: 0.97,
  Goliath: 0.96,
  Hydra: 0.95,
  'Pale Reaper': 0.95,
  Wraith: 0.97,
  'Hive Queen': 0.94,
};

/** Draws the default theme: smooth, shaded frames of 152 pixels. */
export const vectorArtist: Artist = {
  base: (family, level) => frame(base(family, level)),
  turret: (family, level, pose) => frame(TURRETS[family](level, pose)),
  projectile: (level) => times(2, (flicker) => frame(projectile(level, flicker), PROJECTILE_SIZE)),
  overlay: (action, progress) => frame(overlay(action, progress)),
  creep: (name) =>
    times(STRIDE_FRAMES, (step) => frame(scaled(SIZES[name] ?? 1, CREATURES[name](step / STRIDE_FRAMES)))),
  death: (hue) => times(DEATH_FRAMES, (step) => frame(death(hue, step / DEATH_FRAMES))),
};
