/** The spells, whose pictures are their icons. */
import { at, solid } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { ellipse, group, placed, regular } from '../../vector/shapes.ts';
import { snowflake } from './frost.ts';
import { crystal, flame, part, sparkle, stroke } from './kit.ts';
import { pens, strokes, type Look } from './look.ts';
import { BASALT, BLUE, GOLD, ICE, ORANGE } from './palette.ts';

/** A burning rock at the origin, which flies to the right. */
export function meteor(beat = 0): string {
  const craters = flat(BASALT[2], ellipse(-6, -7, 4, 3.4), ellipse(7, 8, 3, 2.6));
  const cracks =
    stroke(ORANGE[1], 2.6, 'M18,-6L7,-3L2,4L-8,6L-12,15M7,-3L4,-17') + stroke(GOLD[0], 1, 'M18,-6L7,-3L2,4L-8,6');
  return (
    placed(25, 0, -90, group('transform="scale(1 1.4)"', flame(0, 0, 1.6, beat))) +
    part(BASALT, 'M-18,-5L-9,-16L6,-18L17,-8L18,7L8,18L-8,17L-17,8Z', 4, craters, cracks)
  );
}

function deepFreeze(): string {
  const spikes = [0, 60, 120, 180, 240, 300].map((degrees) => placed(0, 0, degrees + 30, crystal(ICE, 10, 47)));
  return spikes.join('') + solid(BLUE, regular(6, 36, 30), 5) + at(0, 0, 1, snowflake(30, 5)) + sparkle(-17, -22, 8);
}

export const SPELLS: Look[] = [
  {
    id: 'meteor',
    name: 'Meteor',
    extends: 'TOWER43',
    motion: 'icon',
    draw: () => placed(-11, 12, 135, at(0, 0, 1.2, meteor())),
    strokes: { ...strokes(ORANGE), ...pens('splash', ORANGE, 'wobble', 1.4, '1.5:1') },
    projectile: 'meteor',
    sound: 'fire',
  },
  {
    id: 'deep-freeze',
    name: 'Deep Freeze',
    extends: 'TOWER23',
    motion: 'icon',
    draw: deepFreeze,
    strokes: { ...strokes(ICE), ...pens('splash', ICE, 'zigzag', 1, '1:5') },
  },
];
