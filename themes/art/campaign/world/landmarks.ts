/** What stands at a chosen place: the mountains, each mission's landmark and the swarm. */
import { use } from '../../screens/brush.ts';
import { times } from '../../strip.ts';
import { at, dice, haze, solid, type Tones } from '../../terrain/brush.ts';
import { fort } from '../../terrain/fort.ts';
import { lilies, mushroom, palm, tree } from '../../terrain/plants.ts';
import { crystals, mesa, ribs, ruin, skull, standingStone, volcano } from '../../terrain/stones.ts';
import { circle, each, group, type Point } from '../../vector/shapes.ts';
import * as built from './buildings.ts';
import { type Area, points } from './geometry.ts';
import { BASALT, cinderhorn, GRANITE, peak } from './mountains.ts';
import { elderTree, ICE, iceCave, moth, termiteMound } from './wonders.ts';

export interface Thing {
  foot: Point;
  picture: string;
  /** Where nothing may grow, so that it stays in view. */
  clearing?: Area;
}

export const OAK: Tones = ['#b5e35a', '#4fa53c', '#1f6238'];
export const REDSTONE: Tones = ['#f2ac6e', '#cf7444', '#8e4238'];
export const CACTUS: Tones = ['#b0e070', '#58a84c', '#2a6c44'];
export const CYAN: Tones = ['#e0ffff', '#4ce0f0', '#2288c8'];
export const ROSE: Tones = ['#ffe0fa', '#f57ce0', '#a03cb8'];
const APPLE: Tones = ['#ffb0a0', '#f02c28', '#b01824'];
const TURQUOISE: Tones = ['#a8fff0', '#22b8b8', '#14708c'];
const MOONSTONE: Tones = ['#b4bce8', '#767eb4', '#464a82'];

/** One copy at each of "x,y ...". `half` is half the picture's width before scaling. */
function stand(places: string, scale: number, half: number, draw: () => string): Thing[] {
  return points(places).map(([x, y]) => ({
    foot: [x, y],
    picture: at(x, y, scale, draw()),
    clearing: [x, y + 10, half * scale + 20, half * scale * 0.3 + 32],
  }));
}

function keep(place: string, scale: number, stone: Tones, roof: Tones, stage = 0): Thing[] {
  const roofs = roof === TURQUOISE ? 'domes' : 'cones';
  return stand(place, scale, 70, () => at(0, -54, 1, fort({ stone, roof, flag: built.THATCH, roofs }, stage)));
}

function ranges(): Thing[] {
  const roll = dice(21);
  const range = (places: string, tones: Tones, height: number, isSnowy = false): Thing[] =>
    stand(places, 1, height * 0.5, () =>
      peak(roll, tones, height * roll(0.72, 0.85), height * roll(0.9, 1.1), isSnowy),
    );
  return [
    ...range('610,190 815,185', GRANITE, 160, true),
    ...range('520,200 715,135 905,165 1000,180 690,385', GRANITE, 120, true),
    ...range('440,245 1080,215 400,335 610,350 775,395 1115,345', GRANITE, 88, true),
    ...range('575,440 850,410 725,440 1060,395 1160,385', GRANITE, 58, true),
    ...range('1340,255 1410,225 1820,330 1790,255', BASALT, 88),
    ...range('1235,400 1255,470 1810,420 1300,290 1250,560 1310,610 1650,585', BASALT, 58),
    ...stand('1613,322', 1, 230, cinderhorn),
    ...stand('1480,420 1790,465', 0.62, 48, () => volcano(BASALT)),
    ...stand('1165,480 1180,640 800,545', 0.95, 48, () => mesa(roll, REDSTONE, 46, roll(50, 72))),
    ...stand('1205,520 1130,672 760,570 845,500 1105,735 790,655 1020,895', 0.62, 40, () =>
      mesa(roll, REDSTONE, 38, roll(44, 80)),
    ),
  ];
}

function west(): Thing[] {
  const roll = dice(22);
  const fruit = each(points('-28,-52 -10,-80 4,-54 24,-72 28,-40 -10,-32'), ([x, y]) =>
    solid(APPLE, circle(x, y, 6.5), 2),
  );
  const apples = times(9, (index) => {
    const [row, column] = [Math.floor(index / 3), index % 3];
    return `${486 + column * 48 - row * 14},${895 + row * 42 + column * 2}`;
  });
  return [
    ...stand('150,812', 0.88, 40, built.windmill),
    ...keep('285,792', 0.8, built.PLASTER, built.SLATE),
    ...stand('100,845 280,858 565,648', 0.55, 40, () => built.cottage(built.TILES)),
    ...stand('425,878 690,660 735,1000', 0.55, 40, () => built.cottage(built.THATCH)),
    ...stand(apples.join(' '), 0.42, 60, () => tree(roll, ['#dcf070', '#7cbf3c', '#35783a']) + fruit),
    ...stand('433,688 430,772', 0.78, 56, built.bridge),
    ...stand('510,668', 0.68, 24, () => built.watchtower(built.SLATE)),
    ...stand('290,522', 0.76, 44, built.stiltHut),
    ...stand('350,528 160,548', 0.55, 44, built.stiltHut),
    ...stand('125,545 195,625 310,352 245,508 110,348 222,620', 0.6, 10, () => lilies(roll, CACTUS, '#ffb8e6')),
    ...stand('195,342', 0.95, 72, termiteMound),
    ...stand('318,124', 0.5, 30, () => ruin(roll, built.LIMESTONE)),
    ...stand('500,338', 0.82, 100, built.frostgate),
    ...stand('712,194', 0.66, 24, () => built.watchtower(built.TILES)),
    ...stand('945,262', 0.9, 90, iceCave),
    ...stand('1075,290 1010,345 1228,106', 0.46, 36, () => crystals(roll, ICE, GRANITE, 0.3)),
  ];
}

function east(): Thing[] {
  const roll = dice(23);
  const salt: Tones = ['#ffffff', '#fdf2f0', '#d8bcc8'];
  return [
    ...keep('1030,512', 0.62, built.LIMESTONE, TURQUOISE),
    ...stand('905,545', 0.6, 40, () => built.tent(built.TILES)),
    ...stand('1100,570', 0.55, 40, () => built.tent(TURQUOISE)),
    ...stand('1125,535 885,590 1075,618', 0.34, 30, () => crystals(roll, salt, salt, 0)),
    ...stand('880,768', 0.85, 54, built.well),
    ...stand('955,748 1030,758 1005,738 1040,790', 0.62, 20, () => palm(CACTUS)),
    ...stand('800,870', 0.55, 36, () => ruin(roll, built.LIMESTONE)),
    ...stand('1020,672', 1.3, 34, () => ribs() + at(-30, 2, 0.9, skull())),
    ...stand('1205,842', 0.88, 60, () => elderTree(roll, ['#a8ffe0', '#2cb0a8', '#16587c'])),
    ...stand('1365,752 1478,756', 0.52, 30, () => standingStone(roll, MOONSTONE, '#5cf0ff')),
    ...stand(
      '1420,738',
      0.76,
      70,
      () => at(-30, 0, 0.7, mushroom(ROSE, true)) + at(26, 0, 0.85, mushroom(CYAN, true)) + at(0, -112, 1.45, moth()),
    ),
    ...stand('1572,708', 0.52, 56, built.bridge),
    ...stand('1742,848', 1.05, 34, built.lighthouse),
    ...stand('1785,850', 0.5, 40, () => haze(built.LAMP, 0.5, 0, -10, 70) + built.cottage(built.SLATE)),
    ...keep('1385,468', 0.7, ['#eee4e0', '#b8aeb8', '#726a88'], built.TILES, 2),
  ];
}

/** The bugs face right, and march to the left. */
function swarm(): Thing[] {
  const bugs = (name: string, places: string, scale: number): Thing[] =>
    stand(places, scale, 40, () => group('transform="scale(-1 1)"', use(name)));
  return [
    ...bugs('ant', '1535,372 1500,478 1530,505 1680,400 1490,540 1345,560', 0.33),
    ...bugs('ladybird', '1548,448 1630,478', 0.36),
    ...bugs('grub', '1300,530 1672,432', 0.36),
    ...bugs('wasp', '1440,290 1395,305 1790,385', 0.42),
  ];
}

export const landmarks = (): Thing[] => [...ranges(), ...west(), ...east(), ...swarm()];
