/** The sounds of Classic Plus: the square, pulse, triangle and noise channels of an old console. */
import type { SoundSet } from './master.ts';
import { heavier, tune, voice } from './synth.ts';
import type { Voice, Wave } from './synth.ts';

/** Takes the sting out of the hard-edged waves, as a small loudspeaker would. */
const SPEAKER = { lowPass: 4200 };

function beeps(wave: Wave, notes: number[], step: number, start = 0): Voice[] {
  return tune(notes, step, (hertz) => [voice(wave, hertz, step, { hold: 0.6, ...SPEAKER })], start);
}

function slide(wave: Wave, from: number, to: number, seconds: number): Voice {
  return voice(wave, [from, to], seconds, SPEAKER);
}

const SHOTS = {
  gun: [slide('pulse', 760, 220, 0.08)],
  frost: beeps('triangle', [26, 21, 24, 19], 0.03),
  cannon: [slide('noise', 2400, 350, 0.2), slide('triangle', 220, 55, 0.16)],
  missile: [slide('noise', 900, 5000, 0.3), slide('triangle', 130, 520, 0.25)],
  tesla: beeps('pulse', [7, 19, 4, 16, 1], 0.016),
  orbital: [slide('square', 1400, 70, 0.45), slide('noise', 3000, 300, 0.5)],
};

export const CHIPTUNE_SOUNDS: SoundSet = {
  ...SHOTS,
  'gun-heavy': heavier(SHOTS.gun),
  'frost-heavy': heavier(SHOTS.frost),
  'cannon-heavy': heavier(SHOTS.cannon),
  'missile-heavy': heavier(SHOTS.missile),
  'tesla-heavy': heavier(SHOTS.tesla),
  'orbital-heavy': heavier(SHOTS.orbital),
  explosion: [slide('noise', 1900, 180, 0.42), slide('triangle', 150, 40, 0.3)],
  build: beeps('square', [-5, 0, 7], 0.055),
  upgrade: beeps('pulse', [2, 6, 9, 14, 18], 0.05),
  changestrategy: beeps('triangle', [14, 9, 14], 0.04),
  sell: beeps('square', [21, 16, 12, 9], 0.045),
  die: [slide('square', 560, 110, 0.11)],
  'die-shell': [slide('pulse', 420, 90, 0.14), slide('noise', 6000, 2000, 0.08)],
  'die-large': [slide('square', 280, 55, 0.24), slide('noise', 1500, 300, 0.22)],
  'die-boss': [...beeps('square', [0, -6, -3, -9, -6, -12, -18], 0.09), slide('noise', 2200, 120, 1)],
  incoming: beeps('triangle', [0, 6], 0.05),
  'incoming-boss': beeps('pulse', [-17, -11, -17, -11, -18], 0.15),
  escape: beeps('square', [18, 12, 18, 12, 18, 12], 0.08),
  click: [slide('square', 880, 660, 0.03)],
  refuse: beeps('pulse', [-8, -14], 0.09),
  wave: [...beeps('square', [-3, -3, 4, 9], 0.1), ...beeps('triangle', [-15, -8], 0.2)],
  clear: beeps('pulse', [7, 11, 14, 19, 14, 19], 0.07),
  victory: [
    ...beeps('square', [2, 7, 11, 14, 12, 16, 14, 18], 0.11),
    ...beeps('square', [19], 0.7, 0.88),
    ...beeps('triangle', [-17, -13, -12, -10, -5, -17], 0.22),
  ],
  defeat: [
    ...beeps('pulse', [9, 5, 4, 0], 0.22),
    ...beeps('pulse', [-3], 0.8, 0.88),
    ...beeps('triangle', [-10, -8, -15], 0.44),
  ],
};
