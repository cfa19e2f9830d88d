import { COMMON_KEYS, numberedBindings, type KeyGroup } from '../../ui/bindings.ts';

const KEYS = {
  title: 'Runes',
  parent: COMMON_KEYS,
  bindings: {
    ...numberedBindings('runesSkill', 'Skill of slot', '123456'),
    runesHint: { label: 'Hint', key: 'KeyH' },
    runesEndTurn: { label: 'End the turn', key: 'KeyE' },
  },
  fixedKeys: [
    { label: 'Move on the board', keys: /^(Arrow|Numpad[1379]$)/ },
    { label: 'Pick up a stone', keys: /^Enter$/ },
    { label: 'Read a skill', keys: /^Shift/ },
  ],
} satisfies KeyGroup;

export const KEY_GROUPS = [KEYS];

declare module '../../ui/bindings.ts' {
  interface ActionIds {
    runes: keyof typeof KEYS.bindings | `runesSkill${number}`;
  }
}
