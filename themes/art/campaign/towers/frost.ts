/** The Frost Shrine: ice on dark blue stone, so that it shows against snow. */
import { times } from '../../strip.ts';
import { at, haze, limb, solid } from '../../terrain/brush.ts';
import { flat, line } from '../../vector/paint.ts';
import { circle, path, placed, regular } from '../../vector/shapes.ts';
import { ball, both, crystal, drum, flare, glint, hoop, part, slab, sparkle, stoneDrum, stroke } from './kit.ts';
import { pens, strokes, type Beat, type Look } from './look.ts';
import { BLUE, GOLD, ICE, NAVY, SLATE, SNOW, STEEL } from './palette.ts';

export function snowflake(radius: number, width: number): string {
  const arm = `M0,0V${-radius}M${-radius * 0.24},${-radius * 0.8}L0,${-radius * 0.56}L${radius * 0.24},${-radius * 0.8}`;
  const arms = times(6, (index) => placed(0, 0, index * 60, path(arm)));
  const lines =
    line(NAVY[2], width + 3.6, ...arms) + line(ICE[1], width, ...arms) + line('#fff', width * 0.45, ...arms);
  return lines + solid(ICE, regular(6, radius * 0.27, 30), 2);
}

function gem(y: number, half: number, height: number, beat: Beat): string {
  const faces = [
    flat(ICE[0], path(`M0,${-height}L${-half},0L${-half * 0.25},3Z`)),
    flat(ICE[2], path(`M0,${height}L${half},0L0,${-height}L${half * 0.4},3Z`)),
    flat(BLUE[1], path(`M0,${height}L${half},0L${half * 0.4},3Z`)),
  ];
  const stone = part(ICE, `M0,${-height}L${half},0L0,${height}L${-half},0Z`, 0, ...faces);
  return at(0, y, 1, stone, beat ? flare(ICE, 0, 0, beat === 1 ? 24 : 13) : sparkle(-half * 0.4, -height * 0.3, 5));
}

/** Snow that lies on a round top, and hangs over its edge. */
function snowCap(y: number, radius: number): string {
  const drips = 'q1,9 5,5q2,10 6,3q4,4 7,1q3,10 6,0q4,3 6,-2q4,6 5,-2q5,1 5,-5';
  return at(0, y, radius / 20, part(SNOW, `M-20,0${drips}A20,7 0 0 0 -20,0Z`, 1.8));
}

const shard = (x: number, y: number, degrees: number, half: number, height: number): string =>
  placed(x, y, degrees, crystal(ICE, half, height));

function shrine(beat: Beat): string {
  const rune = stroke(ICE[1], 1.8, 'M-25,-2v14M-25,1l4,3l-4,3');
  return [
    drum(NAVY, 27, 34, 32, 2),
    both(() =>
      part(
        SLATE,
        'M-32,26L-33,-6L-25,-17L-18,-6L-17,26Q-25,30 -32,26Z',
        3,
        rune,
        flat(SNOW[1], path('M-36,-3l6,-3l4,2l4,-3l6,2V-20H-36Z')),
      ),
    ),
    stoneDrum(NAVY, 16, 30, 13, 2),
    snowCap(15, 15),
    gem(-16, 14, 25, beat),
  ].join('');
}

function temple(beat: Beat): string {
  const snow = part(SNOW, 'M-22,-28Q-8,-34 0,-43Q8,-34 22,-28q-4,6 -9,2q-5,7 -10,1q-6,6 -11,0q-8,4 -14,-3Z', 2);
  return [
    stoneDrum(NAVY, 25, 34, 36, 2),
    snowCap(24, 32),
    haze(ICE[1], 0.8, 0, 2, 26),
    both(() => slab(STEEL, -24, -18, 9, 44) + slab(GOLD, -24, 21, 12, 6) + shard(-35, 38, -16, 6, 24)),
    part(BLUE, 'M-41,-24Q-16,-24 0,-42Q16,-24 41,-24Q38,-14 28,-14H-28Q-38,-14 -41,-24Z', 3.5),
    snow,
    ball(GOLD, 0, -43, 3),
    gem(5, 14, 21, beat),
  ].join('');
}

function blizzard(beat: Beat): string {
  const gust = (data: string): string => limb(SNOW, 4, data);
  return [
    stoneDrum(NAVY, 27, 35, 28, 4),
    snowCap(26, 28),
    gust('M-40,12Q-44,2 -20,0M40,4Q46,-6 22,-6'),
    part(BLUE, 'M-7,26L-13,10H13L7,26Z'),
    solid(BLUE, circle(0, -13, 25), 5),
    placed(0, -13, beat * 20, snowflake(31, 5)),
    gust(
      ['M-40,12Q-30,24 6,21M40,4Q38,14 20,18', 'M-40,12Q-36,19 -22,21M40,4Q32,24 -6,22', 'M-40,12Q-20,28 24,18'][
        beat
      ] ?? '',
    ),
    ball(SNOW, -37, -26 + beat * 3, 3),
    ball(SNOW, 37, -30 + beat * 3, 3),
    beat === 1 ? flare(ICE, 0, -13, 26) : '',
  ].join('');
}

function lance(beat: Beat): string {
  const length = [70, 26, 52][beat] ?? 0;
  const blade = part(
    ICE,
    `M0,${-length}L12,${-length * 0.36}L6,0H-6L-12,${-length * 0.36}Z`,
    0,
    flat(ICE[2], path(`M0,${-length}V0H14V${-length}Z`)),
    glint(`M-2,${10 - length}L-8,${-length * 0.36}`, 2.6),
  );
  const guard = part(STEEL, 'M-19,-14Q-12,-3 0,-6Q12,-3 19,-14Q20,4 6,6L0,20L-6,6Q-20,4 -19,-14Z', 2.6);
  return [
    shard(-24, 26, -24, 8, 40),
    shard(27, 28, 30, 7, 30),
    stoneDrum(NAVY, 16, 35, 22, 6),
    hoop(STEEL, 18, 23),
    placed(
      -8,
      9,
      38,
      blade,
      guard,
      ball(BLUE, 0, 0, 4.5),
      beat === 1 ? flare(ICE, 0, -32, 24) : sparkle(0, 12 - length, 7),
    ),
    shard(-27, 43, -22, 6, 20),
    shard(22, 45, 14, 5, 16),
  ].join('');
}

const beam = (width: number): Look['strokes'] => strokes(ICE, 'wobble', width, '1.2:1');

export const FROST: Look[] = [
  { id: 'frost', name: 'Frost Shrine', extends: 'TOWER2', draw: shrine, strokes: beam(0.7) },
  { id: 'frost-2', name: 'Frost Temple', extends: 'TOWER2', draw: temple, strokes: beam(1) },
  {
    id: 'blizzard',
    name: 'Blizzard',
    extends: 'TOWER23',
    draw: blizzard,
    strokes: { ...beam(1), ...pens('splash', ICE, 'dashed', 1, '3:3') },
  },
  { id: 'ice-lance', name: 'Ice Lance', extends: 'TOWER22', draw: lance, strokes: strokes(ICE), projectile: 'shard' },
];
