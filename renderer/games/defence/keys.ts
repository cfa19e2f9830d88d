import type { Rules } from '../../../core/games/defence/rules/rules.ts';
import { COMMON_KEYS, numberedBindings, type KeyGroup } from '../../ui/bindings.ts';

/** How many of each have a key. A longer list is shown in pages of this size, and the keys go with the page. */
export const KEY_COUNTS = { towers: 10, upgrades: 3, spells: 4, creeps: 16 };

/** Which set of hotkeys a game uses. */
export function keysOf({ placement }: Rules): 'classic' | 'grid' {
  return placement === 'grid' ? 'grid' : 'classic';
}

const SHARED = {
  title: 'Tower defence',
  parent: COMMON_KEYS,
  bindings: {
    startWave: { label: 'Start the wave', key: 'Space' },
    chat: { label: 'Chat, in a network game', key: 'Slash' },
    undo: { label: 'Undo', key: 'Backspace' },
    zoomIn: { label: 'Zoom in', key: 'Equal' },
    zoomOut: { label: 'Zoom out', key: 'Minus' },
    shopPage: { label: 'More towers', key: 'BracketRight' },
    spellPage: { label: 'More spells', key: 'Backslash' },
    creepPage: { label: 'More creeps', key: 'Backquote' },
  },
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
    ...numberedBindings('classicBuild', 'Build tower', '1234567890'),
    ...numberedBindings('classicUpgrade', 'Buy upgrade', 'QWE'),
    classicAim: { label: 'Next targeting choice', key: 'KeyR' },
    classicSell: { label: 'Sell', key: 'KeyX' },
    ...numberedBindings('classicSpell', 'Spell', 'ASDF'),
  },
} satisfies KeyGroup;

const GRID = {
  title: 'Grid games',
  parent: SHARED,
  bindings: {
    ...numberedBindings('gridBuild', 'Build tower', 'GHJBNMKL'),
    gridBuild9: { label: 'Build tower 9', key: 'Comma' },
    gridBuild10: { label: 'Build tower 10', key: 'Period' },
    gridUpgrade1: { label: 'Upgrade', key: 'KeyU' },
    gridUpgrade2: { label: 'Second upgrade', key: 'KeyY' },
    gridUpgrade3: { label: 'Third upgrade', key: 'KeyO' },
    gridSell: { label: 'Sell', key: 'KeyI' },
    ...numberedBindings('gridAim', 'Strategy', '56789'),
    gridLock: { label: 'Lock on', key: 'Digit0' },
    ...numberedBindings('send', 'Send creep', '1234QWERASDFZXCV'),
    gridSpell1: { label: 'Spell 1', key: 'F1' },
    gridSpell2: { label: 'Spell 2', key: 'F2' },
    gridSpell3: { label: 'Spell 3', key: 'F3' },
    gridSpell4: { label: 'Spell 4', key: 'F4' },
  },
} satisfies KeyGroup;

export const KEY_GROUPS = [SHARED, CLASSIC, GRID];

type Numbered = `${'classic' | 'grid'}${'Build' | 'Upgrade' | 'Spell'}` | 'gridAim' | 'send';

declare module '../../ui/bindings.ts' {
  interface ActionIds {
    defence: keyof (typeof SHARED.bindings & typeof CLASSIC.bindings & typeof GRID.bindings) | `${Numbered}${number}`;
  }
}
