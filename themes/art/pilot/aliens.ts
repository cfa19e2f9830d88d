/** The hive's ships. Each is drawn flying down the screen, at a `beat` from -1 to 1 of its wings and engines. */
import { box, facet, form, limb, oval, twinFacet, twinForm, type Outline } from '../cel/outlines.ts';
import { creases, ember, gem, halo, patch, posed, shine, solid, TONES, veins, type Tone } from '../cel/paint.ts';
import { each, paired, radial } from '../vector/shapes.ts';

/** Plating, with lines heavy enough to show on a small ship. */
function armour(tone: Tone, outline: Outline, ...details: string[]): string {
  return `<g fill="none" stroke="${TONES[tone][3]}" stroke-width="5">${outline.svg}</g>${solid(tone, outline, ...details)}`;
}

function jet(tone: Tone, x: number, y: number, width: number, length: number, beat: number): string {
  const reach = length * (0.85 + 0.15 * beat);
  const plume = (share: number): Outline =>
    twinForm(`0,${-reach * share}! ${(width * share) / 2},${-reach * 0.25} ${width * 0.4 * share},0!`);
  return posed(
    x,
    y,
    0,
    1,
    ember(tone, plume(1)),
    patch('#fff', 0.9, plume(0.55)),
    armour('ash', box(0, 6, width * 1.1, 16, 4)),
  );
}

function gun(tone: Tone, x: number, y: number, length: number, width = 10): string {
  const barrel = armour('ash', box(x, y + length / 2, width, length, 3));
  return (
    barrel + armour('coal', box(x, y + length - 4, width + 5, 10, 3)) + gem(tone, x, y + length + 1, width * 0.36, 3)
  );
}

const hinged = (x: number, y: number, degrees: number, ...content: string[]): string =>
  posed(x, y, degrees, 1, ...content);
const eyeSlits = (tone: Tone, y: number, scale: number): string =>
  posed(
    0,
    y,
    0,
    scale,
    paired(patch('#140818', 1, facet('1,3 19,-12 18,3 4,12')), ember(tone, facet('4,4 16,-6 15,2 6,8'))),
  );

function mite(beat: number): string {
  return [
    jet('violet', 0, -58, 28, 42, beat),
    paired(hinged(30, 26, beat * 7, armour('bone', limb('0,0 14,28 -12,58', 22)))),
    paired(
      hinged(
        36,
        -10,
        beat * 5,
        armour('plum', form('0,-26! 34,-46! 54,-10 46,44! 30,12 0,22!'), veins('pink', 4, '34,-28 44,-6 43,18')),
      ),
    ),
    armour(
      'pink',
      twinForm('0,-54 36,-42 50,-4 34,36 0,50'),
      paired(creases('pink', '14,-52 18,-28', '48,-14 28,-10', '36,34 20,20')),
      shine(limb('-38,-18 -28,-36 -12,-44', 2, 6)),
    ),
    armour('coal', oval(0, 0, 26)),
    gem('gold', 0, 0, 19),
    patch('#140818', 1, oval(0, 2, 5, 13)),
  ].join('');
}

function nipper(beat: number): string {
  const claw = armour(
    'red',
    form('-12,0 10,-12 28,14 22,50 -2,74! 4,44! -6,38! 0,28!'),
    shine(limb('14,0 21,16 19,36', 2, 5)),
  );
  return [
    paired(
      jet('fire', 24, -58, 20, 40, beat),
      armour('ash', limb('30,-20 66,-20! 64,10', 16, 14)),
      armour('amber', limb('56,14 44,36 46,58', 18)),
      hinged(62, 8, beat * 7, claw),
    ),
    armour(
      'amber',
      twinForm('0,-48 36,-46 66,-58! 54,-14 32,22 0,36'),
      paired(creases('amber', '22,-46 28,-14 48,-6')),
    ),
    armour('coal', twinForm('0,-26 22,-16 20,12 0,26')),
    gem('teal', 0, -2, 14),
  ].join('');
}

function darter(beat: number): string {
  return [
    jet('ice', 0, -54, 26, 46, beat),
    paired(
      hinged(
        12,
        0,
        beat * 4,
        armour(
          'blue',
          form('0,-30! 40,-38 80,-70! 72,-14 40,24 0,44!'),
          patch(TONES.ice[1], 1, form('80,-70! 72,-14 40,24 0,44! 0,32! 36,12 62,-20')),
          creases('blue', '30,-36 26,14', '52,-44 48,0'),
        ),
      ),
      gun('ice', 34, 10, 38, 8),
    ),
    armour('navy', twinForm('0,-54 20,-42 24,10 12,56 0,94!'), veins('ice', 3, '0,-44 0,-8')),
    gem('gold', 0, 22, 10, 20),
  ].join('');
}

function scarab(beat: number): string {
  return [
    paired(jet('fire', 26, -62, 24, 38, beat), gun('fire', 62, 0, 56), armour('gold', limb('14,46 28,70 10,96', 18))),
    armour('coal', oval(0, -12, 44, 52), veins('fire', 7, '0,-60 0,20')),
    paired(
      hinged(
        4,
        24,
        4 + beat * 3,
        armour(
          'red',
          form('0,0! 2,-84! 40,-74 66,-36 56,4'),
          creases('red', '2,-56 36,-50 64,-30'),
          gem('fire', 32, -24, 7),
          shine(limb('14,-72 36,-66 48,-52', 5)),
        ),
      ),
    ),
    armour('wine', twinForm('0,10 34,16 30,44 0,64!')),
    eyeSlits('fire', 36, 1.25),
  ].join('');
}

function polyp(beat: number): string {
  return [
    each([-44, 44, -22, 22, 0], (x) =>
      armour(
        'moss',
        limb(
          `${x},0 ${x * 1.2 + beat * 7},-36 ${x * 1.1 - beat * 8},-66 ${x * 1.4 + beat * 5},${-96 + Math.abs(x) / 3}`,
          20,
          3,
        ),
      ),
    ),
    armour(
      'green',
      twinForm('0,-10! 14,-22! 26,-8! 44,-22! 52,-6! 72,-16! 64,36 36,70 0,80'),
      paired(creases('green', '26,-8 30,36 16,74', '52,-6 52,30 36,68'), gem('lime', 42, 22, 5)),
    ),
    armour('moss', oval(0, 34, 25)),
    gem('lime', 0, 34, 18),
    patch('#140818', 1, oval(0, 35, 5, 12)),
  ].join('');
}

function shellback(beat: number): string {
  const plate = armour(
    'bone',
    facet('30,-14 64,-28 74,0 64,28 30,14'),
    patch('#55acec', 1, facet('56,-25 62,-28 72,0 62,28 56,25 65,0')),
  );
  return [
    paired(
      jet('ice', 34, -64, 20, 34, beat),
      gun('red', 15, 40, 50, 12),
      armour('ash', form('56,-34! 92,-40! 94,10 76,52! 60,20')),
      gem('ice', 83, -6, 4, 12),
    ),
    armour('coal', oval(0, -2, 68)),
    posed(0, -2, 0, 1, radial(6, 0, plate)),
    armour('ash', oval(0, -2, 29)),
    gem('red', 0, -2, 17 + beat),
  ].join('');
}

function stinger(beat: number): string {
  return [
    paired(
      hinged(14, -6, beat * 9, armour('ice', facet('0,-14 52,-74 70,-80 62,-44 8,14'), creases('ice', '6,-2 66,-74'))),
      hinged(14, 6, -beat * 7, armour('blue', facet('0,-10 62,-20 76,-6 56,10 0,16'), veins('ice', 3, '20,0 60,-6'))),
    ),
    jet('fire', 0, -60, 22, 40, beat),
    armour('gold', twinFacet('0,30 13,36 0,100')),
    armour(
      'blue',
      twinForm('0,-58 22,-44 22,-14 0,4'),
      each([-42, -22], (y) => patch('#ffd04d', 1, limb(`-26,${y} 0,${y + 8} 26,${y}`, 8, 8))),
    ),
    armour('navy', twinForm('0,-8 26,-2 28,26 0,56!')),
    eyeSlits('fire', 20, 1.3),
  ].join('');
}

function crusher(beat: number): string {
  const jaw = facet('0,-56 30,-66 48,-30 50,30 30,78 4,90 16,62 4,56 16,42 2,34');
  return [
    paired(jet('fire', 22, -68, 22, 32, beat), jet('fire', 62, -64, 16, 28, -beat)),
    armour('coal', box(0, -14, 110, 60, 8), paired(veins('fire', 3, '30,-30 56,-30', '30,-14 56,-14', '30,2 56,2'))),
    paired(
      gun('fire', 24, 20, 40, 9),
      hinged(
        46,
        0,
        beat * 2,
        solid(
          'red',
          jaw,
          patch('#fff', 0.2, facet('0,-56 30,-66 26,-26 0,-18')),
          patch(TONES.gold[1], 1, facet('0,64 40,48 36,60 0,76')),
          creases('red', '0,-18 26,-26! 48,-30', '26,-26 30,26! 2,34', '30,26 50,30'),
          gem('fire', 38, 0, 3, 12),
        ),
      ),
    ),
    gun('fire', 0, 24, 52, 14),
    armour('wine', twinFacet('0,-66 26,-60 38,-24 30,26 0,46'), paired(creases('wine', '12,-62 16,-38! 36,-26'))),
    armour('red', twinFacet('0,-42 20,-30 22,8 0,26')),
    gem('fire', 0, -8, 13),
  ].join('');
}

function sporeling(beat: number): string {
  const pod =
    armour('moss', limb('30,0 66,0', 18, 10)) +
    armour('bone', limb('78,0 99,0', 13)) +
    armour('green', oval(70, 0, 16)) +
    gem('lime', 70, 0, 7 + beat);
  return [
    radial(7, 90 + beat * 3, pod),
    armour(
      'green',
      oval(0, 0, 50),
      radial(7, 116, solid('cream', oval(38, 0, 7, 9))),
      shine(limb('-38,-20 -26,-36 -8,-43', 2, 5)),
    ),
    armour('coal', oval(0, 0, 24)),
    gem('pink', 0, 0, 16),
  ].join('');
}

function bonehelm(beat: number): string {
  return [
    paired(
      jet('gold', 22, -62, 20, 38, beat),
      armour(
        'cream',
        limb('36,-30 76,-26 84,22 62,78', 30),
        creases('cream', '62,-46 58,-14', '94,-14 68,-8', '98,20 72,18'),
      ),
    ),
    each([-18, 18, 0], (x) => gun('gold', x, 30, x ? 42 : 54, 9)),
    armour(
      'bone',
      twinForm('0,-58 38,-48 52,-8 44,22! 30,28! 26,48! 0,50'),
      armour('iron', twinFacet('0,-70 16,-70 12,-28 0,-12')),
      paired(creases('bone', '10,34 10,50', '46,-28 34,-22! 36,-14')),
    ),
    eyeSlits('gold', 6, 2),
  ].join('');
}

function skimmer(beat: number): string {
  const wings = twinForm(`0,-36 26,-30 60,-22 98,${-34 + beat * 9}! 78,14 40,42 0,52`);
  return [
    armour('navy', limb(`0,-20 ${beat * 6},-60 ${-beat * 8},-98`, 18, 2)),
    paired(jet('teal', 34, -38, 18, 44, beat), armour('ice', limb('20,36 26,60 12,84', 18))),
    armour(
      'blue',
      wings,
      paired(veins('teal', 4, '30,28 62,10 84,-16'), creases('blue', '36,-26 40,16', '60,-20 60,4')),
    ),
    armour('navy', twinForm('0,-44! 20,-10 24,30 0,56')),
    eyeSlits('gold', 28, 1.1),
    gem('teal', 0, -4, 7, 12),
  ].join('');
}

function goliath(beat: number): string {
  return [
    paired(
      jet('fire', 18, -74, 20, 26, beat),
      jet('fire', 70, -62, 22, 32, -beat),
      gun('fire', 62, 30, 44, 9),
      gun('fire', 80, 26, 38, 9),
    ),
    armour(
      'coal',
      twinFacet('0,-50 70,-36 70,14 0,34'),
      paired(veins('fire', 3, '34,-26 56,-22', '34,-10 56,-8', '34,6 56,6')),
    ),
    paired(
      armour(
        'red',
        facet('54,-52 86,-52 96,-20 92,38 52,44'),
        creases('red', '54,-26 94,-22', '54,22 92,18'),
        gem('fire', 74, -2, 8),
      ),
      armour('cream', limb('22,40 40,66 28,98', 18)),
    ),
    armour(
      'wine',
      twinFacet('0,-70 30,-66 40,-20 32,48 0,84'),
      paired(creases('wine', '30,-44 18,-44', '36,24 16,34')),
    ),
    armour('red', twinFacet('0,-56 16,-48 22,6 0,30')),
    armour('gold', twinFacet('0,-44 7,-28 0,14')),
    eyeSlits('fire', 48, 1.2),
  ].join('');
}

function hydra(beat: number): string {
  const head = (x: number, y: number): string =>
    posed(
      x,
      y,
      0,
      1,
      paired(armour('bone', limb('10,10 12,24 5,34', 8))),
      armour('green', twinForm('0,-16 24,-26! 20,4 0,24!')),
      eyeSlits('gold', 0, 0.85),
    );
  return [
    paired(
      jet('lime', 20, -66, 20, 34, beat),
      armour(
        'amber',
        facet('30,-50 88,-72 74,-44 94,-30 70,-20 40,-8'),
        creases('amber', '36,-36 84,-68', '40,-28 90,-30'),
      ),
    ),
    paired(
      armour('moss', limb(`20,-20 56,-2 66,${36 + beat * 4}`, 26, 18), veins('lime', 3, '30,-16 56,-2 64,24')),
      head(66, 42 + beat * 4),
    ),
    armour('moss', limb('0,-20 0,56', 26, 18), veins('lime', 3, '0,0 0,44')),
    head(0, 60 - beat * 4),
    armour('green', twinForm('0,-62 34,-54 44,-26 24,2 0,12!'), paired(creases('green', '18,-58 24,-30 16,2'))),
    gem('lime', 0, -28, 14),
  ].join('');
}

function paleReaper(beat: number): string {
  const blade = form('0,-14! 24,-44! 50,-10 50,50 14,112! 26,66! 18,58! 28,40! 20,32! 24,12 0,10!');
  return [
    jet('violet', 0, -62, 24, 38, beat),
    paired(
      armour('plum', facet('10,-40 44,-82 40,-30 12,0')),
      hinged(40, -20, beat * 4, armour('bone', blade, veins('violet', 3.5, '28,-26 42,10 36,62'))),
      armour('ash', limb('8,-12 42,-22', 18, 14)),
      gem('violet', 44, -22, 7),
    ),
    armour('ash', twinForm('0,-60 20,-46 16,10 0,30'), creases('ash', '-20,-36 0,-28 20,-36', '-20,-18 0,-10 20,-18')),
    armour('bone', twinForm('0,4 30,-4! 24,30 0,66!')),
    eyeSlits('violet', 26, 1.15),
  ].join('');
}

function wraith(beat: number): string {
  return [
    paired(
      ember('violet', limb(`22,-20 ${30 + beat * 5},-60 ${22 - beat * 6},-98`, 22)),
      ember('violet', limb(`62,-20 ${68 - beat * 4},-50 ${64 + beat * 5},-80`, 14)),
    ),
    armour(
      'navy',
      twinFacet('0,-52 18,-24 42,-48 56,-22 96,-44 84,22 62,66 54,26 26,44 0,90'),
      paired(patch(TONES.blue[1], 1, facet('96,-44 84,22 62,66 72,12')), veins('ice', 3.5, '22,22 50,4! 80,-16')),
    ),
    armour('blue', twinFacet('0,-36 24,4 20,40 0,78')),
    patch('#0a0620', 1, twinFacet('0,-8 17,12 14,38 0,58')),
    eyeSlits('ice', 26, 0.95),
  ].join('');
}

function hiveQueen(beat: number): string {
  const cell = (x: number, y: number): string =>
    posed(x, y, 0, 1, patch('#140818', 0.8, oval(0, 0, 6)), ember('fire', twinFacet('0,-4.8 4.2,-2.4 4.2,2.4 0,4.8')));
  const blade = (degrees: number, scale: number, tone: Tone): string =>
    posed(
      24,
      -4,
      degrees + beat * 1.5,
      scale,
      solid(
        tone,
        form('0,-10! 30,-24 60,-18 76,12! 58,-2! 54,6! 42,-2! 36,8! 24,2! 0,12!'),
        veins('fire', 1.3, '14,-8 36,-16 60,-10'),
        creases(tone, '28,-24 24,2', '46,-22 42,-2'),
      ),
    );
  return [
    paired(
      posed(16, -80, 8, 0.5, jet('fire', 0, 0, 26, 40, beat)),
      posed(38, -66, 20, 0.5, jet('fire', 0, 0, 22, 44, -beat)),
    ),
    paired(blade(-36, 1, 'plum'), blade(-6, 0.98, 'wine'), blade(28, 1, 'red')),
    solid(
      'wine',
      twinForm('0,-80 30,-72 44,-44 34,-14 0,0'),
      halo('#ff5a1f', 0.8, 0, -44, 46),
      paired(
        each(
          [
            [12, -64],
            [24, -56],
            [12, -50],
            [24, -42],
            [12, -36],
            [35, -48],
          ] as const,
          ([x, y]) => cell(x, y),
        ),
      ),
    ),
    solid(
      'gold',
      twinFacet('0,-90 5,-72 4,-24 0,-20'),
      creases('gold', '-5,-62 5,-62', '-5,-50 5,-50', '-5,-38 5,-38'),
    ),
    paired(
      posed(38, 26, -8, 0.6, gun('fire', 0, 0, 56, 12)),
      hinged(16, 52, beat * 4, solid('bone', limb('0,0 12,22 -8,46', 14), creases('bone', '2,14 16,10', '2,24 16,28'))),
    ),
    solid('coal', twinForm('0,-30 30,-24 44,4 34,32 0,44'), paired(veins('fire', 1.4, '20,-20 34,2 26,26'))),
    paired(
      solid('red', form('22,-24! 46,-24 56,0 48,30! 36,6'), creases('red', '34,-8 54,-6'), gem('fire', 44, -13, 2.6)),
    ),
    posed(
      0,
      2,
      0,
      1,
      radial(10, 90, solid('gold', facet('14,-6 28,0 14,6'))),
      solid('gold', oval(0, 0, 19)),
      halo('#ff7ad9', 0.7 + beat * 0.1, 0, 0, 40),
      gem('pink', 0, 0, 13.5),
      patch('#140818', 1, oval(0, 1, 3, 9)),
    ),
    solid('red', twinForm('0,34 22,32 25,50 12,68 0,78!'), creases('red', '-6,64 0,60 6,64')),
    solid('gold', twinFacet('0,24 6,34 16,24 17,34 32,26 24,44 10,42 0,50')),
    eyeSlits('fire', 53, 0.95),
  ].join('');
}

/** In the order of the creeps that they stand for, CREEP1 to CREEP16. */
// prettier-ignore
export const ALIENS = [
  mite, nipper, darter, scarab, polyp, shellback, stinger, crusher,
  sporeling, bonehelm, skimmer, goliath, hydra, paleReaper, wraith, hiveQueen,
];
