/** The sounds of what towers and creeps can do. Those heard many times a second are the quietest. */
import { section, soundEntries } from './extras.ts';
import type { SectionWithFiles, Sounds } from './extras.ts';
import { bell, boom, echoed, horn } from './sound/rich.ts';
import { tune, voice } from './sound/synth.ts';
import type { Voice } from './sound/synth.ts';

/** Overtones that are out of tune with each other, as those of struck metal are. */
function metal(hertz: number, seconds: number, at = 0): Voice[] {
  return [1, 1.51, 2.37].map((ratio) => voice('sine', hertz * ratio, seconds / ratio, { at, gain: 1 / ratio }));
}

function bubble(hertz: number): Voice[] {
  return [voice('sine', [hertz, hertz * 1.9], 0.07, { attack: 0.008 })];
}

const SOUNDS: Sounds = {
  blast: { decibels: -20, voices: boom(120, 0.38) },
  pulse: {
    decibels: -22,
    voices: [
      voice('sine', [210, 60], 0.3, { attack: 0.012 }),
      voice('saw', [140, 70], 0.26, { attack: 0.02, lowPass: [1900, 200], vibrato: [32, 0.08], gain: 0.6 }),
    ],
  },
  chain: {
    decibels: -26,
    voices: [0, 1, 2].flatMap((jump) => [
      voice('saw', [2300 - 450 * jump, 700], 0.05, { at: 0.045 * jump, vibrato: [130, 0.4], gain: 0.6 }),
      voice('noise', 15000, 0.035, { at: 0.045 * jump, gain: 1 - jump / 4 }),
    ]),
  },
  pierce: {
    decibels: -27,
    voices: [voice('sine', [3100, 900], 0.15, { gain: 0.5 }), voice('noise', 16000, 0.12, { lowPass: [8000, 1800] })],
  },
  status: { decibels: -29, voices: tune([5, 10, 3], 0.045, bubble) },
  push: {
    decibels: -23,
    voices: [voice('sine', [170, 70], 0.13), voice('noise', 8000, 0.2, { attack: 0.015, lowPass: [1800, 300] })],
  },
  critical: {
    decibels: -21,
    voices: [
      voice('noise', 15000, 0.05, { gain: 1.4 }),
      voice('square', [420, 110], 0.1, { lowPass: 2200 }),
      ...metal(1320, 0.22, 0.015),
    ],
  },
  deflect: {
    decibels: -29,
    voices: [...metal(2050, 0.11), voice('sine', [3400, 2200], 0.14, { at: 0.02, gain: 0.25 })],
  },
  shieldBreak: {
    decibels: -23,
    voices: [
      voice('noise', 17000, 0.14, { gain: 0.7 }),
      voice('triangle', [900, 220], 0.2, { gain: 0.6 }),
      ...tune([43, 38, 41, 34], 0.04, (hertz) => metal(hertz, 0.12)),
    ],
  },
  heal: { decibels: -30, voices: tune([16, 21, 25], 0.06, (hertz) => [voice('sine', hertz, 0.2, { attack: 0.025 })]) },
  dash: {
    decibels: -25,
    voices: [
      voice('noise', 14000, 0.22, { attack: 0.04, hold: 0.3, lowPass: [700, 6000] }),
      voice('sine', [300, 1100], 0.18, { attack: 0.02, gain: 0.15 }),
    ],
  },
  hatch: {
    decibels: -23,
    voices: [voice('noise', [5000, 1200], 0.09, { lowPass: 2400 }), ...tune([-7, -2, -5, 2], 0.04, bubble, 0.02)],
  },
  // Two drumbeats under a horn that falls by a semitone.
  boss: {
    decibels: -13,
    voices: echoed(
      [
        ...tune([-24, -24], 0.5, (hertz) => boom(hertz * 1.3, 0.55)),
        ...tune([-16, -9], 0, horn(0.45)),
        ...tune([-17, -10, -5], 0, horn(1), 0.5),
      ],
      0.13,
    ),
  },
  spell: {
    decibels: -18,
    voices: echoed([
      ...tune([12, 19, 24, 31], 0.035, bell),
      voice('noise', 15000, 0.35, { attack: 0.03, lowPass: [6000, 500], gain: 0.8 }),
    ]),
  },
  coin: { decibels: -25, voices: [...metal(1760, 0.08), ...metal(2350, 0.24, 0.06)] },
  undo: { decibels: -23, voices: tune([16, 9, 4], 0.05, (hertz) => [voice('triangle', [hertz * 1.15, hertz], 0.1)]) },
};

export function battleSection(): SectionWithFiles {
  const heading = "The sounds of what towers and creeps can do. This section is Redoubt's own";
  return section('BATTLE', 'battle', heading, soundEntries(SOUNDS));
}
