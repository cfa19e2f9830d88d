import { COMMON_KEYS, type KeyGroup, type SteeringActions } from '../../ui/bindings.ts';

const KEYS = {
  title: 'Pilot',
  parent: COMMON_KEYS,
  bindings: {
    pilotUp: { label: 'Accelerate up', key: 'ArrowUp' },
    pilotLeft: { label: 'Accelerate left', key: 'ArrowLeft' },
    pilotDown: { label: 'Accelerate down', key: 'ArrowDown' },
    pilotRight: { label: 'Accelerate right', key: 'ArrowRight' },
    pilotFire: { label: 'Fire', key: 'Space' },
    pilotStabilise: { label: 'Stabilise', key: 'KeyS' },
  },
} satisfies KeyGroup;

export const KEY_GROUPS = [KEYS];

export const STEERING: SteeringActions = { Up: 'pilotUp', Left: 'pilotLeft', Down: 'pilotDown', Right: 'pilotRight' };

declare module '../../ui/bindings.ts' {
  interface ActionIds {
    pilot: keyof typeof KEYS.bindings;
  }
}
