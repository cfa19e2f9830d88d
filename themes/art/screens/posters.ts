/** A picture for the set-up screen of each mode. What matters is in the middle band, since the rest may be cropped. */
import { at, box, downward, fill, glow, inked, oval, picture, repeat, star, stroke, use } from './brush.ts';
import { cannon, COIL, FLAG, FLAGS, fort, outwork } from './fort.ts';
import { cloud, dice, hill, mountain, plant, rays, treeline } from './nature.ts';
import { blast, lightning, PAINTS } from './valley.ts';

const SIZE = 640;

function poster(skyColours: string[], ...parts: string[]): string {
  const sky = downward('sky', ...skyColours) + fill('url(#sky)', box(0, 0, SIZE, 440));
  return picture(SIZE, SIZE, PAINTS, glow('sun', '#fff8d8'), sky, ...parts);
}

function sun(x: number, y: number): string {
  return rays(x, y, 16, '#fff8d8', 0.14) + fill('url(#sun)', oval(x, y, 220)) + fill('#fffdf0', oval(x, y, 34));
}

function road(path: string, edge = '#a86e3c', bed = '#f0cc84'): string {
  return stroke(edge, 74, path) + stroke(bed, 62, path);
}

function classic(): string {
  return poster(
    ['#2a74dc', '#7fd0f5', '#fff0b8'],
    sun(420, 250),
    at(110, 130, 0.6, cloud('west', '#fff', '#d9d6f5')) + at(580, 90, 0.45, cloud('east', '#fff', '#d9d6f5')),
    mountain(560, 200, 420, '#a79fe0') + mountain(290, 240, 420, '#b7aae6'),
    treeline('#4f9f84', -20, 660, 34, (x) => 396 + 8 * Math.sin(x / 60)),
    downward('grass', '#b4e05a', '#3f9a3c') + hill('url(#grass)', 'M-20 410Q200 380 400 410T660 400', SIZE),
    road('M700 446Q460 440 400 490T-40 590'),
    plant('pine', [30, 430, 1.3]) + plant('daisy', [330, 610, 1.6], [420, 580, 1.3], [60, 500, 1.3]),
    at(170, 470, -1.65, outwork(cannon(-14))),
    blast(316, 282, 0.75) + stroke('#fff6d0', 9, 'M350 296Q420 330 466 392', 0.75),
    at(610, 452, -0.8, use('ant')) +
      at(530, 462, -0.9, use('mite')) +
      blast(474, 420, 0.9) +
      at(420, 514, -1.25, use('ladybird')),
    at(560, 280, -0.8, use('wasp')),
    plant('bush', [580, 650, 2.2]),
  );
}

function survivor(): string {
  const between = dice(2);
  return poster(
    ['#141c5c', '#3a4aa8', '#c58ad0'],
    fill('url(#aura)', oval(320, 200, 330), 0.3) +
      fill('#fff8e0', oval(540, 130, 40)) +
      fill('#d9d2e8', oval(528, 120, 8) + oval(552, 144, 11)),
    mountain(70, 210, 440, '#7a7cc8') + mountain(590, 230, 440, '#7a7cc8'),
    treeline('#3a4a90', -20, 660, 36, () => 424),
    downward('snow', '#ffffff', '#9db4e8') + fill('url(#snow)', 'M-20 450Q320 360 660 450V640H-20Z'),
    at(320, 424, 0.66, fort() + FLAGS),
    at(130, 462, 0.7, use('grub')) +
      at(520, 462, -0.7, use('ant')) +
      at(410, 490, -0.8, use('mite')) +
      at(230, 496, 0.8, use('ant')),
    at(70, 540, 1.3, use('ladybird')) + at(540, 600, -1.8, use('king')) + at(270, 604, 1.3, use('mite')),
    at(70, 270, 0.7, use('wasp')) + at(580, 290, -0.6, use('wasp')),
    fill(
      '#fff',
      repeat(90, () => oval(between(0, SIZE), between(0, SIZE), between(1, 3.4))),
      0.8,
    ),
  );
}

function wars(): string {
  const rival = fort().replaceAll('url(#slate)', 'url(#clay)').replaceAll('#1c3580', '#6a1420');
  const blueFlag = FLAG.replace('#e8402f', '#3f8cf0').replace('#9c1c22', '#1c3580');
  return poster(
    ['#5a2a8c', '#e8585a', '#ffd27a'],
    downward('clay', '#ff8a5a', '#b8242c'),
    sun(320, 300),
    at(120, 130, 0.55, cloud('west', '#ffc8b0', '#c8608c')) + at(540, 90, 0.5, cloud('east', '#ffc8b0', '#c8608c')),
    mountain(200, 290, 420, '#c0709c') + mountain(450, 280, 420, '#c0709c'),
    downward('grass', '#c8d050', '#4a8a38') + hill('url(#grass)', 'M-20 370Q140 350 320 420Q500 350 660 370', SIZE),
    road('M100 416Q120 470 320 470T540 416'),
    at(
      96,
      396,
      0.46,
      fort().replaceAll('#d2302c', '#2f6bd0').replaceAll('#8f1a22', '#1c3580') + FLAGS.replaceAll(FLAG, blueFlag),
    ),
    at(544, 396, -0.46, rival + FLAGS),
    at(130, 456, 0.7, use('ant')) + at(510, 456, -0.7, use('grub')),
    blast(320, 420, 1),
    at(236, 490, 1.25, use('ladybird')) + at(404, 490, -1.25, use('mite')),
    at(250, 250, 0.7, use('wasp')) + at(396, 220, -0.7, use('wasp')),
    plant('rock', [330, 600, 1.4]) + plant('bush', [50, 640, 2.2], [590, 650, 2.4]),
  );
}

function sandbox(): string {
  const cactus =
    inked(
      '#4aa84a',
      'M-11 0V-44H-24Q-36-44-36-58V-78Q-28-90-20-78V-60H-11V-102Q0-120 11-102V-46H20V-62Q28-74 36-62V-44Q36-30 24-30H11V0Z',
      5,
      '#17402c',
    ) + stroke('#a8e070', 3, 'M-4-8V-100');
  const target =
    inked('#8a5228', 'M-30 0-8-90H8L30 0H18L0-66-18 0Z') +
    repeat(4, (ring) => inked(ring % 2 ? '#e0382c' : '#fff6e0', oval(0, -96, 46 - ring * 12), ring ? 0 : 6));
  return poster(
    ['#2a9ad8', '#9ae4ec', '#fff0c0'],
    sun(330, 170),
    fill('#e89a6c', 'M-20 420 10 300H120L140 350H180L210 420ZM430 420 470 270H590L604 330H660V420Z'),
    fill('#b8605c', 'M80 300H120L140 350H180L210 420H100ZM550 270H590L604 330H660V420H570Z'),
    downward('sand', '#ffe29a', '#e0a050') + fill('url(#sand)', 'M-20 410Q160 370 340 404T660 390V640H-20Z'),
    stroke('#c98a44', 4, 'M40 560q60-16 120 0M420 590q70-18 140 0M260 530q40-10 80 0M250 430q40-10 80 0', 0.6),
    at(600, 430, 1.1, cactus) + at(390, 430, 0.9, target),
    at(140, 490, 1.35, outwork(COIL)),
    at(490, 520, -1.6, use('grub')),
    lightning('M160 236 236 262 222 296 306 290 296 330 388 342'),
    fill('#fff', star(390, 343, 30, 7, 6)),
    plant('rock', [330, 610, 1.3], [600, 620, 1.8]),
  );
}

export function posters(): [string, string][] {
  return Object.entries({ classic, survivor, wars, sandbox }).map(([name, paint]) => [`poster-${name}.svg`, paint()]);
}
