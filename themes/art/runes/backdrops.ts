/** The places of Runes. A battle shows the heights from -360 to 360, and its enemies stand at about 200. */
import { box, curve, facet, form, limb, oval, twinFacet, twinForm } from '../cel/outlines.ts';
import { clipped, halo, patch, posed } from '../cel/paint.ts';
import { billow, dice, motes, ridge, several, washed, WHOLE, type Dice } from '../cel/scenery.ts';
import { faded, flat, line } from '../vector/paint.ts';
import { each, group, paired, polar, polygon, regular } from '../vector/shapes.ts';

const FLOOR = { x: 0, y: 205, radiusX: 470, radiusY: 112 };

/** The round pavement that the enemies stand on. */
function dais(roll: Dice, [light, body, joint]: [string, string, string], inlay: string): string {
  const slabs = each(
    [
      [0, 0.3, 5],
      [0.32, 0.55, 11],
      [0.57, 0.79, 17],
      [0.81, 1, 24],
    ] as const,
    ([inner, outer, count]) =>
      several(count, (index) => {
        const angles = [0.03, 0.34, 0.66, 0.97].map((share) => ((index + share) * 360) / count + inner * 99);
        const slab = polygon([
          ...angles.map((angle) => polar(outer * FLOOR.radiusX * roll(0.99, 1), angle)),
          ...angles.toReversed().map((angle) => polar(inner * FLOOR.radiusX, angle)),
        ]);
        return flat(body, slab) + faded(roll(0, 0.8), flat(light, slab));
      }),
  );
  const rings = faded(0.7, line(inlay, 7, oval(0, 0, FLOOR.radiusX * 0.8).svg, oval(0, 0, FLOOR.radiusX * 0.31).svg));
  return (
    patch(joint, 1, oval(0, FLOOR.y + 9, FLOOR.radiusX + 5, FLOOR.radiusY + 11)) +
    group(`transform="translate(0 ${FLOOR.y}) scale(1 ${FLOOR.radiusY / FLOOR.radiusX})"`, slabs, rings)
  );
}

function pine(x: number, y: number, scale: number): string {
  return posed(x, y, 0, scale, twinFacet('0,-100 12,-70 6,-71 21,-42 12,-44 29,-12 4,-15 4,20').svg);
}

function peak(x: number, y: number, scale: number): string {
  const mountain = facet('0,0 30,38 48,44 96,122 120,134 220,300 -230,300 -130,150 -104,140 -56,56 -34,46');
  const snow = facet('0,-9 90,84 56,76 52,108 24,78 6,116 -14,80 -44,112 -46,78 -90,104');
  const shade = facet('0,0 -8,50 14,92 -6,150 30,210 10,300 230,300 230,0');
  return posed(
    x,
    y,
    0,
    scale,
    washed(0, 260, ['#6f7fc0', '#e3b5b0'], mountain.svg),
    clipped(mountain.svg, patch('#fff1e6', 0.92, snow), washed(0, 250, ['#39458f80', '#39458f00'], shade.svg)),
  );
}

function ruin(x: number, y: number, height: number, degrees: number): string {
  const shaft = facet(`-24,0 -22,${-height} -6,${-height - 14} 6,${-height + 4} 22,${-height - 4} 24,0`);
  const flutes = line(
    '#4d6470',
    2.5,
    ...[-12, 0, 12].map((at) => curve(`${at},0 ${at},-300`)),
    curve('-24,-60 24,-64'),
  );
  const ivy = flat('#3f8a4a', billow(dice(height), -12, -34, 14, 36, 9));
  return posed(
    x,
    y,
    degrees,
    1,
    patch('#b9bfae', 1, shaft),
    clipped(shaft.svg, patch('#617a82', 0.8, box(18, -150, 26, 400)), flutes),
    patch('#8b9a94', 1, box(0, 0, 66, 20)),
    ivy,
  );
}

function oak(roll: Dice): string {
  const wood = [
    limb('520,330 478,180 484,-40 450,-330', 120, 56),
    limb('470,-120 400,-230 330,-290 280,-370', 44, 6),
    limb('380,-250 320,-256 250,-310', 16, 3),
    limb('490,190 446,290 380,330', 56, 4),
  ];
  const leaves = each(
    [
      ['#0d3330', 0, 38],
      ['#17503a', -14, 28],
      ['#2f7a42', -30, 17],
      ['#5aa84e', -50, 10],
    ] as const,
    ([colour, lift, size]) =>
      flat(
        colour,
        billow(roll, 470, -330 + lift, 130, 96 + lift, size),
        billow(roll, 290, -380 + lift, 130, 66 + lift, size),
        billow(roll, 300, -480, 300, 50, size * 1.5),
      ),
  );
  const bark = line(
    '#2e221e',
    4,
    curve('452,220 448,100 456,-20'),
    curve('478,120 482,0 466,-150'),
    curve('446,-80 440,-160 400,-216'),
  );
  return (
    posed(-7, 0, 0, 1, patch('#b98a52', 1, ...wood)) +
    washed(-300, 330, ['#2c2a26', '#5a3f2c', '#2c2a26'], ...wood.map(({ svg }) => svg)) +
    bark +
    leaves
  );
}

function fern(x: number, y: number, scale: number, colour: string): string {
  const fronds = each([-70, -44, -18, 8, 34, 62], (degrees) =>
    posed(0, 0, degrees, 1, form('0,0! -9,-44 6,-96! 12,-44').svg),
  );
  return posed(x, y, 0, scale, flat(colour, fronds));
}

/** Ruins in a clearing below the mountains, at sunrise. */
export function glade(): string {
  const roll = dice(3);
  const woods = (count: number, y: number, scale: number): string =>
    several(count, (index) => {
      const x = -510 + (1020 * (index + roll(0, 1))) / count;
      return pine(x, y + roll(-6, 10), scale * roll(0.7, 1.1) * (0.6 + Math.abs(x) / 520));
    });
  const cloud = (x: number, y: number, width: number): string =>
    faded(
      0.6,
      clipped(
        box(x, y - 50, 600, 116, 0).svg,
        washed(
          y - 40,
          y + 10,
          ['#ffffff', '#ffd3c2'],
          billow(roll, x, y, width * 0.6, 22, 22),
          box(x, y + 12, width * 2.2, 26, 13).svg,
        ),
      ),
    );
  return [
    washed(-440, 20, ['#2b5aa8', '#6fa8dc', '#f6d3b4', '#ffdc9a'], WHOLE),
    halo('#fff6d0', 1, -110, -150, 330),
    patch('#fffbe8', 1, oval(-110, -160, 36)),
    cloud(-270, -215, 100),
    cloud(170, -262, 120),
    peak(-290, -170, 0.95),
    peak(330, -180, 1),
    peak(110, -225, 1.2),
    peak(-90, -90, 0.7),
    washed(-40, 70, ['#6d9fb0', '#cfdcb8'], ridge(roll, 22, 40, 9), woods(60, 20, 0.5)),
    washed(-60, 100, ['#2a6a6c', '#6fae88'], woods(34, 78, 1.05)),
    washed(
      70,
      420,
      ['#a5cc6a', '#4f9a4a', '#1f5c3e', '#123c34'],
      form('-600,90! -250,70 100,82 400,68 600,90! 600,600! -600,600!').svg,
    ),
    paired(flat('#2f7a4a', billow(roll, 420, 84, 90, 16, 24)), flat('#5aa852', billow(roll, 410, 92, 80, 8, 13))),
    ruin(-335, 112, 190, -2),
    ruin(-215, 92, 70, 3),
    ruin(345, 114, 150, 3),
    dais(roll, ['#c3c2a4', '#8f9c8c', '#3d6248'], '#6fae58'),
    several(46, (index) => {
      const [x, y] = polar(1, index * 7.83 + roll(0, 5));
      return fern(x * 478, FLOOR.y + 8 + y * 124, roll(0.12, 0.24) * (1.3 + y / 2), y > 0 ? '#3f8f48' : '#6db453');
    }),
    each([-250, -120, 40], (x) =>
      washed(
        -160,
        260,
        ['#fff6d000', '#fff6d028', '#fff6d000'],
        facet(`-110,-160 ${x * 2},280 ${x * 2 + 130},280`).svg,
      ),
    ),
    oak(roll),
    group('transform="scale(-1 1) translate(14 0)"', oak(roll)),
    paired(fern(460, 380, 1.5, '#14463a'), fern(350, 400, 1.1, '#0e3530'), fern(500, 420, 1.6, '#0a2826')),
    motes(roll, '#fff6b8', 22, -80, 260),
  ].join('');
}

type Hues = readonly [light: string, body: string, shade: string];
const [AQUA, AMETHYST]: [Hues, Hues] = [
  ['#d8fff8', '#4fe0dc', '#1f86b0'],
  ['#f5dcff', '#bb7cff', '#6440c4'],
];

function crystals(x: number, y: number, degrees: number, scale: number, [light, body, shade]: Hues): string {
  const prism = [
    washed(-110, 0, [body, shade], twinFacet('0,-124 18,-96 13,0').svg),
    washed(-110, 10, [light, body], facet('0,-124 -18,-96 -13,0 -4,0 -5,-92').svg),
    patch('#140c40', 0.3, facet('0,-124 18,-96 13,0 6,0 8,-92')),
  ].join('');
  const cluster = each(
    [
      [-16, -30, 0.7],
      [18, 26, 0.8],
      [0, -3, 1.1],
      [-26, -62, 0.42],
      [26, 58, 0.46],
      [8, 12, 0.45],
    ] as const,
    ([at, lean, size]) => posed(at, 0, lean, size, prism),
  );
  return posed(
    x,
    y,
    degrees,
    scale,
    halo(body, 0.6, 0, -50, 170),
    cluster,
    patch('#151340', 1, facet('-52,14 -36,-8 -8,-2 16,-10 44,-4 56,14 0,22')),
  );
}

/** A wall of rock with a ragged opening. */
function vault(roll: Dice, width: number, height: number, floor: number): string {
  const edge = Array.from({ length: 41 }, (_, index) => {
    const [x, y] = polar(1, 180 + index * 4.5);
    const hang = index % 2 && Math.abs(x) < 0.86 ? roll(20, 90) * (height / 400) : 0;
    return `${x * width * roll(0.96, 1.04)},${floor + y * height * roll(0.97, 1.03) + hang}`;
  });
  return facet(`-600,${floor} ${edge.join(' ')} 600,${floor} 600,-600 -600,-600`).svg;
}

/** A cave of crystals, with a waterfall and its lake. */
export function cavern(): string {
  const roll = dice(8);
  const spire = (x: number, y: number, scale: number): string =>
    posed(x, y, 0, scale, facet('-30,0 -18,-44 -12,-50 -2,-120 8,-70 15,-62 30,0').svg);
  return [
    washed(-300, 60, ['#2c55a8', '#58c4e0'], WHOLE),
    washed(-200, 60, ['#3a74bc', '#4aa6d4'], ridge(roll, -10, 150, 19)),
    washed(-260, 50, ['#c8f8ff40', '#e8ffff'], facet('-26,-300 24,-300 40,50 -42,50').svg),
    faded(
      0.5,
      line(
        '#58b8e0',
        3,
        several(14, () => {
          const [x, y] = [roll(-26, 26), roll(-240, -20)];
          return curve(`${x},${y} ${x * 1.1},${y + 60}`);
        }),
      ),
    ),
    halo('#d8ffff', 0.8, 0, 20, 260, 190),
    washed(-260, 50, ['#27449a', '#3a80bc'], vault(roll, 220, 290, 50), spire(-150, 52, 0.8), spire(170, 52, 1)),
    washed(44, 150, ['#8ff0f0', '#2c8cc0', '#24489a'], box(0, 300, 1000, 512, 0).svg),
    faded(0.8, flat('#f0ffff', billow(roll, 0, 42, 60, 5, 11))),
    faded(
      0.5,
      line(
        '#d8ffff',
        2,
        several(26, () => {
          const [x, y] = [roll(-300, 260), roll(56, 104)];
          return curve(`${x},${y} ${x + roll(14, 60)},${y}`);
        }),
      ),
    ),
    washed(-320, 80, ['#1c2670', '#28489a'], vault(roll, 340, 380, 76), spire(-280, 78, 1.2), spire(300, 78, 0.9)),
    crystals(-250, 78, -6, 0.5, AMETHYST),
    crystals(240, 76, 8, 0.42, AQUA),
    washed(-380, 120, ['#12144a', '#202c78'], vault(roll, 455, 470, 130)),
    washed(100, 400, ['#2b3880', '#0f0f34'], ridge(roll, 122, 20, 23)),
    dais(roll, ['#7380c4', '#454e9c', '#1a1c54'], '#62f0e8'),
    halo('#8ff0f0', 0.35, 0, 160, 420, 90),
    crystals(-410, 140, 8, 1.5, AQUA),
    crystals(420, 146, -10, 1.7, AMETHYST),
    flat('#090a26', vault(roll, 570, 800, 400), ridge(roll, 400, 50, 15), spire(-470, 400, 1.7), spire(480, 400, 1.4)),
    crystals(-400, -262, 132, 0.95, AMETHYST),
    crystals(372, -300, 218, 0.8, AQUA),
    crystals(-440, 372, 14, 0.75, AMETHYST),
    crystals(450, 376, -14, 0.65, AQUA),
    motes(roll, '#b8fff8', 34, -280, 200),
  ].join('');
}

function egg(x: number, y: number, degrees: number, scale: number): string {
  const shell = twinForm('0,-84 24,-64 33,-24 20,2 0,6');
  const threads = line('#8a2430', 2.5, curve('-18,4 -22,-34 -8,-60'), curve('18,4 20,-28 10,-46'), curve('0,6 -2,-16'));
  const husk = twinFacet('0,-8 10,-24 18,-8 36,-34 34,2 46,12 0,16');
  return posed(
    x,
    y,
    degrees,
    scale,
    halo('#ff9a2e', 0.6, 0, -36, 100),
    washed(-84, 6, ['#ffeaa0', '#ffa02e', '#c8401e'], shell.svg),
    patch('#a83a1c', 0.5, oval(2, -36, 11, 17)),
    threads,
    patch('#fff', 0.6, oval(-11, -62, 4, 8)),
    patch('#2a0c20', 1, husk),
  );
}

/** The queen's hall: ribs of chitin before a glowing comb. */
export function hive(): string {
  const roll = dice(5);
  const comb = several(19 * 13, (index) => {
    const row = Math.floor(index / 19);
    const [x, y] = [((index % 19) - 9 + (row % 2) / 2) * 58, 110 - row * 50];
    const heat = Math.max(0.08, 1 - Math.hypot(x, y + 70) / 470) * roll(0.35, 1.15);
    return posed(
      x,
      y,
      0,
      1,
      flat('#1e0a24', regular(6, 29, 30)),
      faded(
        Math.min(1, heat),
        flat('#e0641e', regular(6, 29, 30)),
        posed(0, 4, 0, 1, flat('#ffc04a', regular(6, 21, 30))),
      ),
    );
  });
  const rib = (x: number, floor: number, width: number, colours: string[]): string => {
    const spine = `${x},${floor} ${x + 22},${floor - 170} ${x * 0.8},${floor - 330 - width} ${x * 0.12},${floor - 330 - width * 2.6}`;
    const thorns = [110, 220].map(
      (up) =>
        limb(
          `${x + 18},${floor - up} ${x - width * 0.6},${floor - up - 14} ${x - width},${floor - up - 52}`,
          width * 0.45,
        ).svg,
    );
    const bone = limb(spine, width).svg + thorns.join('');
    return paired(
      posed(-4, 2, 0, 1, flat('#ff8a3c', bone)),
      washed(
        -340,
        floor,
        colours,
        bone,
        facet(
          `${x - width},${floor + 8} ${x - width / 2},${floor - 40} ${x + width / 2},${floor - 40} ${x + width},${floor + 8}`,
        ).svg,
      ),
    );
  };
  return [
    flat('#34122e', WHOLE),
    comb,
    halo('#ffb04a', 0.5, 0, -60, 400, 330),
    halo('#1e0a24', 0.55, 0, 10, 260, 240),
    washed(40, 110, ['#ff7a2a00', '#ff7a2ac0'], box(0, 80, 1000, 90, 0).svg),
    washed(84, 130, ['#ffe27a', '#ff6a1f'], box(0, 300, 1000, 428, 0).svg),
    rib(250, 92, 40, ['#3a1434', '#5c1e3a']),
    rib(370, 112, 62, ['#240c28', '#42162f']),
    washed(110, 400, ['#4a1a32', '#14061a'], ridge(roll, 130, 22, 27)),
    each(
      ['-520,300 -400,330! -330,318! -220,356! -60,346! 40,372', '520,290 420,326! 340,322! 250,362! 140,352'],
      (crack) => faded(0.35, line('#ff5a1f', 14, curve(crack))) + line('#ffb03a', 4, curve(crack)),
    ),
    dais(roll, ['#7c4260', '#4e2648', '#22091f'], '#ff9a2e'),
    halo('#ff9a2e', 0.35, 0, 140, 420, 80),
    paired(egg(330, 128, 6, 0.7), egg(400, 156, 10, 1.05)),
    rib(510, 250, 100, ['#12061a', '#220a22']),
    paired(egg(470, 350, -12, 1.2)),
    motes(roll, '#ffc86a', 44, -300, 240),
  ].join('');
}
