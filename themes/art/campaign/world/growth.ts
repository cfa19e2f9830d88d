/** Woods, and the plants and stones that are strewn over each region. */
import { stamp, use } from '../../screens/brush.ts';
import { at, dice, oneFrom, type Tones } from '../../terrain/brush.ts';
import { cactus, deadTree, fir, foliage, mushroom, reeds, SNOW, tree, tuft, willow } from '../../terrain/plants.ts';
import { boulders, crystals } from '../../terrain/stones.ts';
import { each, type Point } from '../../vector/shapes.ts';
import { type Area, covers, isNear } from './geometry.ts';
import { CACTUS, CYAN, OAK, REDSTONE, ROSE, type Thing } from './landmarks.ts';
import * as layout from './layout.ts';
import { BASALT, GRANITE } from './mountains.ts';
import { NIGHT_BARK } from './wonders.ts';

const WOOD: Tones = ['#9c8468', '#6a5444', '#40322f'];
const SEDGE: Tones = ['#b4cc58', '#7c9e42', '#35583a'];
const STONE: Tones = ['#e2e0d6', '#a9aba8', '#6f7686'];

const roll = dice(31);

const PLANTS = {
  oak: tree(roll, OAK),
  lime: tree(roll, ['#dcf070', '#7cbf3c', '#35783a']),
  maple: tree(roll, ['#ffe070', '#f09a2e', '#a8481f']),
  cherry: tree(roll, ['#ffe3ee', '#f79ac0', '#b0508c']),
  pine: fir(['#7fcf6a', '#2f8f4e', '#17553e'], false),
  bush: at(0, -14, 1, foliage(roll, OAK, 24)),
  stones: at(0, 0, 0.6, boulders(roll, STONE, OAK)),
  willow: willow(roll, ['#b0d060', '#5c9448', '#25543f'], WOOD),
  mangrove: willow(roll, ['#6cc496', '#2f7c66', '#17454a'], WOOD),
  snag: deadTree(WOOD),
  reeds: at(0, 0, 1.7, reeds(roll, SEDGE)),
  toadstool: at(0, 0, 0.65, mushroom(['#eab8ff', '#b25cd8', '#682f9c'], true)),
  fir: fir(['#5fc0a0', '#23806f', '#154e58'], true),
  crag: at(0, 0, 0.7, boulders(roll, GRANITE, SNOW)),
  cactus: at(0, 0, 0.9, cactus(CACTUS)),
  scrub: at(0, 0, 1.6, tuft(roll, ['#d6d070', '#a8a84c', '#74703a'], 16)),
  redstone: at(0, 0, 0.55, boulders(roll, REDSTONE)),
  indigo: tree(roll, ['#7c9cf0', '#3c50b0', '#20246c'], NIGHT_BARK),
  plum: tree(roll, ['#b884e8', '#6840ac', '#35226c'], NIGHT_BARK),
  spruce: at(0, 0, 1.2, fir(['#5cc0d0', '#206c94', '#163868'], false)),
  glowcap: at(0, 0, 0.6, mushroom(CYAN, true)),
  rosecap: at(0, 0, 0.5, mushroom(ROSE, true)),
  charred: deadTree(['#7c6268', '#46343e', '#2a1e2a']),
  basalt: at(0, 0, 0.75, boulders(roll, BASALT)),
  embers: at(0, 0, 0.7, crystals(roll, ['#ffe98f', '#ff8a2a', '#c8321a'], BASALT, 0.55)),
};

type Plant = keyof typeof PLANTS;

/** `cover` is the share of the region that is wooded, and `open` is what stands outside the woods. */
const FLORA: Record<layout.RegionName, { cover: number; woods: Plant[]; open: Plant[] }> = {
  meadow: {
    cover: 0.5,
    woods: ['oak', 'oak', 'lime', 'pine', 'pine', 'oak', 'lime', 'maple'],
    open: ['bush', 'bush', 'stones', 'cherry'],
  },
  swamp: {
    cover: 0.72,
    woods: ['willow', 'mangrove', 'mangrove', 'willow', 'reeds', 'snag'],
    open: ['reeds', 'reeds', 'toadstool'],
  },
  snow: { cover: 0.5, woods: ['fir'], open: ['crag', 'fir'] },
  desert: { cover: 0, woods: [], open: ['cactus', 'cactus', 'scrub', 'redstone'] },
  night: {
    cover: 0.85,
    woods: ['indigo', 'indigo', 'spruce', 'spruce', 'spruce', 'plum'],
    open: ['glowcap', 'rosecap'],
  },
  ash: { cover: 0, woods: [], open: ['charred', 'charred', 'basalt', 'basalt', 'embers'] },
};

const TRIES = 14_000;
const SPACING = { woods: 20, open: 44 };
/** How far a plant may stray into the next region. */
const STRAY = 34;

/** Rises and falls between 0 and 1 across the map, so that trees gather. */
const barrenness = ([x, y]: Point): number =>
  0.5 + 0.3 * Math.sin(x / 58 + 2 * Math.sin(y / 83)) + 0.2 * Math.sin(y / 41 + x / 130);

export const PLANT_STAMPS = each(Object.entries(PLANTS), ([name, picture]) => stamp(name, picture));

export function growth(landmarks: Thing[]): Thing[] {
  const { BOGS, FIELDS, GLACIER, LAKE, LAVA_LAKE, MERE, OASIS, SALT_FLAT } = layout;
  const clearings = [
    ...landmarks.flatMap(({ clearing }) => (clearing ? [clearing] : [])),
    ...layout.MISSIONS.map(([x, y]): Area => [x, y + 18, 66, 58]),
    ...[...BOGS, ...FIELDS, GLACIER, LAKE, LAVA_LAKE, MERE, OASIS, SALT_FLAT].map(([x, y, radiusX, radiusY]): Area => [
      x,
      y + 10,
      radiusX + 8,
      radiusY + 14,
    ]),
  ];
  const lines = [layout.TRAIL, ...layout.RIVERS, ...layout.LAVA_FLOWS].flat();
  const shores = [layout.COAST, ...layout.ISLANDS].flat();
  const isFree = ([x, y]: Point): boolean =>
    !clearings.some((area) => covers(area, [x, y])) &&
    !isNear(lines, [x, y - 12], 27) &&
    !isNear(shores, [x, y], 13) &&
    layout.isLand([x, y]);
  const things: Thing[] = [];
  const taken: Point[] = [];
  for (const foot of layout.anywhere(TRIES, roll).filter(isFree)) {
    const flora = FLORA[layout.regionAt([foot[0] + roll(-STRAY, STRAY), foot[1] + roll(-STRAY, STRAY) / 2]).name];
    if (flora === FLORA.desert && layout.regionAt([foot[0], foot[1] - 50]).name !== 'desert') continue;
    const kind = barrenness(foot) < flora.cover ? 'woods' : 'open';
    if (isNear(taken, foot, SPACING[kind])) continue;
    taken.push(foot);
    things.push({ foot, picture: at(...foot, roll(0.38, 0.5), use(oneFrom(roll, flora[kind]))) });
  }
  return things;
}
