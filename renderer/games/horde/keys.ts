import { COMMON_KEYS, type KeyGroup, type SteeringActions } from '../../ui/bindings.ts';

const KEYS = {
  title: 'Horde',
  parent: COMMON_KEYS,
  bindings: {
    hordeUp: { label: 'Move up', key: 'KeyW' },
    hordeLeft: { label: 'Move left', key: 'KeyA' },
    hordeDown: { label: 'Move down', key: 'KeyS' },
    hordeRight: { label: 'Move right', key: 'KeyD' },
  },
  fixedKeys: [{ label: 'Choose a powerup', keys: /^(Numpad)?Enter$/ }],
} satisfies KeyGroup;

export const KEY_GROUPS = [KEYS];

export const STEERING: SteeringActions = { Up: 'hordeUp', Left: 'hordeLeft', Down: 'hordeDown', Right: 'hordeRight' };

declare module '../../ui/bindings.ts' {
  interface ActionIds {
    horde: keyof typeof KEYS.bindings;
  }
}
