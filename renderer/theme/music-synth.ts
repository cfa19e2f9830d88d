import { nextFraction, seededRandom } from '../../core/play/random.ts';
import type { Piece } from './music-pieces.ts';

const SAMPLE_RATE = 22_050;
const EIGHTHS_PER_BAR = 8;
/** Echoes and releases that run past the last bar are folded on to the first, so the loop has no seam. */
const TAIL_SECONDS = 3;

interface Instrument {
  wave: OscillatorType;
  octave: number;
  level: number;
  attack: number;
  release: number;
  /** Where its low-pass filter stands, in Hz. */
  brightness: number;
  echo: boolean;
}

const BAND = {
  melody: { wave: 'square', octave: 1, level: 0.07, attack: 0.02, release: 0.25, brightness: 1500, echo: true },
  arpeggio: { wave: 'triangle', octave: 1, level: 0.075, attack: 0.005, release: 0.3, brightness: 2400, echo: true },
  bass: { wave: 'sawtooth', octave: -1, level: 0.17, attack: 0.008, release: 0.1, brightness: 320, echo: false },
  pad: { wave: 'sawtooth', octave: 0, level: 0.035, attack: 0.5, release: 0.9, brightness: 650, echo: false },
} satisfies Record<string, Instrument>;

const DRUMS: Record<string, { level: number; seconds: number; filter: BiquadFilterType; hertz: number } | undefined> = {
  k: { level: 2.4, seconds: 0.14, filter: 'lowpass', hertz: 110 },
  s: { level: 0.2, seconds: 0.14, filter: 'bandpass', hertz: 1800 },
  h: { level: 0.05, seconds: 0.04, filter: 'highpass', hertz: 6000 },
};

/** Renders a piece into one loop, with the browser's own synthesiser, so that music adds nothing to the download. */
export async function renderPiece(piece: Piece): Promise<AudioBuffer> {
  const eighth = 30 / piece.beatsPerMinute;
  const chords = piece.chords.split(' ').map((step) => parseInt(step, 36));
  const eighths = chords.length * EIGHTHS_PER_BAR;
  const loopLength = Math.round(eighths * eighth * SAMPLE_RATE);
  const studio = new OfflineAudioContext(1, loopLength + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  const echo = new DelayNode(studio, { delayTime: 1.5 * eighth });
  const feedback = echo.connect(new GainNode(studio, { gain: 0.33 }));
  feedback.connect(echo);
  feedback.connect(studio.destination);

  /** One oscillator plays a whole line, which keeps the graph small however long the piece is. */
  const play = (instrument: Instrument, line: string, followsChords: boolean): void => {
    const { wave, octave, level, attack, release, brightness } = instrument;
    const [oscillator, volume] = [new OscillatorNode(studio, { type: wave }), new GainNode(studio, { gain: 0 })];
    const out = oscillator.connect(new BiquadFilterNode(studio, { frequency: brightness })).connect(volume);
    out.connect(studio.destination);
    if (instrument.echo) out.connect(echo);
    for (const { index, 0: note } of repeatTo(line, eighths).matchAll(/\w-*/g)) {
      const step =
        parseInt(note.charAt(0), 36) + (followsChords ? (chords[Math.floor(index / EIGHTHS_PER_BAR)] ?? 0) : 0);
      const midi =
        piece.root +
        12 * (octave + Math.floor(step / piece.scale.length)) +
        (piece.scale[step % piece.scale.length] ?? 0);
      oscillator.frequency.setValueAtTime(440 * 2 ** ((midi - 69) / 12), index * eighth);
      volume.gain
        .setTargetAtTime(level, index * eighth, attack / 3)
        .setTargetAtTime(0, (index + note.length - 0.6) * eighth, release / 3);
    }
    oscillator.start();
  };
  play(BAND.melody, piece.melody, false);
  play(BAND.arpeggio, piece.arpeggio, true);
  play(BAND.bass, piece.bass, true);
  for (const step of [0, 2, 4]) play(BAND.pad, `${step}-------`, true);
  drum(studio, repeatTo(piece.drums, eighths), eighth);

  const samples = (await studio.startRendering()).getChannelData(0);
  const loop = new AudioBuffer({ length: loopLength, sampleRate: SAMPLE_RATE });
  loop.copyToChannel(
    samples.slice(0, loopLength).map((sample, index) => sample + (samples[loopLength + index] ?? 0)),
    0,
  );
  return loop;
}

function repeatTo(line: string, eighths: number): string {
  return ''.padEnd(eighths, line.replaceAll(' ', ''));
}

function drum(studio: OfflineAudioContext, line: string, eighth: number): void {
  const random = seededRandom(1);
  const buffer = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(
    Float32Array.from({ length: SAMPLE_RATE }, () => 2 * nextFraction(random) - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(studio, { buffer, loop: true });
  for (const [letter, sound] of Object.entries(DRUMS)) {
    if (!sound) continue;
    const volume = new GainNode(studio, { gain: 0 });
    noise
      .connect(new BiquadFilterNode(studio, { type: sound.filter, frequency: sound.hertz }))
      .connect(volume)
      .connect(studio.destination);
    for (const { index } of line.matchAll(new RegExp(letter, 'g')))
      volume.gain.setValueAtTime(sound.level, index * eighth).setTargetAtTime(0, index * eighth, sound.seconds / 3);
  }
  noise.start();
}
