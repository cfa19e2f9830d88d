import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crowdedScene } from '../../../tests/support/crowded-scene.ts';
import { creepsNear, nearestCreep } from './nearby.ts';

test('the nearest creep is the one that measuring them all would find, in a crowd or among a few', () => {
  const scene = fc.record({ creeps: fc.constantFrom(5, 100, 2000), seed: fc.nat(), towers: fc.constant(0) });
  fc.assert(
    fc.property(scene, fc.constantFrom(0.05, 0.5, 3), (options, radius) => {
      const game = crowdedScene(options);
      game.step();
      const [board] = game.boards;
      const from = board.creeps.get(1 + (options.seed % options.creeps))?.position ?? { x: 5, y: 3.5 };
      const isFree = (creep) => creep.id % 3 > 0 && creep.squaredDistanceTo(from) > 0;
      const [expected] = creepsNear(board, from, radius, 'both')
        .filter(isFree)
        .sort((a, b) => a.squaredDistanceTo(from) - b.squaredDistanceTo(from));
      expect(nearestCreep(board, from, radius, 'both', isFree)?.id).toBe(expected?.id);
    }),
    { numRuns: 40 },
  );
});
