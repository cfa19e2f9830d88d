import assert from 'node:assert/strict';
import { AllPairs } from '../support/all-pairs.ts';
import {
  COOLDOWN,
  crowdedScene,
  QUEUE_GAP,
  shotRules,
  shotsIn,
  stepScene,
  traitsScene,
} from '../support/crowded-scene.ts';
import { inTurns, msEach } from './timing.ts';

/** Long enough to hold every tower's shots and several sorts of the creeps, which single ticks would hide from a median. */
const TICKS_A_ROUND = 2 * COOLDOWN;

const perTick = (step: () => unknown) => () => msEach(TICKS_A_ROUND, step);

function sceneTick(options: Parameters<typeof crowdedScene>[0]) {
  const game = crowdedScene(options);
  return perTick(() => stepScene(game));
}

export async function benchRules() {
  const game = crowdedScene();
  const reference = new AllPairs(game);
  const withTraits = traitsScene();
  const [ours, theirs, traitEvents] = [[], [], []];
  const ms = await inTurns(
    {
      allPairs: perTick(() => theirs.push(reference.step())),
      scene: perTick(() => ours.push(stepScene(game))),
      traits: perTick(() => traitEvents.push(stepScene(withTraits))),
      scene100k: sceneTick({ creeps: 100_000 }),
      queueing: sceneTick({ queueGap: QUEUE_GAP }),
      queueing100k: sceneTick({ queueGap: QUEUE_GAP, creeps: 100_000 }),
      noTowers: sceneTick({ towers: 0 }),
      classicTowers: sceneTick({ rules: shotRules() }),
    },
    { warmUp: 8, rounds: 25 },
  );
  assert.deepEqual(ours.map(shotsIn), theirs, 'The engine and the reference fired different shots.');
  const seen = traitEvents.flat();
  assert.ok(seen.some(({ type }) => type === 'effect') && seen.some(({ path }) => path?.length === 3));
  assert.ok(withTraits.boards[0].boosted.size > 0 && withTraits.boards[0].creeps.crowds.every(({ size }) => size > 0));
  assert.ok(shotsIn(seen).length >= 0.99 * theirs.flat().length, 'The scene with traits fired fewer shots.');
  return {
    traitsCost: ms.traits / ms.scene,
    vsAllPairs: ms.allPairs / ms.scene,
    growth: Math.max(ms.scene100k / ms.scene, ms.queueing100k / ms.queueing),
    shotsCompared: theirs.flat().length,
    msPerTick: ms,
  };
}
