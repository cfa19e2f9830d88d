/** The player's ship and its modules, nose up. They are stacked: drive, weapon, hull, and the ship on top. */
import { box, facet, form, oval, twinFacet, twinForm, type Outline } from '../cel/outlines.ts';
import { creases, ember, gem, halo, patch, posed, shine, solid, TONES, veins, type Tone } from '../cel/paint.ts';
import { each, paired } from '../vector/shapes.ts';

const stripe = (tone: Tone, corners: string): string => patch(TONES[tone][1], 1, facet(corners));

export function ship(): string {
  const fuselage = twinForm('0,-92! 8,-70 14,-30 17,10 15,42! 0,46');
  return [
    paired(
      solid('steel', facet('10,-42 27,-24 27,-17 10,-22'), stripe('teal', '23,-30 28,-24 28,-16 23,-18')),
      solid(
        'iron',
        facet('12,-12 23,-6 25,34 12,42'),
        patch('#0c1224', 1, facet('15,-8 22,-4 22,1 15,-2')),
        creases('iron', '16,18 24,18', '16,23 24,23', '16,28 24,28'),
      ),
    ),
    solid(
      'steel',
      fuselage,
      patch(TONES.teal[1], 1, twinFacet('0,-94 12,-94 12,-66 0,-73')),
      patch(TONES.iron[1], 0.25, box(10, 0, 20, 200)),
      creases('steel', '-12,-56 0,-59 12,-56', '-17,4 -7,8! 7,8! 17,4', '-17,30 17,30'),
    ),
    solid('iron', twinForm('0,-53 8,-42 10,-18 6,-4 0,-2')),
    ember('ice', twinForm('0,-49 5.5,-40 7,-19 4,-8 0,-6')),
    creases('iron', '-7,-22 0,-25 7,-22'),
    shine(form('-2,-44! -4.5,-36 -4.5,-27! -2,-29')),
    solid('teal', twinFacet('0,10 4,24 3,48 0,54')),
  ].join('');
}

function engine(tone: Tone, x: number, y: number, width: number, length: number): string {
  const plume = (share: number): Outline =>
    twinForm(`0,0 ${width * 0.4 * share},1! ${width * 0.46 * share},${length * 0.25} 0,${length * share}!`);
  return posed(
    x,
    y,
    0,
    1,
    halo(TONES[tone][1], 0.7, 0, length * 0.35, width * 1.3, length * 0.7),
    ember(tone, plume(1)),
    patch('#fff', 0.9, plume(0.58)),
    solid('coal', twinFacet(`0,-10 ${width * 0.36},-10 ${width / 2},2`)),
    solid(
      'iron',
      box(0, -22, width, 30, 4),
      veins(tone, 1.6, `${-width},-12 ${width},-12`),
      creases('iron', `${-width},-17 ${width},-17`),
    ),
  );
}

export const DRIVES = {
  light: (): string => engine('ice', 0, 64, 17, 26),
  medium: (): string => paired(engine('fire', 15, 66, 18, 31)),
  heavy: (): string => paired(engine('violet', 29, 66, 16, 27)) + engine('violet', 0, 69, 30, 32),
};

export const HULLS = {
  light: (): string =>
    paired(
      solid(
        'steel',
        facet('14,-8 66,30 70,46 44,34 14,32'),
        stripe('gold', '26,6 54,27 50,31 26,22'),
        stripe('teal', '60,20 72,30 72,48 60,42'),
        creases('steel', '38,10 38,34'),
      ),
      gem('teal', 67, 38, 1.6, 3),
    ),
  medium: (): string =>
    paired(
      solid(
        'steel',
        facet('14,-20 40,2 78,26 80,48 44,42 14,44'),
        stripe('teal', '50,4 60,12 60,48 50,46'),
        stripe('teal', '63,12 66,14 66,48 63,48'),
        creases('steel', '24,34 80,40'),
      ),
      solid(
        'iron',
        facet('22,-6 43,12 43,32 22,30'),
        each(
          [
            [29, 9],
            [38, 15],
            [38, 27],
            [29, 25],
          ] as const,
          ([x, y]) => patch('#d0dcee', 1, oval(x, y, 1.1)),
        ),
      ),
      solid('teal', form('80,2! 85,22 85,54! 76,50! 76,22')),
      gem('gold', 80.5, 38, 1.5, 4),
    ),
  heavy: (): string =>
    paired(
      solid('iron', facet('14,-34 44,-18 84,12 84,48 50,52 14,46'), creases('iron', '20,42 84,42')),
      solid(
        'steel',
        facet('20,-24 42,-12 48,4 48,36 20,34'),
        stripe('amber', '20,10 50,18 50,25 20,17'),
        creases('steel', '20,-4 46,2'),
      ),
      solid(
        'steel',
        facet('52,0 72,14 72,38 52,38'),
        each([0, 9, 18], (step) => stripe('coal', `${50 + step},38 ${56 + step},30 ${60 + step},30 ${54 + step},38`)),
        gem('teal', 61, 19, 3.6),
      ),
      solid(
        'amber',
        facet('76,-10 88,-18 96,4 96,50 86,60 76,52'),
        patch('#fff', 0.25, facet('76,-10 88,-18 86,60 76,52')),
        creases('amber', '76,10 96,10', '76,38 96,38'),
        veins('teal', 2, '86,17 86,31'),
      ),
    ),
};

export const WEAPONS = {
  light: (): string =>
    [
      solid('iron', box(0, -86, 5, 22)),
      solid('coal', box(0, -96, 8, 6)),
      paired(
        solid('ash', box(19, -50, 5, 30)),
        solid('gold', box(19, -32, 11, 28, 4), creases('gold', '13,-40 25,-40')),
        gem('teal', 19, -65, 2.6),
      ),
    ].join(''),
  rapid: (): string =>
    paired(
      each([30, 38, 34], (x) => solid('ash', box(x, -36, 3.6, 48, 1))),
      solid('coal', box(34, -54, 14, 5)),
      solid('coal', box(34, -40, 14, 4)),
      solid('red', box(34, -8, 17, 44, 5), creases('red', '26,-23 42,-23', '26,-19 42,-19')),
      gem('fire', 34, -61, 3, 1.6),
    ),
  twin: (): string =>
    paired(
      halo(TONES.teal[1], 0.55, 38, -52, 17, 46),
      veins('teal', 3.4, '38,-80 38,-20'),
      solid('steel', facet('34,-92 35,-16 28,-16 29,-70')),
      solid('steel', facet('42,-92 47,-70 48,-16 41,-16')),
      each([-58, -46], (y) => solid('gold', box(38, y, 22, 4))),
      solid('navy', facet('30,-34 46,-34 51,-20 50,20 26,20 25,-20')),
      gem('teal', 38, -23, 4.5),
    ),
};
