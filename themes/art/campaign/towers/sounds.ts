/** Wood, string, glass and fire, where the built-in towers' sounds are of machines. */
import type { Sounds } from '../../extras.ts';
import { bell, boom } from '../../sound/rich.ts';
import { heavier, voice, type Voice } from '../../sound/synth.ts';

const bow = [
  voice('saw', [330, 270], 0.11, { lowPass: [3200, 500], vibrato: [55, 0.04] }),
  voice('noise', 14000, 0.1, { attack: 0.015, lowPass: [5000, 1500], gain: 0.55 }),
];

function cry(hertz: number, seconds: number): Voice[] {
  return [
    voice('triangle', [hertz * 0.8, hertz], 0.04, { attack: 0.01, hold: 0.8 }),
    voice('saw', [hertz, hertz * 0.7], seconds, {
      at: 0.03,
      attack: 0.01,
      hold: 0.3,
      vibrato: [65, 0.035],
      lowPass: hertz * 1.6,
    }),
    voice('noise', 9000, seconds, { attack: 0.03, lowPass: 3000, gain: 0.15 }),
  ];
}

export const SOUNDS = {
  bow: { decibels: -27, voices: bow },
  longbow: { decibels: -24, voices: heavier(bow) },
  ballista: {
    decibels: -22,
    voices: [
      voice('triangle', [240, 80], 0.08),
      voice('noise', 6000, 0.04, { lowPass: 2200 }),
      voice('saw', [120, 95], 0.2, { lowPass: [1600, 250], vibrato: [32, 0.08], gain: 0.7 }),
    ],
  },
  thud: { decibels: -22, voices: boom(140, 0.22) },
  cork: {
    decibels: -26,
    voices: [voice('sine', [260, 820], 0.07), voice('noise', 6000, 0.015, { lowPass: 2500, gain: 0.5 })],
  },
  glass: {
    decibels: -26,
    voices: [
      voice('noise', 18000, 0.06, { gain: 0.8 }),
      ...[3100, 4300, 3650, 5200].map((hertz, index) => voice('sine', hertz, 0.08, { at: index * 0.025, gain: 0.35 })),
      voice('sine', [420, 180], 0.14, { at: 0.02, vibrato: [38, 0.3], gain: 0.5 }),
    ],
  },
  hiss: { decibels: -31, voices: [voice('noise', 18000, 0.14, { attack: 0.015, lowPass: [8000, 3500] })] },
  falcon: { decibels: -30, voices: cry(2500, 0.17) },
  griffin: { decibels: -25, voices: cry(1350, 0.27) },
  talons: { decibels: -29, voices: [0, 0.035].map((at) => voice('noise', 12000, 0.04, { at, lowPass: [5000, 1200] })) },
  fire: {
    decibels: -26,
    voices: [
      voice('noise', 7000, 0.24, { attack: 0.04, lowPass: [1900, 400] }),
      voice('sine', [110, 60], 0.18, { attack: 0.02, gain: 0.2 }),
    ],
  },
  light: { decibels: -33, voices: bell(1175, 0.13) },
  thunder: {
    decibels: -19,
    voices: [
      ...[0, 0.04].map((at) => voice('noise', 14000, 0.06, { at, gain: 1.4 })),
      voice('noise', [3000, 400], 0.36, { at: 0.03, lowPass: [1500, 160], gain: 1.5 }),
    ],
  },
} satisfies Sounds;

export type SoundName = keyof typeof SOUNDS;
