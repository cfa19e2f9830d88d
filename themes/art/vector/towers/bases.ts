import type { FamilyId } from '../../roster.ts';
import { times } from '../../strip.ts';
import { colour, faded, glow, line, plate, seams } from '../paint.ts';
import type { Material } from '../paint.ts';
import { bar, circle, hull, path, placed, radial, regular, scaled, star } from '../shapes.ts';

const ACCENTS: Record<FamilyId, Material> = {
  gun: 'teal',
  frost: 'ice',
  cannon: 'orange',
  missile: 'coral',
  tesla: 'violet',
  orbital: 'amber',
};

const FOOTPRINTS: Record<FamilyId, string> = {
  gun: bar(-52, 52, 0, 104, 26),
  frost: regular(6, 62),
  cannon: circle(0, 0, 53) + radial(12, 15, bar(44, 61, 0, 15)),
  missile: hull('55,42 42,55 -42,55 -55,42'),
  tesla: circle(0, 0, 58),
  orbital: star(8, 66, 53),
};

/** How much of the front wall shows below the deck, so that a tower stands up from the ground. */
const WALL_HEIGHT = 11;

/** The corner works that a tower gains as it grows, pointing along x. */
function bastions(rank: number, accent: Material): string {
  if (rank === 1) return '';
  if (rank === 2)
    return plate('stone', radial(4, 45, bar(40, 74, 0, 22, 8))) + glow(accent, radial(4, 45, circle(66, 0, 3)));
  const work = radial(4, 45, rank === 3 ? hull('86,0 68,18 44,14') : hull('95,0 68,25 60,17 40,20'));
  const trim = rank === 4 ? line(colour('white'), 3.4, radial(4, 45, path('M70,-19L89,0L70,19'))) : '';
  return plate(rank === 3 ? 'stone' : 'amber', work) + trim + glow(accent, radial(4, 45, hull('79,0 70,6 72,0')));
}

/** One lamp per level, along the bottom edge. */
function levelLamps(level: number, accent: Material): string {
  const lamps = times(level, (lamp) => circle((lamp - (level - 1) / 2) * 12, 60, 3.6));
  return plate('pit', bar(-level * 6 - 2, level * 6 + 2, 60, 13, 6.5)) + glow(accent, ...lamps);
}

export function base(family: FamilyId, level: number): string {
  const accent = ACCENTS[family];
  // Orbital cannons have only two levels, and both are late-game towers.
  const rank = family === 'orbital' ? level + 2 : level;
  // Pale stone stands out on every terrain, and the band of colour tells the families apart from afar.
  const deck = scaled(
    1.02 + rank * 0.02,
    plate('stone', FOOTPRINTS[family]),
    faded(0.7, seams(radial(12, 15, path('M44,0H53')))),
    plate(accent, circle(0, 0, 44)),
    plate('pit', circle(0, 0, 34)),
  );
  const wall = scaled(1.02 + rank * 0.02, placed(0, WALL_HEIGHT, 0, plate('masonry', FOOTPRINTS[family])));
  return wall + bastions(rank, accent) + deck + levelLamps(level, accent);
}
