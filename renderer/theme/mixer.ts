import { effect } from '@preact/signals';
import type { InterfaceLook, Sound } from '../../core/formats/theme/keys.ts';
import { assetsOf } from '../../core/formats/theme/theme.ts';
import { fetchThemeFile } from '../host/assets.ts';
import { settings } from '../host/store.ts';
import { hasSkin, skin } from './skin.ts';

/** Each kind of sound has voices of its own, so that a hundred towers cannot crowd out a warning. */
const CHANNELS = {
  battle: { voices: 8, gain: 0.55, repeatAfterMs: 70 },
  traits: { voices: 4, gain: 0.6, repeatAfterMs: 220 },
  order: { voices: 4, gain: 0.9, repeatAfterMs: 30 },
  alert: { voices: 4, gain: 1, repeatAfterMs: 100 },
  boss: { voices: 1, gain: 1, repeatAfterMs: 4000 },
};
export type Channel = keyof typeof CHANNELS;

const LIMITER = { threshold: -8, knee: 6, ratio: 16, attack: 0.002, release: 0.15 };

interface OpenChannel {
  bus: GainNode;
  playing: number;
}

interface AudioGraph {
  audio: AudioContext;
  masterBus: GainNode;
  effectsBus: GainNode;
  musicBus: GainNode;
  channels: Record<Channel, OpenChannel>;
}

function createAudioGraph(): AudioGraph {
  const audio = new AudioContext();
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => audio.state === 'suspended' && void audio.resume());
  const busTo = (next: AudioNode, gain = 1): GainNode => {
    const bus = new GainNode(audio, { gain });
    bus.connect(next);
    return bus;
  };
  const limiter = new DynamicsCompressorNode(audio, LIMITER);
  limiter.connect(audio.destination);
  const masterBus = busTo(limiter);
  const [effectsBus, musicBus] = [busTo(masterBus), busTo(masterBus)];
  const channels = Object.fromEntries(
    Object.entries(CHANNELS).map(([name, { gain }]) => [name, { bus: busTo(effectsBus, gain), playing: 0 }]),
  ) as AudioGraph['channels'];
  return { audio, masterBus, effectsBus, musicBus, channels };
}

let opened: AudioGraph | undefined;

/** Opened on first use: the page stands still while the system finds a sound device, and the menu need not wait. */
export function audioGraph(): AudioGraph {
  return (opened ??= createAudioGraph());
}

const decoded = new Map<string, Promise<AudioBuffer | null>>();
const lastStarted = new Map<string, number>();

function bufferOf({ asset }: Sound): Promise<AudioBuffer | null> {
  const buffer =
    decoded.get(asset) ??
    fetchThemeFile(asset)
      .then((file) => audioGraph().audio.decodeAudioData(file))
      .catch(() => null);
  decoded.set(asset, buffer);
  return buffer;
}

/** Drops the sound if its channel is full, or if it has only just started. */
export function playSound(sound: Sound | null, channel: Channel, rate = 1): void {
  const { audio, channels } = audioGraph();
  const [state, { voices, repeatAfterMs }] = [channels[channel], CHANNELS[channel]];
  // A browser keeps audio suspended until the first click, and would then play all that had queued up.
  if (!sound || state.playing >= voices || !navigator.userActivation.hasBeenActive) return;
  const [key, now] = [channel + sound.asset, performance.now()];
  if (now - (lastStarted.get(key) ?? -Infinity) < repeatAfterMs) return;
  lastStarted.set(key, now);

  state.playing++;
  void bufferOf(sound).then((buffer) => {
    const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: rate });
    source.connect(state.bus);
    if (buffer) source.start();
    // By the clock rather than by `ended`, which never comes on a machine without a sound device.
    setTimeout(() => state.playing--, (sound.seconds * 1000) / rate);
  });
}

export function playCue(cue: keyof InterfaceLook): void {
  // The main menu answers before the theme has come.
  if (!hasSkin.peek()) return;
  playSound(skin.peek().sections.INTERFACE[cue], cue === 'clickSound' || cue === 'refuseSound' ? 'order' : 'alert');
}

/** Keeps the volumes and the decoded sounds in step with the settings and the theme. */
export function followSoundSettings(): void {
  const { masterBus, effectsBus, musicBus } = audioGraph();
  effect(() => {
    masterBus.gain.value = settings.value.masterVolume ** 2;
    effectsBus.gain.value = settings.value.effectsVolume ** 2;
    musicBus.gain.value = settings.value.musicVolume ** 2;
  });
  effect(() => {
    const sounds = assetsOf<Sound>(skin.value.sections, 'sound');
    for (const asset of decoded.keys()) if (!sounds.some((sound) => sound.asset === asset)) decoded.delete(asset);
    for (const sound of sounds) void bufferOf(sound);
  });
}
