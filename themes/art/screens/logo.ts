/** The game's name, in letters of gold cut for it, before a crenellated shield. */
import { at, clipped, downward, fill, GOLD, INK, inked, picture, star, stroke } from './brush.ts';
import { crystal, FORT_PAINTS } from './fort.ts';

/** Each letter's width and outline. A letter is 100 units high, and its holes run the other way round. */
const LETTERS = {
  R: [84, 'M-6 0H58L76 16V44L62 56L80 88L90 100H54L38 64H31V90L36 100H-6L1 90V10ZM31 22V44H43L48 39V27L43 22Z'],
  E: [70, 'M-6 0H68V31L58 24H31V38H56V61H31V76H58L70 68V100H-6L1 90V10Z'],
  D: [80, 'M-6 0H56L78 20V80L56 100H-6L1 90V10ZM31 24V76H42L49 69V31L42 24Z'],
  O: [80, 'M20 0H58L78 20V80L58 100H20L0 80V20ZM35 24L29 30V70L35 76H43L49 70V30L43 24Z'],
  U: [84, 'M-5 0H36L31 10V70L37 76H45L51 70V10L46 0H86L80 10V81L61 100H21L2 81V10Z'],
  B: [
    78,
    'M-6 0H56L73 15V37L63 48L77 59V84L60 100H-6L1 90V10ZM31 21V39H41L45 35V25L41 21ZM31 59V79H43L48 74V64L43 59Z',
  ],
  T: [78, 'M-2 0H82V34L71 26H55V90L61 100H19L25 90V26H9L-2 34Z'],
} as const;
const WORD = ['R', 'E', 'D', 'O', 'U', 'B', 'T'] as const;
const GAP = 9;

/** Draws one layer of every letter, so that no outline covers a neighbour. The word is arched. */
function layer(paint: (outline: string, index: number) => string): string {
  let left = -(WORD.reduce((sum, letter) => sum + LETTERS[letter][0] + GAP, 0) - GAP) / 2;
  return WORD.map((letter, index) => {
    const [width, outline] = LETTERS[letter];
    const middle = left + width / 2;
    left += width + GAP;
    const tall = `<g transform="scale(1 ${1.16 + (middle / 620) ** 2})">${at(-width / 2, -40, 1, paint(outline, index))}</g>`;
    return at(middle, (middle / 68) ** 2, 1, tall, middle / 60);
  }).join('');
}

export function logo(): string {
  const shield = 'M-128-122h44v24h34v-24h100v24h34v-24h44V40Q128 116 0 164Q-128 116-128 40Z';
  const face = (outline: string, index: number): string =>
    fill('#fffbe0', outline) +
    clipped(
      `letter${index}`,
      outline,
      at(2, 3.5, 1, fill('url(#gilt)', outline)) +
        fill('#fff', 'M-10 0H100V38Q40 54-10 46Z', 0.22) +
        stroke('#b3560f', 1.6, index % 2 ? 'M0 72l10 4 5-5 8 7' : 'M22 0l-4 11 6 6', 0.7),
    );
  return picture(
    700,
    350,
    GOLD,
    FORT_PAINTS.replace(/<radialGradient id="aura".*?<\/radialGradient>/, ''),
    downward('gilt', '#fff2a0', '#ffd23c', '#ffa51f', '#ee7414'),
    at(
      350,
      176,
      1,
      [
        inked('url(#round)', shield, 12),
        at(0, 8, 0.84, inked('url(#slate)', 'M-128-98H128V40Q128 116 0 164Q-128 116-128 40Z', 7)),
        at(0, -62, 1, crystal().replace(/^<path[^>]*>/, '')),
        inked('url(#gold)', star(0, 108, 22, 10) + star(-46, 92, 14, 6.5) + star(46, 92, 14, 6.5), 5),
        at(
          0,
          -12,
          1,
          [
            at(
              0,
              12,
              1,
              layer((outline) => inked(INK, outline, 22)),
            ),
            layer((outline) => inked(INK, outline, 22)),
            at(
              0,
              11,
              1,
              layer((outline) => inked('#7a1c18', outline, 9, '#7a1c18')),
            ),
            layer((outline) => inked('#b5341f', outline, 9, '#b5341f')),
            layer(face),
          ].join(''),
        ),
        fill('#fff', star(-300, -48, 20, 4, 4) + star(168, -56, 14, 3, 4)),
      ].join(''),
    ),
  );
}
