import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loopFrame } from '../../core/formats/theme/playback.ts';
import { AnimationClip } from './animation-clip.ts';

test('a clip shows the frame that the theme format calls for, at any age', () => {
  const strips = fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(strips, fc.double({ min: 0, max: 1000, noNaN: true }), (ticks, age) => {
      expect(new AnimationClip(ticks, [...ticks.keys()]).at(age)).toBe(loopFrame(ticks, age));
    }),
  );
});
