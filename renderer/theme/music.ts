import { batch, effect, signal } from '@preact/signals';
import { renderPiece } from './music-synth.ts';
import { PIECES, type PieceName } from './music-pieces.ts';
import { fetchThemeFile } from '../host/assets.ts';
import { attempt, toast } from '../host/toasts.ts';
import { audioGraph } from './mixer.ts';

const FADE_SECONDS = 1.2;

/** Music that has started to loop. */
interface Loop {
  output: AudioNode;
  stop(): void;
}

const rendered = new Map<PieceName, Promise<AudioBuffer>>();
const wantedPiece = signal<PieceName | null>(null);
const wantedFile = signal<string | null>(null);
const unplayable = signal<readonly string[]>([]);
let playing: { name: string; fadeOut(): void } | undefined;

async function loopPiece(name: PieceName): Promise<Loop> {
  const buffer = rendered.get(name) ?? renderPiece(PIECES[name]);
  rendered.set(name, buffer);
  const source = new AudioBufferSourceNode(audioGraph().audio, { loop: true, buffer: await buffer });
  source.start();
  return { output: source, stop: () => source.stop() };
}

/** Streamed, since a few minutes of music take a hundred megabytes once they are decoded. */
async function loopFile(asset: string): Promise<Loop> {
  const giveUp = (): void => {
    unplayable.value = [...unplayable.value, asset];
    toast("The mod's music cannot be played, so the game's own plays instead.", 'warning');
  };
  // A file that cannot be fetched fails as an empty one does.
  const url = URL.createObjectURL(new Blob([await fetchThemeFile(asset).catch(() => '')]));
  const element = Object.assign(new Audio(url), { loop: true });
  const { audio } = audioGraph();
  const output = audio.createMediaElementSource(element);
  element.addEventListener('error', giveUp, { once: true });
  // A browser allows no sound before the first click. Any failure to play also comes as the event above.
  audio
    .resume()
    .then(() => element.play())
    .catch(() => undefined);
  const stop = (): void => {
    element.removeEventListener('error', giveUp);
    element.removeAttribute('src');
    element.load();
    URL.revokeObjectURL(url);
  };
  return { output, stop };
}

function fadeOverTo(name: string, start: () => Promise<Loop>): void {
  if (playing?.name === name) return;
  playing?.fadeOut();
  const { audio, musicBus } = audioGraph();
  const fade = new GainNode(audio, { gain: 0 });
  const fadeTo = (level: number): void => void fade.gain.setTargetAtTime(level, audio.currentTime, FADE_SECONDS / 4);
  const started = start().then((loop) => {
    loop.output.connect(fade).connect(musicBus);
    fadeTo(1);
    return loop;
  });
  attempt(started);
  const fadeOut = (loop: Loop): void => {
    fadeTo(0);
    setTimeout(() => {
      loop.stop();
      loop.output.disconnect();
      fade.disconnect();
    }, FADE_SECONDS * 1000);
  };
  playing = { name, fadeOut: () => attempt(started.then(fadeOut)) };
}

effect(() => {
  const [file, piece] = [wantedFile.value, wantedPiece.value];
  if (file !== null && !unplayable.value.includes(file)) fadeOverTo(file, () => loopFile(file));
  else if (piece) fadeOverTo(piece, () => loopPiece(piece));
});

/** Fades over to a built-in piece, which loops until another is asked for. A mod's music takes its place. */
export function playMusic(name: PieceName): void {
  wantedPiece.value = name;
}

/** Plays an asset in place of any built-in piece, until this is called with null. `piece` is asked for with it. */
export function playModMusic(asset: string | null, piece?: PieceName): void {
  batch(() => {
    wantedFile.value = asset;
    if (piece) playMusic(piece);
  });
}
