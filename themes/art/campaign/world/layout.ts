/** Where everything lies, in pixels of the picture. */
import { times } from '../../strip.ts';
import { dice, type Roll, type Tones } from '../../terrain/brush.ts';
import type { Point } from '../../vector/shapes.ts';
import { type Area, contains, points, roughened, smoothed } from './geometry.ts';

export const [WIDTH, HEIGHT] = [1920, 1080];

/** The missions' markers, in order. These are the `position` keys of the campaign's mod.ini. */
export const MISSIONS = points(
  '10,79 21,86 28,68 16,55 10,37 26,36 37,22 49,29 52,52 46,76 63,83 74,73 87,82 73,48 84,34',
).map(([across, down]): Point => [(across * WIDTH) / 100, (down * HEIGHT) / 100]);

const roll = dice(3);
const shore = (text: string): Point[] => smoothed(roughened(roll, points(text), 24, 16), 1);

/** Clockwise, as are the islands. */
export const COAST = shore(`62,330 110,255 220,220 320,232 385,175 470,125 620,100 760,85 900,95 1040,115 1130,160
  1150,235 1215,275 1275,235 1290,180 1390,155 1520,150 1690,160 1810,215 1872,320 1855,425 1795,500 1705,545 1640,610
  1665,680 1740,715 1825,765 1835,840 1780,915 1690,972 1570,955 1480,925 1390,970 1260,1002 1130,985 1050,930 950,945
  840,945 775,895 715,850 655,880 610,965 500,1018 350,1022 245,980 125,965 55,890 68,785 125,715 112,655 52,595 62,515
  105,470 52,410`);

export const ISLANDS = [
  '690,985 740,965 785,990 750,1020 700,1018',
  '275,120 325,98 365,118 335,148 285,148',
  '1185,95 1235,78 1268,100 1225,124',
].map(shore);

export type RegionName = 'meadow' | 'swamp' | 'desert' | 'night' | 'ash' | 'snow';

export interface Region {
  name: RegionName;
  outline: Point[];
  ground: Tones;
  cliff: Tones;
}

const region = (name: RegionName, outline: string, ground: Tones, cliff: Tones): Region => ({
  name,
  outline: smoothed(roughened(roll, points(outline), 30, 30), 2),
  ground,
  cliff,
});

const MEADOW = region(
  'meadow',
  '-99,-99 2020,-99 2020,1180 -99,1180',
  ['#b4dc5c', '#86c648', '#5aa53e'],
  ['#dcae72', '#b07c4c', '#7a5040'],
);

/** Each is painted over those before it. */
export const REGIONS = [
  MEADOW,
  region(
    'swamp',
    '-60,60 500,60 520,330 450,480 420,590 350,660 220,675 -60,690',
    ['#7c9e4c', '#587f48', '#3a6148'],
    ['#8c8460', '#666048', '#40423c'],
  ),
  region(
    'desert',
    '730,380 1150,330 1330,400 1380,660 1220,800 1160,1120 800,1120 745,850 715,740 745,620 700,520',
    ['#fbe2a0', '#f0c678', '#dda55c'],
    ['#f2ac6e', '#cf7444', '#8e4238'],
  ),
  region(
    'night',
    '1180,660 1290,580 1400,560 1990,500 1990,1140 1060,1140 1065,900 1100,770',
    ['#3a6c9c', '#2b4c82', '#22346c'],
    ['#6c74b4', '#484c8c', '#2a2a5e'],
  ),
  region(
    'ash',
    '1080,-40 1990,-40 1990,660 1700,650 1560,625 1420,635 1290,600 1215,500 1180,400 1080,330',
    ['#a08c90', '#75606a', '#4e3a4c'],
    ['#745460', '#4c3646', '#2c1e30'],
  ),
  region(
    'snow',
    '400,-40 1300,-40 1290,120 1190,220 1150,340 1050,410 900,425 770,455 620,470 480,465 400,400 370,300 395,200',
    ['#ffffff', '#e8f3ff', '#bcd4f2'],
    ['#d4f2ff', '#8cc4ec', '#5484c4'],
  ),
];

export function regionAt(point: Point): Region {
  return REGIONS.findLast(({ outline }) => contains(outline, point)) ?? MEADOW;
}

export const isLand = (point: Point): boolean => [COAST, ...ISLANDS].some((outline) => contains(outline, point));

export const anywhere = (count: number, random: Roll): Point[] =>
  times(count, () => [random(0, WIDTH), random(0, HEIGHT)]);

const course = (text: string): Point[] => smoothed(points(text), 3, false);

export const TRAIL = course(`250,790 200,820 185,865 270,880 320,935 410,940 400,880 345,830 350,775 400,768 470,768
  550,755 535,705 480,684 390,684 335,660 315,595 240,560 215,490 170,440 190,392 270,410 340,440 420,405 505,405
  500,340 505,285 590,268 650,250 715,232 790,262 850,320 945,305 985,370 940,430 950,500 1010,555 970,620 890,660
  800,720 810,790 885,830 980,835 1050,850 1120,895 1215,902 1300,870 1345,810 1420,780 1500,815 1560,875 1680,900
  1665,820 1640,770 1625,712 1572,702 1520,690 1490,620 1440,570 1385,520 1450,480 1530,470 1580,420 1613,367`);

/** From source to mouth. */
export const RIVERS = [
  '655,385 625,420 655,445 650,480 600,510 590,560 500,575 440,620 432,690 428,770 460,830 550,850 610,820 670,825 686,875',
  '215,640 225,680 170,705 165,745 110,750 60,745',
  '1520,790 1560,770 1574,730 1570,680 1600,650 1670,645',
].map(course);

export const LAVA_FLOWS = [
  '1713,325 1716,350 1745,375 1715,415 1745,455 1735,500 1740,545',
  '1509,328 1470,350 1400,325 1360,365 1300,345 1270,300 1235,262',
  '1728,420 1670,470 1660,515 1600,530 1560,560',
].map(course);

export const BOGS: Area[] = [
  [150, 540, 72, 34],
  [300, 505, 78, 30],
  [205, 622, 60, 24],
  [310, 350, 52, 26],
  [115, 345, 44, 20],
  [385, 560, 36, 17],
  [290, 275, 40, 15],
];
export const LAKE: Area = [610, 535, 64, 30];
export const MERE: Area = [1545, 780, 40, 20];
export const OASIS: Area = [985, 765, 46, 20];
export const SALT_FLAT: Area = [1010, 560, 175, 78];
export const GLACIER: Area = [1030, 300, 92, 38];
export const LAVA_LAKE: Area = [1555, 560, 56, 22];

export const FIELDS: Area[] = [
  [128, 900, 46, 24],
  [232, 938, 50, 22],
  [625, 690, 50, 26],
  [670, 745, 46, 25],
  [625, 785, 40, 19],
];
