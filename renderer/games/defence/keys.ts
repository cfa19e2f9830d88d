import { COMMON_KEYS, numberedBindings, type KeyGroup } from '../../ui/bindings.ts';

const SHARED = {
  title: 'Tower defence',
  parent: COMMON_KEYS,
  bindings: { startWave: { label: 'Start the wave', key: 'Space' } },
  fixedKeys: [
    { label: 'Move the cursor', keys: /^Arrow/ },
    { label: 'Build or select', keys: /^Enter$/ },
    { label: 'Several at once', keys: /^Shift/ },
  ],
} satisfies KeyGroup;

const CLASSIC = {
  title: 'Classic',
  parent: SHARED,
  bindings: {
    ...numberedBindings('classicBuild', 'Build tower', '12345'),
    ...numberedBindings('classicUpgrade', 'Buy upgrade', 'QWE'),
    classicAim: { label: 'Next targeting choice', key: 'KeyR' },
    classicSell: { label: 'Sell', key: 'KeyX' },
  },
} satisfies KeyGroup;

const GRID = {
  title: 'Grid games',
  parent: SHARED,
  bindings: {
    ...numberedBindings('gridBuild', 'Build tower', 'GHJBNM'),
    gridUpgrade1: { label: 'Upgrade', key: 'KeyU' },
    gridSell: { label: 'Sell', key: 'KeyI' },
    ...numberedBindings('gridAim', 'Strategy', '56789'),
    gridLock: { label: 'Lock on', key: 'Digit0' },
    ...numberedBindings('send', 'Send creep', '1234QWERASDFZXCV'),
  },
} satisfies KeyGroup;

export const KEY_GROUPS = [SHARED, CLASSIC, GRID];

type Numbered = `${'classic' | 'grid'}${'Build' | 'Upgrade'}` | 'gridAim' | 'send';

declare module '../../ui/bindings.ts' {
  interface ActionIds {
    defence: keyof (typeof SHARED.bindings & typeof CLASSIC.bindings & typeof GRID.bindings) | `${Numbered}${number}`;
  }
}
