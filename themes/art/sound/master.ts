// oxlint-disable-next-line import/default -- Node loads the package's CommonJS build, which has only a default export.
import wavefile from 'wavefile';
import { LOUDNESS, soundFile } from './names.ts';
import type { SoundName } from './names.ts';
import { mix, SAMPLE_RATE } from './synth.ts';
import type { Voice } from './synth.ts';

export type SoundSet = Record<SoundName, Voice[]>;

const CEILING = 0.85;
/** The ear judges a short sound by roughly its loudest tenth of a second. */
const LOUDNESS_WINDOW = SAMPLE_RATE / 10;
const FADE_SAMPLES = 200;

/** Low noise drifts away from zero, which wastes headroom and thumps when a voice is cut off. */
function withoutRumble(samples: Float64Array): Float64Array {
  let drift = 0;
  return samples.map((sample) => sample - (drift += (sample - drift) * 0.008));
}

function loudestRms(samples: Float64Array): number {
  let [energy, most] = [0, 0];
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (samples[index - LOUDNESS_WINDOW] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / LOUDNESS_WINDOW);
}

export function master(voices: Voice[], decibels: number): Uint8Array {
  const samples = withoutRumble(mix(voices));
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(10 ** (decibels / 20) / loudestRms(samples), CEILING / peak);
  const fade = (index: number): number => Math.min(1, (samples.length - 1 - index) / FADE_SAMPLES);
  const pcm = Int16Array.from(samples, (sample, index) => Math.round(sample * gain * fade(index) * 32767));
  const wav = new wavefile.WaveFile();
  wav.fromScratch(1, SAMPLE_RATE, '16', pcm);
  return wav.toBuffer();
}

/** Every WAV file of a theme, by its path in the theme's folder. */
export function soundFiles(sounds: SoundSet): [string, Uint8Array][] {
  return (Object.keys(LOUDNESS) as SoundName[]).map((name) => [soundFile(name), master(sounds[name], LOUDNESS[name])]);
}
