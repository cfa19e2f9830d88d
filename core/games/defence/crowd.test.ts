import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AllPairs } from '../../../tests/support/all-pairs.ts';
import {
  beamRules,
  crowdedScene,
  freshCreep,
  shotRules,
  shotsIn,
  stepScene,
} from '../../../tests/support/crowded-scene.ts';
import { rosterGame } from '../../../tests/support/defence.ts';
import { stateHash } from '../../play/result.ts';
import { withInitialValues } from './creep-fields.ts';
import { Crowd } from './crowd.ts';
import { Defence } from './defence.ts';
import { rowsOn } from './nearby.ts';

const {
  routes: [route],
  rules,
} = rosterGame().board;
/** Few enough places that creeps are often level. */
const place = fc.integer({ min: 0, max: 40 }).map((step) => (step * route.end) / 50);
const happening = fc.oneof(
  fc.record({ add: fc.array(place, { maxLength: 100, size: 'max' }) }),
  fc.record({ kill: fc.integer({ min: 1, max: 9 }) }),
  fc.record({ move: fc.array(fc.integer({ min: 0, max: 700 }), { minLength: 1, maxLength: 7 }) }),
  fc.record({ overtake: fc.nat() }),
  fc.record({ sort: fc.constant(true) }),
);

test('whatever happens to a crowd, it finds the creeps of a stretch, in order, as a plain list does', () => {
  const story = fc.array(fc.tuple(happening, place, place), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(story, (steps) => {
      const crowd = new Crowd(route, () => 0);
      const places = new Map<number, number>();
      const creeps = new Map();
      let nextId = 1;
      const move = (paceOf: (id: number) => number) => {
        for (const [id, progress] of places) {
          places.set(id, Math.min(route.end, progress + paceOf(id)));
          crowd.columns.progress[creeps.get(id).row] = places.get(id);
        }
        crowd.noteMove(Math.max(0, ...[...places.keys()].map(paceOf)));
      };
      const plainly = (from: number, to: number) =>
        [...places].filter(([, at]) => at >= from && at <= to).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
      const listed = (found) => found.map(({ id, progress }) => [id, progress]);

      for (const [step, ...ends] of steps) {
        for (const progress of step.add ?? []) {
          creeps.set(nextId, crowd.add(withInitialValues({ ...freshCreep(rules, nextId, 0), progress })));
          places.set(nextId++, progress);
        }
        for (const id of places.keys()) {
          if (id % 10 !== step.kill) continue;
          crowd.remove(creeps.get(id));
          places.delete(id);
        }
        if (step.move) move((id) => step.move[id % step.move.length]);
        if (step.overtake) move((id) => (id === step.overtake % nextId ? 900 : 0));
        if (step.sort) crowd.sort();
        const [from, to] = ends.sort((a, b) => a - b);
        expect(listed(crowd.inOrder(rowsOn(crowd, [{ from, to }])))).toEqual(plainly(from, to));
      }
      expect(listed(crowd.all())).toEqual(plainly(0, route.end));
    }),
  );
});

const idsOf = (creeps) => creeps.map(({ id }) => id).join();
const scenes = fc.record({
  seed: fc.nat(),
  creeps: fc.oneof(fc.integer({ min: 0, max: 40 }), fc.integer({ min: 0, max: 600 })),
  towers: fc.integer({ min: 5, max: 25 }),
});

test('towers of every strategy fire the shots that they would by looking at every creep', () => {
  let compared = 0;
  fc.assert(
    fc.property(scenes, (scene) => {
      const game = crowdedScene(scene);
      const reference = new AllPairs(game);
      for (let tick = 0; tick < 80; tick++) {
        const shots = reference.step();
        expect(shotsIn(stepScene(game))).toEqual(shots);
        compared += shots.length;
      }
    }),
    { numRuns: 20 },
  );
  expect(compared).toBeGreaterThan(500);
});

test('when the crowd was last sorted changes nothing, so a save may be made at any tick', () => {
  const variants = fc.record({
    rules: fc.constantFrom(beamRules, shotRules, () => rules).map((make) => make()),
    queueGap: fc.constantFrom(null, 0, 0.1),
  });
  fc.assert(
    fc.property(scenes, variants, (scene, variant) => {
      const game = crowdedScene({ ...scene, ...variant });
      // Weak enough for many to die, and leave their rows behind.
      for (const creep of game.boards[0].creeps.all()) creep.health = 1 + (creep.id % 50);
      const sorted = new Defence(game.setup, game.snapshot());
      for (let tick = 0; tick < 100; tick++) {
        const inRows = sorted.boards[0].creeps.all();
        expect(idsOf(inRows)).toEqual(idsOf(inRows.toSorted((a, b) => b.progress - a.progress || a.id - b.id)));
        expect(shotsIn(stepScene(game))).toEqual(shotsIn(stepScene(sorted)));
      }
      expect(stateHash(game)).toBe(stateHash(sorted));
    }),
    { numRuns: 20 },
  );
});
