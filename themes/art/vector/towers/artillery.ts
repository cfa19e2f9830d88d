/** The turrets with barrels. Pose 0 is at rest, 1 is the shot, and 2 and 3 recover from it. */
import { core, dome, faded, flat, glow, INK, neon, plate, seams } from '../paint.ts';
import type { Material } from '../paint.ts';
import { bar, blob, circle, each, ellipse, hull, mirrored, path, placed, scaled } from '../shapes.ts';

/** How much of the shot's force is left in each pose. */
export function kick(pose: number): number {
  return [0, 1, 0.6, 0.25][pose] ?? 0;
}

export function flash(material: Material, x: number, y: number, size: number, pose: number): string {
  if (pose !== 1 && pose !== 2) return '';
  const flame = hull('20,0 9,4 12,12 4,7 0,10 -2,0');
  const burst = glow(material, flame) + flat('#fff', scaled(0.55, flame));
  return placed(x, y, 0, faded(kick(pose), scaled(size * kick(pose), burst)));
}

const GUN_HEADS = [
  plate('teal', bar(-36, -10, 0, 26, 5), mirrored(bar(-14, 10, 24, 14, 5))) +
    dome('steel', circle(-2, 0, 25)) +
    seams(circle(-2, 0, 17)),
  plate('iron', bar(-38, -20, 0, 32, 4)) +
    plate('steel', hull('26,18 10,29 -16,29 -29,14')) +
    plate('teal', mirrored(path('M16,20L8,34H-20L-24,20Z'))),
  plate('teal', mirrored(bar(-24, 10, 34, 20, 7))) +
    seams(mirrored(path('M-15,26V43M-7,26V43M1,26V43'))) +
    plate('steel', hull('29,22 14,28 -22,26 -38,12')) +
    seams(path('M20,-20V20M-24,-10V10M-29,-9V9')),
  plate('teal', mirrored(path('M18,30L8,46L-46,54L-26,32L-30,16Z'))) +
    seams(mirrored(path('M2,39L-26,44'))) +
    plate('steel', hull('34,0 26,14 24,32 -14,32 -26,20 -44,14 -38,0')) +
    plate('amber', hull('28,0 12,15 -14,16 -23,0')),
];
const GUN_BARRELS = [[0], [-10, 10], [-15, 0, 15], [-24, -8, 8, 24]];

export function gun(level: number, pose: number): string {
  const offsets = GUN_BARRELS[level - 1] ?? [];
  const width = level === 1 ? 13 : 9;
  const muzzle = (y: number): number => 60 + level * 2 - Math.abs(y) * 0.3 - kick(pose) * 9;
  return [
    plate(
      'steel',
      each(offsets, (y) => bar(0, muzzle(y) - 2, y, width)),
    ),
    plate(
      'iron',
      each(offsets, (y) => bar(10, 31 - kick(pose) * 4, y, width + 3)),
    ),
    plate(
      'teal',
      each(offsets, (y) => bar(muzzle(y) - 9, muzzle(y), y, width + 2)),
    ),
    placed(-level * 1.5 - kick(pose) * 3, 0, 0, GUN_HEADS[level - 1] ?? '', core('teal', -2, 8 + level / 2)),
    each(offsets, (y) => flash('teal', muzzle(y), y, 0.8, pose)),
  ].join('');
}

function cannonBarrel(y: number, muzzle: number, bore: number, trim: Material): string {
  return [
    plate('steel', bar(-6, muzzle - 4, y, bore, 5)),
    plate('iron', bar(muzzle - 27, muzzle - 21, y, bore + 4)),
    plate(trim, bar(muzzle - 15, muzzle, y, bore + 8, 4)),
    flat(INK, ellipse(muzzle - 5, y, 3.4, bore / 2)),
  ].join('');
}

const CANNONS = [
  { offsets: [0], muzzle: 52, bore: 24, carriage: dome('orange', circle(-6, 0, 30)), breech: circle(-8, 0, 20) },
  {
    offsets: [0],
    muzzle: 63,
    bore: 25,
    carriage: dome('orange', blob('10,0 26,42 26,42 -8,40 -38,24 -40,0')),
    breech: bar(-32, 14, 0, 38, 14),
  },
  {
    offsets: [-17, 17],
    muzzle: 63,
    bore: 21,
    carriage: dome('orange', hull('18,44 -16,44 -42,26 -42,0')),
    breech: bar(-34, 14, 0, 60, 14),
  },
  {
    offsets: [0],
    muzzle: 66,
    bore: 38,
    carriage:
      plate('steel', mirrored(bar(0, 46, 36, 8))) +
      dome('orange', hull('20,20 32,46 4,54 -28,48 -34,32 -56,30 -48,0')) +
      seams(mirrored(path('M-22,35V44M-13,36V46M-4,37V48M5,38V47'))),
    breech: bar(-42, 20, 0, 54, 18),
  },
];

export function cannon(level: number, pose: number): string {
  const design = CANNONS[level - 1];
  if (!design) throw new Error(`No cannon has level ${level}`);
  const muzzle = design.muzzle - kick(pose) * 13;
  const trim = level === 4 ? 'amber' : 'orange';
  const breech = dome('iron', design.breech) + core('orange', -9, 6 + level * 1.5);
  return [
    design.carriage,
    each(design.offsets, (y) => cannonBarrel(y, muzzle, design.bore, trim)),
    placed(-kick(pose) * 5, 0, 0, breech),
    each(design.offsets, (y) => flash('amber', muzzle - 3, y, 1.15, pose)),
  ].join('');
}

export function orbital(level: number, pose: number): string {
  const grand = level === 2;
  const muzzle = 70 - kick(pose) * 10;
  const panel = grand ? path('M6,20L14,52L-16,66L-44,50L-24,18Z') : path('M-4,16L-12,44L-40,44L-26,14Z');
  const cells = grand ? path('M-9,20L-16,64M9,36L-12,44L-34,35') : path('M-16,18L-26,43M-9,32H-33');
  const rails = mirrored(path(`M0,4H${muzzle}L${muzzle - 10},${grand ? 14 : 10}L0,${grand ? 17 : 12}Z`));
  return [
    plate(grand ? 'amber' : 'blue', mirrored(panel)),
    seams(mirrored(cells)),
    grand ? plate('steel', mirrored(path('M-4,20H46L34,29L-4,33Z'))) : '',
    neon('amber', 3 + kick(pose) * 3, path(`M10,0H${muzzle - 6}`)),
    plate('steel', rails),
    plate(
      'amber',
      each(grand ? [28, 39, 50] : [34, 46], (x) =>
        bar(x - kick(pose) * 10, x + 4 - kick(pose) * 10, 0, grand ? 33 : 25),
      ),
    ),
    plate('steel', hull(grand ? '20,14 4,26 -26,24 -58,8 -48,0' : '16,12 2,21 -24,19 -46,7')),
    dome('slate', circle(-10, 0, grand ? 20 : 16)),
    core('amber', -10, (grand ? 13 : 9) + kick(pose) * 3),
    flash('amber', muzzle - 6, 0, 1, pose),
  ].join('');
}
