import { expect, test } from 'vitest';
import { crowdedScene, shotRules, stepScene } from '../../../tests/support/crowded-scene.ts';
import { Defence } from './defence.ts';
import { copyStored } from './snapshot.ts';

test('playing on from a copy of a state, with shots in the air, leaves the state as it was', () => {
  const game = crowdedScene({ creeps: 200, towers: 40, rules: shotRules() });
  for (let tick = 0; tick < 20; tick++) stepScene(game);
  const state = game.snapshot();
  const before = structuredClone(state);
  const copy = new Defence(game.setup, copyStored(state));
  for (let tick = 0; tick < 20; tick++) [game, copy].forEach(stepScene);
  expect(state.boards[0].shots.length).toBeGreaterThan(0);
  expect(state).toEqual(before);
  expect(copy.snapshot()).toEqual(game.snapshot());
});
