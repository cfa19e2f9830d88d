/** The sounds of Pilot. */
import type { Sounds } from '../extras.ts';
import { boom } from '../sound/rich.ts';
import { voice } from '../sound/synth.ts';

export const PILOT_SOUNDS: Sounds = {
  // It never stops, so it is short, quiet and without harsh overtones.
  cannon: { decibels: -33, voices: [voice('triangle', [980, 320], 0.07, { lowPass: 2400 })] },
  alienFire: { decibels: -28, voices: [voice('saw', [520, 170], 0.16, { vibrato: [45, 0.18], lowPass: [1900, 600] })] },
  explosion: {
    decibels: -21,
    voices: [...boom(130, 0.42), voice('noise', 1600, 0.3, { at: 0.06, lowPass: [1600, 300], gain: 0.6 })],
  },
  hull: {
    decibels: -18,
    voices: [
      // Overtones that are not whole multiples ring like a struck plate.
      ...[1, 1.59, 2.76, 4.07, 5.4].map((ratio) =>
        voice('sine', 340 * ratio, 0.4 / ratio ** 0.4, { gain: 0.7 / ratio ** 0.5 }),
      ),
      voice('noise', 12000, 0.04, { lowPass: 5000 }),
      ...boom(120, 0.12),
    ],
  },
};
