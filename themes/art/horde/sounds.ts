/** The sounds of Horde. Those heard many times a second are the quietest. */
import type { Sounds } from '../extras.ts';
import { bell, boom, echoed, horn } from '../sound/rich.ts';
import { tune, voice } from '../sound/synth.ts';

export const HORDE_SOUNDS: Sounds = {
  slash: {
    decibels: -27,
    voices: [
      voice('noise', 16000, 0.16, { attack: 0.035, lowPass: [6500, 900] }),
      voice('sine', [2100, 1400], 0.1, { attack: 0.02, gain: 0.06 }),
    ],
  },
  bolt: {
    decibels: -21,
    voices: [
      ...[0, 0.035, 0.08].map((at) => voice('noise', 14000, 0.06, { at, gain: 1.6 - at * 9 })),
      voice('saw', [1800, 140], 0.12, { vibrato: [90, 0.5], gain: 0.5 }),
      voice('noise', [3000, 500], 0.4, { at: 0.03, lowPass: [1500, 180], gain: 1.1 }),
    ],
  },
  pickup: { decibels: -33, voices: [voice('sine', [1050, 1570], 0.06, { attack: 0.004 })] },
  level: {
    decibels: -19,
    voices: echoed([
      ...tune([7, 12, 16], 0.09, horn(0.12)),
      ...tune([12, 16, 19], 0, horn(0.42), 0.27),
      ...tune([31], 0, bell, 0.27),
    ]),
  },
  heroHurt: {
    decibels: -20,
    voices: [...boom(150, 0.16), voice('square', [330, 130], 0.17, { vibrato: [36, 0.1], lowPass: 1300, gain: 0.7 })],
  },
};
