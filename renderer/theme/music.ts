import { effect } from '@preact/signals';
import { renderPiece } from './music-synth.ts';
import { PIECES, type PieceName } from './music-pieces.ts';
import { settings } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { audio, masterBus } from './mixer.ts';

const FADE_SECONDS = 1.2;

const musicBus = new GainNode(audio);
musicBus.connect(masterBus);
effect(() => void (musicBus.gain.value = settings.value.musicVolume ** 2));

const rendered = new Map<PieceName, Promise<AudioBuffer>>();
let playing: { name: PieceName; stop(): void } | undefined;

/** Fades over to a piece, which loops until another is asked for. */
export function playMusic(name: PieceName): void {
  if (playing?.name === name) return;
  playing?.stop();
  const [source, fade] = [new AudioBufferSourceNode(audio, { loop: true }), new GainNode(audio, { gain: 0 })];
  const fadeTo = (level: number): void => void fade.gain.setTargetAtTime(level, audio.currentTime, FADE_SECONDS / 4);
  const loop = rendered.get(name) ?? renderPiece(PIECES[name]);
  rendered.set(name, loop);
  const started = loop.then((buffer) => {
    source.buffer = buffer;
    source.connect(fade).connect(musicBus);
    source.start();
    fadeTo(1);
  });
  attempt(started);
  const stop = (): void => {
    fadeTo(0);
    source.stop(audio.currentTime + FADE_SECONDS);
    source.addEventListener('ended', () => fade.disconnect());
  };
  playing = { name, stop: () => attempt(started.then(stop)) };
}
