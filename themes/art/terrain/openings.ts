/** Where creeps come out of the ground, and go into it. */
import { times } from '../strip.ts';
import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, ellipse, path, placed, polar, polygon } from '../vector/shapes.ts';
import { at, dice, haze, inkOf, inside, mix, ragged, rounded, solid, strewn, type Tones } from './brush.ts';
import { BONE, rock } from './stones.ts';
import { crackLines, cracks } from './surfaces.ts';

const DARK = '#120a1c';

/** A glowing pit, ringed by rocks and tusks. It is open on every side, since a road may leave in any direction. */
export function lair(stone: Tones, [light, body, shade]: Tones, cap?: Tones): string {
  const roll = dice(4);
  const veins = cracks(roll, 72);
  const hole = ellipse(0, 4, 40, 32);
  const swirl = each([0, 72, 144, 216, 288], (turn) =>
    placed(
      0,
      0,
      turn,
      flat(body, path('M0,0Q16,-16 36,6Q20,-8 0,0Z')),
      flat(light, path('M0,0Q12,-11 25,-3Q12,-7 0,0Z')),
    ),
  );
  const depths =
    haze(shade, 1, 0, 9, 50, 40) +
    at(0, 9, 1, `<g transform="scale(1 .76)">${swirl}</g>`) +
    haze(light, 1, 0, 9, 15, 12);
  const ring = (angles: number[], half: number, height: number): string =>
    each(angles, (angle) => {
      const [x, y] = polar(1, angle);
      return at(x * 44, y * 35 + 10, 1, rock(roll, stone, half * roll(0.85, 1.15), height * roll(0.85, 1.15), cap));
    });
  const tusk = solid(BONE, path('M-44,-8Q-60,-42 -26,-62Q-42,-38 -31,-14Z'), 4);
  const sockets =
    flat(DARK, ellipse(-6, -2, 4.6, 4), ellipse(6, -2, 4.6, 4), path('M0,3l-2,4h4Z')) +
    flat(body, circle(-5.6, -1.6, 2.2), circle(5.6, -1.6, 2.2));
  const head =
    solid(
      BONE,
      path('M-14,-3Q-15,-17 0,-17Q15,-17 14,-3Q14,5 9,7L7,17L4,10L0,14L-4,10L-7,17L-9,7Q-14,5 -14,-3Z'),
      3.5,
    ) + sockets;
  return [
    haze(DARK, 0.75, 0, 8, 76, 66),
    at(0, 4, 1, crackLines(veins, DARK, 6), crackLines(veins, body, 2.6)),
    line(inkOf(stone), 10, hole) + flat(DARK, hole) + inside(hole, depths),
    ring([270, 240, 300], 17, 30),
    tusk + `<g transform="scale(-1 1)">${tusk}</g>`,
    ring([210, 330], 14, 22),
    ring([178, 2, 150, 30, 120, 60, 90], 9, 10),
    at(0, -42, 1.05, head),
    haze(body, 0.3, 0, 4, 60, 50),
  ].join('');
}

/** A stone arch before a mound, from above. The road comes from the left. */
export function tunnelMouth(stone: Tones, earth: Tones, growth: () => string): string {
  const roll = dice(9);
  const hill = path('M-8,-50Q40,-52 56,-22Q64,0 56,22Q40,52 -8,50Q14,0 -8,-50Z');
  const lumps = strewn(roll, 7, 30, 34, () => faded(0.4, flat(earth[0], rounded(ragged(roll, 7, 10, 8, 0.4)))));
  const dusk = times(7, (step) =>
    faded(
      0.13 + step * 0.07,
      flat(DARK, path(`M${-30 + step * 5},-36Q${-38 + step * 6},0 ${-30 + step * 5},36H10L26,0L10,-36Z`)),
    ),
  );
  const onArch = (degrees: number, radius: number): [number, number] => {
    const [x, y] = polar(radius, degrees);
    return [x * 0.72 - 12, y];
  };
  const voussoirs = each([-84, 84, -56, 56, -28, 28, 0], (middle) => {
    const outer = middle === 0 ? 58 : 53;
    const block = polygon([
      onArch(middle - 13, 34),
      onArch(middle - 13, outer),
      onArch(middle + 13, outer),
      onArch(middle + 13, 34),
    ]);
    return solid([stone[0], mix(stone[1], stone[0], roll(0, 0.5)), stone[2]], block, 3);
  });
  const posts = each([-43, 43], (y) => solid(stone, path(`M-28,${y - 10}h19v20h-19Z`), 3.5));
  const plants = each(
    [
      [40, -20],
      [44, 18],
    ] as const,
    ([x, y]) => at(x, y, 1, growth()),
  );
  return (
    haze(DARK, 0.55, 18, 0, 58, 70) +
    dusk.join('') +
    solid(earth, hill, 7, at(32, 0, 1, lumps)) +
    plants +
    voussoirs +
    posts
  );
}
