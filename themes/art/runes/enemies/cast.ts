import { hydra, polyp, sporeling } from './growths.ts';
import { hiveQueen, mite, paleReaper, scarab, stinger } from './insects.ts';
import { darter, nipper, shellback, skimmer } from './swimmers.ts';
import { bonehelm, crusher, goliath, wraith } from './warriors.ts';

/** In the order of the creeps that they stand for, CREEP1 to CREEP16. */
// prettier-ignore
export const ENEMIES = [
  mite, nipper, darter, scarab, polyp, shellback, stinger, crusher,
  sporeling, bonehelm, skimmer, goliath, hydra, paleReaper, wraith, hiveQueen,
];
