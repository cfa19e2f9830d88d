/** Two actions may share a key unless some game has both. */
export type KeyGroup = 'Every game' | 'Classic' | 'Grid games' | 'Runes' | 'Horde' | 'Pilot' | 'Tower defence';

export interface Binding {
  label: string;
  group: KeyGroup;
  /** A `KeyboardEvent.code`. */
  key: string;
}

function series<const Prefix extends string>(
  prefix: Prefix,
  label: string,
  group: KeyGroup,
  keys: string[],
): Record<`${Prefix}${number}`, Binding> {
  const entries = keys.map((key, index) => [`${prefix}${index + 1}`, { label: `${label} ${index + 1}`, group, key }]);
  return Object.fromEntries(entries) as Record<`${Prefix}${number}`, Binding>;
}

const codes = (keys: string): string[] => keys.split('').map((key) => (/\d/.test(key) ? `Digit${key}` : `Key${key}`));

const TABLE = {
  pause: { label: 'Pause', group: 'Every game', key: 'KeyP' },
  speed: { label: 'Change speed', group: 'Every game', key: 'KeyT' },
  startWave: { label: 'Start the wave', group: 'Tower defence', key: 'Space' },

  ...series('classicBuild', 'Build tower', 'Classic', codes('12345')),
  ...series('classicUpgrade', 'Buy upgrade', 'Classic', codes('QWE')),
  classicAim: { label: 'Next targeting choice', group: 'Classic', key: 'KeyR' },
  classicSell: { label: 'Sell', group: 'Classic', key: 'KeyX' },

  ...series('gridBuild', 'Build tower', 'Grid games', codes('GHJBNM')),
  gridUpgrade1: { label: 'Upgrade', group: 'Grid games', key: 'KeyU' },
  gridSell: { label: 'Sell', group: 'Grid games', key: 'KeyI' },
  ...series('gridAim', 'Strategy', 'Grid games', codes('56789')),
  gridLock: { label: 'Lock on', group: 'Grid games', key: 'Digit0' },
  ...series('send', 'Send creep', 'Grid games', codes('1234QWERASDFZXCV')),

  ...series('runesSkill', 'Skill of slot', 'Runes', codes('123456')),
  runesHint: { label: 'Hint', group: 'Runes', key: 'KeyH' },
  runesEndTurn: { label: 'End the turn', group: 'Runes', key: 'KeyE' },

  hordeUp: { label: 'Move up', group: 'Horde', key: 'KeyW' },
  hordeLeft: { label: 'Move left', group: 'Horde', key: 'KeyA' },
  hordeDown: { label: 'Move down', group: 'Horde', key: 'KeyS' },
  hordeRight: { label: 'Move right', group: 'Horde', key: 'KeyD' },
  pilotUp: { label: 'Accelerate up', group: 'Pilot', key: 'ArrowUp' },
  pilotLeft: { label: 'Accelerate left', group: 'Pilot', key: 'ArrowLeft' },
  pilotDown: { label: 'Accelerate down', group: 'Pilot', key: 'ArrowDown' },
  pilotRight: { label: 'Accelerate right', group: 'Pilot', key: 'ArrowRight' },
  pilotFire: { label: 'Fire', group: 'Pilot', key: 'Space' },
  pilotStabilise: { label: 'Stabilise', group: 'Pilot', key: 'KeyS' },
} satisfies Record<string, Binding>;

type Series = 'classicBuild' | 'classicUpgrade' | 'gridBuild' | 'gridUpgrade' | 'gridAim' | 'send' | 'runesSkill';
export type ActionId = keyof typeof TABLE | `${Series}${number}`;

/** Every action that has a hotkey, with the key it comes with. */
export const BINDINGS: Partial<Record<ActionId, Binding>> = TABLE;
