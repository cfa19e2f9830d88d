/** A small synthesiser in hertz and seconds, so that layers can be tuned to each other. */

export const SAMPLE_RATE = 22050;

export type Wave = 'sine' | 'triangle' | 'saw' | 'square' | 'pulse' | 'noise';
/** A steady frequency, or a glide from one to another. */
export type Hertz = number | [from: number, to: number];

export interface Shaping {
  /** Seconds before the voice starts. */
  at?: number;
  gain?: number;
  /** Seconds to reach full volume. */
  attack?: number;
  /** The share of its length for which it holds full volume. */
  hold?: number;
  lowPass?: Hertz;
  vibrato?: [hertz: number, depth: number];
}

export interface Voice extends Shaping {
  wave: Wave;
  /** For noise, how often it takes a new value. */
  pitch: Hertz;
  seconds: number;
}

/** Sharp-edged waves alias audibly unless they are made at a higher rate and averaged down. */
const OVERSAMPLING = 8;
const TAU = 2 * Math.PI;

const WAVES: Record<Wave, (cycles: number) => number> = {
  sine: (cycles) => Math.sin(TAU * cycles),
  triangle: (cycles) => 4 * Math.abs(((cycles + 0.75) % 1) - 0.5) - 1,
  saw: (cycles) => 2 * ((cycles + 0.5) % 1) - 1,
  square: (cycles) => (cycles % 1 < 0.5 ? 1 : -1),
  pulse: (cycles) => (cycles % 1 < 0.25 ? 1 : -1 / 3),
  noise: (cycles) => scramble(Math.floor(cycles) + 1),
};

/** A repeatable stand-in for a random number from -1 to 1. */
function scramble(index: number): number {
  const once = Math.imul(index ^ (index >>> 7), 0x2c1b3c6d);
  const twice = Math.imul(once ^ (once >>> 15), 0x297a2d39);
  return (twice ^ (twice >>> 13)) / 2 ** 31;
}

function glide(hertz: Hertz, progress: number): number {
  return typeof hertz === 'number' ? hertz : hertz[0] * (hertz[1] / hertz[0]) ** progress;
}

export function voice(wave: Wave, pitch: Hertz, seconds: number, shaping: Shaping = {}): Voice {
  return { wave, pitch, seconds, ...shaping };
}

/** Plays `instrument` at each of `notes` (semitones above middle C), `step` seconds apart from `start`. */
export function tune(notes: number[], step: number, instrument: (hertz: number) => Voice[], start = 0): Voice[] {
  return notes.flatMap((note, index) =>
    instrument(261.63 * 2 ** (note / 12)).map((part) => ({ ...part, at: start + index * step + (part.at ?? 0) })),
  );
}

/** The same sound lower, longer and darker, for the upper levels of a tower. */
export function heavier(voices: Voice[]): Voice[] {
  const lower = (hertz: Hertz): Hertz => [glide(hertz, 0) * 0.75, glide(hertz, 1) * 0.75];
  return voices.map((part) => ({ ...part, pitch: lower(part.pitch), seconds: part.seconds * 1.2 }));
}

function addVoice(samples: Float64Array, part: Voice): void {
  const { wave, pitch, seconds, at = 0, gain = 1, attack = 0.002, hold = 0, lowPass = 9000, vibrato = [0, 0] } = part;
  const rate = SAMPLE_RATE * OVERSAMPLING;
  let [cycles, filteredOnce, filteredTwice] = [0, 0, 0];
  for (let step = 0; step < seconds * rate; step++) {
    const time = step / rate;
    const progress = time / seconds;
    cycles += (glide(pitch, progress) * (1 + vibrato[1] * Math.sin(TAU * vibrato[0] * time))) / rate;
    const openness = 1 - Math.exp((-TAU * glide(lowPass, progress)) / rate);
    filteredOnce += (WAVES[wave](cycles) - filteredOnce) * openness;
    filteredTwice += (filteredOnce - filteredTwice) * openness;
    const envelope = Math.min(1, time / attack) * Math.min(1, (1 - progress) / (1 - hold)) ** 2;
    const index = Math.floor(at * SAMPLE_RATE + step / OVERSAMPLING);
    samples[index] = (samples[index] ?? 0) + (filteredTwice * envelope * gain) / OVERSAMPLING;
  }
}

export function mix(voices: Voice[]): Float64Array {
  const seconds = Math.max(...voices.map((part) => (part.at ?? 0) + part.seconds));
  const samples = new Float64Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  for (const part of voices) addVoice(samples, part);
  return samples;
}
