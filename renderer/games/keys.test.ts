import { expect, test } from 'vitest';
import { ACTIONS, registerKeys } from '../ui/bindings.ts';
import { conflictsOf, keyRefusal } from '../ui/key-conflicts.ts';

// The list of games imports Phaser, which needs a browser.
for (const { KEY_GROUPS } of Object.values(import.meta.glob('./*/keys.ts', { eager: true }))) registerKeys(KEY_GROUPS);

const usualKey = (id) => ACTIONS.get(id).key;

test('the keys that the game comes with are allowed, and clash with nothing', () => {
  expect([...ACTIONS.values()].flatMap((action) => keyRefusal(action.key) ?? conflictsOf(action, usualKey))).toEqual(
    [],
  );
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
  expect(conflictsOf(ACTIONS.get(id), keyFor).toSorted()).toEqual(conflicts.toSorted());
});
