/** The loudness of each sound, in dB below full scale. What is heard most often is the quietest. */
export const LOUDNESS = {
  gun: -25,
  'gun-heavy': -24,
  frost: -27,
  'frost-heavy': -26,
  cannon: -21,
  'cannon-heavy': -20,
  missile: -24,
  'missile-heavy': -23,
  tesla: -28,
  'tesla-heavy': -28,
  orbital: -20,
  'orbital-heavy': -19,
  explosion: -18,
  build: -20,
  upgrade: -20,
  changestrategy: -23,
  sell: -22,
  die: -24,
  'die-shell': -23,
  'die-large': -20,
  'die-boss': -15,
  incoming: -26,
  'incoming-boss': -16,
  escape: -13,
  click: -27,
  refuse: -21,
  wave: -17,
  clear: -19,
  victory: -16,
  defeat: -16,
};

export type SoundName = keyof typeof LOUDNESS;

export function soundFile(name: SoundName): string {
  return `sounds/${name}.wav`;
}
