import { expect, test } from 'vitest';
import { BINDINGS } from './bindings.ts';
import { ACTIONS, conflictsOf, keyRefusal } from './key-conflicts.ts';

const usualKey = (id) => BINDINGS[id].key;

test('the keys that the game comes with are allowed, and clash with nothing', () => {
  expect(ACTIONS.flatMap((action) => keyRefusal(action.key) ?? conflictsOf(action, usualKey))).toEqual([]);
});

test.each([
  ['classicSell', 'ArrowLeft', ['Move the cursor']],
  ['send1', 'ShiftRight', ['Several at once']],
  ['runesHint', 'Numpad7', ['Move on the board']],
  ['runesHint', 'Numpad8', []],
  ['pause', 'ArrowUp', ['Move the cursor', 'Move on the board', 'Accelerate up']],
  ['hordeUp', 'ArrowUp', []],
  ['hordeUp', 'NumpadEnter', ['Choose a powerup']],
  ['pilotFire', 'Enter', []],
])('%s on %s clashes with %j', (id, key, conflicts) => {
  const keyFor = (other) => (other === id ? key : usualKey(other));
  expect(conflictsOf({ ...BINDINGS[id], id }, keyFor)).toEqual(conflicts);
});
