/** The sounds of Runes, played on the default theme's instruments. */
import { bell, boom, echoed, horn } from '../sound/rich.ts';
import { tune, voice } from '../sound/synth.ts';
import type { Voice } from '../sound/synth.ts';

function shimmer(hertz: number): Voice[] {
  return [
    voice('sine', hertz, 0.4, { attack: 0.04, vibrato: [7, 0.006] }),
    voice('sine', hertz * 2, 0.25, { attack: 0.03, gain: 0.2 }),
  ];
}

function sigh(hertz: number): Voice[] {
  return [voice('triangle', [hertz, hertz * 0.8], 0.5, { attack: 0.02, hold: 0.3, vibrato: [6, 0.015] })];
}

function flute(hertz: number): Voice[] {
  return [voice('triangle', hertz, 0.24, { attack: 0.02, hold: 0.4 })];
}

export const RUNE_SOUNDS: Record<string, { decibels: number; voices: Voice[] }> = {
  swap: {
    decibels: -34,
    voices: [voice('sine', [820, 600], 0.035), voice('noise', 8000, 0.01, { lowPass: 2000, gain: 0.3 })],
  },
  // One plain middle note, which stays clear as the game raises its pitch.
  combo: {
    decibels: -20,
    voices: echoed(
      tune([12], 0, (hertz) => bell(hertz, 0.36)),
      0.07,
    ),
  },
  attack: {
    decibels: -19,
    voices: [
      voice('noise', 12000, 0.16, { attack: 0.04, lowPass: [1200, 5000], gain: 1.2 }),
      voice('saw', [900, 220], 0.16, { lowPass: 2200, gain: 0.35 }),
      ...tune([-4], 0, (hertz) => boom(hertz, 0.24), 0.08),
    ],
  },
  hurt: {
    decibels: -18,
    voices: [...boom(125, 0.3), voice('square', [240, 85], 0.24, { vibrato: [32, 0.12], lowPass: 1000, gain: 0.6 })],
  },
  heal: { decibels: -22, voices: echoed(tune([12, 16, 21, 24], 0.07, shimmer)) },
  skill: {
    decibels: -19,
    voices: echoed([
      voice('sine', [260, 1560], 0.26, { attack: 0.03, hold: 0.6, vibrato: [26, 0.05] }),
      ...tune([2, 9], 0, horn(0.35), 0.18),
      ...tune([21, 26, 33], 0.05, bell, 0.18),
    ]),
  },
  surrender: { decibels: -20, voices: echoed([...tune([12, 8], 0.19, flute), ...tune([7], 0, sigh, 0.38)]) },
};
