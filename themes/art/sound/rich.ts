/** The sounds of the default theme: layered and filtered. */
import type { SoundSet } from './master.ts';
import { heavier, tune, voice } from './synth.ts';
import type { Voice } from './synth.ts';

/** Two fading repeats stand in for a room. */
export function echoed(voices: Voice[], gap = 0.09): Voice[] {
  return [1, 0.28, 0.1].flatMap((level, repeat) =>
    voices.map((part) => ({ ...part, at: (part.at ?? 0) + repeat * gap, gain: (part.gain ?? 1) * level })),
  );
}

export function bell(hertz: number, seconds = 0.28): Voice[] {
  return [
    voice('sine', hertz, seconds),
    voice('triangle', hertz * 2, seconds * 0.6, { gain: 0.3 }),
    voice('sine', hertz * 3.01, seconds * 0.3, { gain: 0.15 }),
  ];
}

/** Two saws a little out of tune, over a sine an octave down. */
export function horn(seconds: number): (hertz: number) => Voice[] {
  return (hertz) => [
    ...[0.997, 1.004].map((detune) =>
      voice('saw', hertz * detune, seconds, { attack: 0.02, hold: 0.4, lowPass: [hertz * 7, hertz * 2] }),
    ),
    voice('sine', hertz / 2, seconds, { attack: 0.01, hold: 0.4, gain: 0.4 }),
  ];
}

export function boom(hertz: number, seconds: number): Voice[] {
  return [
    voice('sine', [hertz, hertz / 3], seconds * 0.8),
    voice('triangle', [hertz * 2.2, hertz * 0.7], seconds * 0.35, { gain: 0.5 }),
    voice('noise', [7000, 900], seconds, { lowPass: [2600, 220], gain: 1.5 }),
  ];
}

function clank(hertz: number): Voice[] {
  return [
    voice('triangle', [hertz, hertz * 0.6], 0.1),
    voice('sine', hertz * 4.3, 0.07, { gain: 0.25 }),
    voice('noise', 9000, 0.035, { lowPass: 3000, gain: 0.8 }),
  ];
}

function squelch(hertz: number, seconds: number): Voice[] {
  return [
    voice('sine', [hertz, hertz / 4], seconds, { vibrato: [42, 0.25] }),
    voice('noise', 5000, seconds * 0.7, { lowPass: [2400, 400], gain: 0.8 }),
  ];
}

const gun = [voice('triangle', [620, 130], 0.09), voice('noise', 12000, 0.06, { lowPass: [3400, 700], gain: 1.1 })];
const frost = [
  voice('sine', [1320, 880], 0.2, { vibrato: [30, 0.02] }),
  voice('sine', [1980, 1320], 0.14, { gain: 0.35, at: 0.02 }),
  voice('noise', 16000, 0.2, { lowPass: [4000, 1500], gain: 0.5, attack: 0.02 }),
];
const cannon = boom(170, 0.26);
const missile = [
  voice('sine', [200, 80], 0.1, { gain: 0.7 }),
  voice('noise', 9000, 0.42, { attack: 0.05, lowPass: [600, 2800], gain: 1.8 }),
  voice('saw', [110, 330], 0.35, { attack: 0.04, lowPass: 800, gain: 0.25 }),
];
const tesla = [
  voice('saw', [420, 240], 0.11, { vibrato: [95, 0.45], lowPass: 2600 }),
  voice('noise', 3500, 0.07, { lowPass: 3200, gain: 0.5 }),
];
const orbital = [
  voice('saw', [1500, 110], 0.4, { lowPass: [3600, 500], gain: 0.7 }),
  voice('sine', [760, 190], 0.5, { vibrato: [24, 0.05], gain: 0.4 }),
  ...boom(130, 0.6),
];

export const RICH_SOUNDS: SoundSet = {
  gun,
  'gun-heavy': heavier(gun),
  frost,
  'frost-heavy': heavier(frost),
  cannon,
  'cannon-heavy': heavier(cannon),
  missile,
  'missile-heavy': heavier(missile),
  tesla,
  'tesla-heavy': heavier(tesla),
  orbital,
  'orbital-heavy': heavier(orbital),
  explosion: echoed(boom(135, 0.42), 0.06),
  build: [...tune([-5, -5, 2], 0.085, clank), ...tune([7], 0, bell, 0.17)],
  upgrade: echoed(tune([7, 12, 16, 19], 0.06, bell)),
  changestrategy: tune([9, 14], 0.06, clank),
  sell: echoed(tune([23, 19, 12], 0.055, bell)),
  die: squelch(720, 0.14),
  'die-shell': [...squelch(520, 0.16), ...tune([14, 8], 0.035, clank)],
  'die-large': [...squelch(380, 0.28), ...boom(140, 0.25)],
  'die-boss': echoed([...boom(120, 0.9), voice('saw', [330, 45], 1, { vibrato: [17, 0.15], lowPass: 1100 })], 0.14),
  incoming: echoed([voice('triangle', [240, 380], 0.13, { vibrato: [34, 0.1], attack: 0.01 })]),
  'incoming-boss': echoed([...tune([-20, -14], 0.05, horn(0.95)), ...boom(110, 0.5)]),
  escape: tune([17, 11, 17, 11], 0.12, (hertz) => [
    voice('square', hertz, 0.13, { hold: 0.7, lowPass: 2400 }),
    voice('saw', hertz / 4, 0.13, { hold: 0.7, lowPass: 900, gain: 0.6 }),
  ]),
  click: [voice('sine', [1100, 650], 0.045), voice('noise', 9000, 0.012, { lowPass: 3000, gain: 0.4 })],
  refuse: tune([-6, -10], 0.1, (hertz) => [voice('square', hertz, 0.1, { hold: 0.5, lowPass: 1100 })]),
  wave: echoed([...boom(120, 0.3), ...tune([-10], 0, horn(0.22)), ...tune([-3], 0, horn(0.55), 0.2)]),
  clear: echoed([...tune([12, 16, 19], 0.09, bell), ...tune([24], 0, (hertz) => bell(hertz, 0.55), 0.27)]),
  victory: echoed([
    ...tune([-5, 0, 4, 7, 5, 9], 0.14, horn(0.2)),
    ...tune([0, 7, 12, 16], 0.01, horn(1.1), 0.86),
    ...tune([24, 28, 31], 0.1, bell, 0.9),
  ]),
  defeat: echoed([...tune([0, -2, -4], 0.3, horn(0.4)), ...tune([-17, -12, -9], 0.02, horn(1.2), 0.9)], 0.13),
};
