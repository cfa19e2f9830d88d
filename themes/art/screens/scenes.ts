/** The valley under each light that the screens show it in. */
import { at, box, downward, fill, glow, oval, picture, repeat, star, use } from './brush.ts';
import { BUG_STAMPS } from './bugs.ts';
import { FLAG, FLAGS, fort } from './fort.ts';
import { cloud, dice, hill, plant, rays, relit } from './nature.ts';
import { battle, crag, distance, foreground, GATE, HEIGHT, LAND_PAINTS, meadow, PAINTS, sky, WIDTH } from './valley.ts';

/** Its flags and fliers are pictures of their own, which the title screen moves. */
export function title(): string {
  return picture(
    WIDTH,
    HEIGHT,
    PAINTS,
    sky(),
    distance(),
    crag(),
    meadow(),
    at(...GATE, 1, fort()),
    battle(),
    foreground(),
  );
}

/** Behind the pages. It is dark enough everywhere for small text to stand on it. */
export function night(): string {
  const between = dice(3);
  const dimmed = fort().replaceAll('rgb(255 217 102)', 'rgb(140 98 44)');
  const land = LAND_PAINTS + distance() + crag() + meadow() + at(...GATE, 1, dimmed + FLAGS) + foreground();
  return picture(
    WIDTH,
    HEIGHT,
    downward('dusk', '#111a44', '#22306e', '#4a3a7c'),
    glow('firefly', '#d8ff8a'),
    fill('url(#dusk)', box(0, 0, WIDTH, 700)),
    fill(
      '#dfe6ff',
      repeat(90, () => star(between(0, WIDTH), between(0, 480), between(2, 5), 1, 4)),
      0.6,
    ),
    relit(land, (red, green, blue) => [6 + red * 0.21, 12 + green * 0.26, 34 + blue * 0.3 + green * 0.07]),
    repeat(26, () => fill('url(#firefly)', oval(between(0, WIDTH), between(780, 1060), between(4, 8)), 0.7)),
  );
}

const STRIP = { width: 1200, height: 480 };

/** A closer view of the valley, with `subject` on its hill. The middle is left free for a medal. */
function strip(subject: string): string {
  return [
    at(-120, -90, 0.7, distance()),
    downward('knoll', '#b4e05a', '#4aa63c'),
    hill('url(#knoll)', 'M-20 400Q200 370 460 410T900 362Q1060 340 1220 372', STRIP.height),
    plant('pine', [1168, 392, 1.2], [36, 420, 1.5], [110, 408, 1]),
    subject,
    plant('bush', [1130, 490, 1.5], [30, 500, 1.5]),
    plant('daisy', [980, 440, 1.4], [1030, 420, 1.1], [880, 456, 1.5], [200, 466, 1.4]),
  ].join('');
}

function daylight(): string {
  return [
    downward('morning', '#2a7be0', '#7fd0f5', '#fff0b8'),
    glow('sun', '#fff8d8'),
    fill('url(#morning)', box(0, 0, STRIP.width, 400)),
    rays(600, 210, 20, '#fff8d8', 0.22),
    fill('url(#sun)', oval(600, 210, 380)),
    at(150, 170, 0.7, cloud('west', '#fff', '#d9d6f5')),
    at(1130, 130, 0.6, cloud('east', '#fff', '#d9d6f5')),
  ].join('');
}

export function victory(): string {
  const between = dice(5);
  const colours = ['#ffd23c', '#ff5a4a', '#ffffff', '#5cf0c8', '#ff8ad8'];
  const confetti = repeat(70, (index) =>
    at(
      between(0, STRIP.width),
      between(0, 330),
      between(0.6, 1.3),
      fill(colours[index % colours.length] ?? '', box(-6, -3, 12, 6)),
      between(0, 180),
    ),
  );
  const toppled =
    at(250, 338, 1.5, use('fallen'), 172) +
    fill('#ffe14a', star(156, 330, 13, 6) + star(130, 362, 10, 4.5) + star(188, 306, 9, 4));
  return picture(
    STRIP.width,
    STRIP.height,
    PAINTS,
    daylight(),
    strip(
      at(950, 388, 0.7, fort() + FLAGS) +
        fill('#12382c', oval(246, 432, 80, 10), 0.3) +
        toppled +
        at(110, 456, -0.7, use('ant')),
    ),
    confetti,
  );
}

export function defeat(): string {
  const between = dice(6);
  const smoke = repeat(22, (index) =>
    fill('#24122a', oval(950 - index * index * 0.9 + between(-36, 36), 210 - index * 10, 30 + index * 2.6), 0.4),
  );
  const embers = repeat(60, () =>
    fill('#ffb43c', oval(between(300, STRIP.width), between(0, 420), between(1, 3.2)), between(0.4, 0.9)),
  );
  const firelit = (part: string): string =>
    relit(part, (red, green, blue) => [22 + red * 0.46 + green * 0.12, 10 + green * 0.27, 26 + blue * 0.3]);
  const swarm = at(220, 440, 2.7, use('king')) + at(1040, 452, -1, use('mite')) + at(880, 440, 0.8, use('ladybird'));
  return picture(
    STRIP.width,
    STRIP.height,
    downward('blood', '#24143c', '#7a2044', '#f0682e', '#ffb44a'),
    fill('url(#blood)', box(0, 0, STRIP.width, 400)),
    rays(600, 330, 20, '#ff9a4a', 0.08),
    smoke,
    BUG_STAMPS,
    firelit(LAND_PAINTS + strip(at(950, 388, 0.7, fort(true)))),
    swarm,
    embers,
  );
}

export function flag(): string {
  return picture(76, 40, at(3, 7, 1, FLAG));
}

export function wasp(): string {
  return picture(120, 96, BUG_STAMPS, at(62, 60, 1, use('wasp')));
}
