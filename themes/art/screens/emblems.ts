/** The badges of the games and the options, the medals, and the still life of an empty list. */
import {
  at,
  box,
  clipped,
  downward,
  fill,
  GOLD,
  INK,
  inked,
  oval,
  paired,
  picture,
  repeat,
  rightward,
  star,
  stroke,
  use,
} from './brush.ts';
import { BUG_STAMPS } from './bugs.ts';
import { cannon, crystal, FORT_PAINTS, outwork } from './fort.ts';
import { rays } from './nature.ts';

const STEEL = rightward('steel', '#ffffff', '#dbe6f5', '#8fa3c4');

const SWORD =
  inked('url(#steel)', 'M-8 22V-48L0-64 8-48V22Z') +
  stroke('#6d80a6', 1.6, 'M0-50V20') +
  inked('#8a3a22', box(-4.5, 26, 9, 22, 3)) +
  inked('url(#gold)', box(-20, 19, 40, 9, 4) + oval(0, 52, 7));

const CROSSED_SWORDS = at(0, 0, 1, SWORD, -42) + at(0, 0, 1, SWORD, 42);
const SHIELD = 'M0-50Q20-38 42-40Q46 30 0 56Q-46 30-42-40Q-20-38 0-50Z';

function shield(rim: string, field: string): string {
  return (
    inked(rim, SHIELD, 6) + at(0, 0, 0.8, inked(field, SHIELD, 4) + fill('#000', 'M0-50Q20-38 42-40Q46 30 0 56Z', 0.18))
  );
}

const FLASK =
  inked('#dff6ff', 'M-11-44H11V-16L38 32Q43 46 28 46H-28Q-43 46-38 32L-11-16Z') +
  fill('#7de03c', 'M-21 6Q-8 0 2 6T21 6L35 33Q38 43 27 43H-27Q-38 43-35 33Z') +
  fill('#eaffb0', oval(-8, 28, 6) + oval(11, 19, 4) + oval(16, 34, 3)) +
  fill('#7de03c', oval(2, -10, 4) + oval(-3, -26, 3)) +
  stroke('#fff', 4, 'M-14-2-28 26') +
  inked('#c98a4a', box(-15, -53, 30, 13, 4));

function gem(light: string, dark: string): string {
  return (
    inked(dark, 'M-16-22H16L28-6 0 26-28-6Z') +
    fill(light, 'M-16-22H16L10-6 0 26-10-6H-28Z') +
    fill('#fff', 'M-16-22H0L-10-6H-28Z', 0.6)
  );
}

const SHIP =
  fill('#ff8a2a', 'M-12 30Q0 84 12 30Z') +
  fill('#fff0a0', 'M-6 30Q0 62 6 30Z') +
  inked('#e8402f', 'M-14-2-38 28-36 42-12 30ZM14-2 38 28 36 42 12 30Z') +
  inked('url(#steel)', 'M0-58Q26-24 15 32H-15Q-26-24 0-58Z') +
  inked('#3fc0f0', oval(0, -14, 8, 12), 4);

const HORN =
  inked('url(#gold)', 'M-46 14-44 2Q0 8 26-38L44 22Q0 6-46 14Z') +
  inked('#8a4d12', 'M26-38Q46-14 44 22Q26 0 26-38Z', 4) +
  inked('#d2302c', 'M-26 12 6 11 6 44-10 34-26 44Z', 4) +
  stroke('#fff', 3, 'M-30 5Q2 2 18-18', 0.8);

const SPYGLASS =
  inked('url(#gold)', box(-52, -9, 34, 18, 3)) +
  inked('#8a3a22', box(-24, -14, 42, 28, 3)) +
  inked('url(#gold)', box(14, -19, 32, 38, 4)) +
  inked('#9ae4ff', oval(46, 0, 7, 18), 4) +
  stroke('#fff', 3, 'M-46-3H-30M-18-7H8M20-11H34', 0.7);

const PALETTE =
  inked('#e8b878', 'M-46 0Q-44-42 4-42Q48-40 48-6Q46 12 26 10Q10 10 16 26Q18 42-4 42Q-46 38-46 0Z') +
  inked('#e8402f', oval(-26, 8, 9), 3) +
  inked('#ffd23c', oval(-20, -18, 9), 3) +
  inked('#5fc83c', oval(5, -26, 9), 3) +
  inked('#3f8cf0', oval(29, -12, 9), 3) +
  inked('#5a3010', oval(-4, 24, 7), 3);

const CHART =
  inked('#f8e9c4', 'M-50-34-17-42 17-34 50-42V34L17 42-17 34-50 42Z') +
  fill('#d9b878', 'M-17-42 17-34V42L-17 34Z', 0.55) +
  fill('#7cc84a', 'M-46 10Q-30-2-20 12T-17 30L-46 37Z') +
  inked('#8f86a8', 'M-42-8-31-28-24-17-19-24-9-8Z', 3) +
  stroke('#b8281e', 5, 'M-35 25l7-1M-18 22l7 1M-1 25l7-1M14 18l2-6') +
  inked('#5a3010', oval(25, 2, 8, 4), 2) +
  stroke(INK, 5, 'M25 1V-56') +
  inked('#e8402f', 'M27-56Q40-60 48-53T62-50L53-42 60-33Q50-30 43-35T27-34Z', 4);

const PIECE = 'M-32-28H-10C-22-56 22-56 10-28H32V-6C60-18 60 26 32 14V36H10C20 10-20 10-10 36H-32V14C-6 24-6-16-32-6Z';

const JIGSAW =
  inked('#b8620f', PIECE, 6) +
  clipped('piece', PIECE, at(-2, -4, 1, fill('url(#gold)', PIECE))) +
  stroke('#fff', 3, 'M-27-13V-23H-14M-7-41Q-3-46 3-45', 0.85);

/** A helmet with a plume, over shoulders in the colour of a seat. */
function knight(colour: string): string {
  return (
    inked(colour, 'M-2-30Q-16-56 12-58Q24-56 26-44Q10-48 8-30Z') +
    inked(colour, 'M-32 46Q-34 16 0 14Q34 16 32 46Q0 56-32 46Z') +
    inked('url(#steel)', 'M-22-10Q-22-34 0-34Q22-34 22-10V16Q0 30-22 16Z') +
    fill(INK, 'M-16-10H16V-2H4V15H-4V-2H-16Z') +
    stroke('#fff', 3, 'M-15-19Q-12-27-4-28', 0.9)
  );
}

const COMPANY =
  at(-31, -2, -0.74, knight('#b18cff')) + at(31, -2, 0.74, knight('#ff5d6c')) + at(0, 12, 0.92, knight('#3fe0c5'));

/** An enamel disc in a gold ring, with `subject` standing out over the ring. */
function badge(light: string, dark: string, subject: string, paints = ''): string {
  const disc = oval(0, 0, 53);
  return picture(
    140,
    140,
    GOLD + STEEL + FORT_PAINTS + paints,
    downward('enamel', light, dark),
    at(
      70,
      70,
      1,
      inked('url(#gold)', oval(0, 0, 62), 6) +
        inked('url(#enamel)', disc, 4) +
        clipped('disc', disc, rays(0, 0, 12, '#fff', 0.16)) +
        subject,
    ),
  );
}

export function badges(): [string, string][] {
  return Object.entries({
    classic: badge('#6cc8ff', '#2a68c8', at(4, 50, 0.66, outwork(cannon(18)))),
    campaign: badge('#6cc8ff', '#2a68c8', at(-1, 5, 0.92, CHART, -8)),
    mods: badge('#5fe0d0', '#12707e', at(-4, 5, 1, JIGSAW, -12)),
    survivor: badge(
      '#9be05a',
      '#26803c',
      at(0, 0, 1, shield('url(#steel)', '#2f6bd0') + inked('url(#gold)', star(0, 0, 24, 11), 4)),
    ),
    sound: badge('#6cc8ff', '#2a68c8', at(0, 0, 1, HORN, -14)),
    display: badge('#9be05a', '#26803c', at(0, 0, 1, SPYGLASS, -32)),
    themes: badge('#c08cff', '#5a2ea8', PALETTE),
    preview: badge('#ffc85a', '#d8501e', at(-4, 36, 1, use('ladybird')), BUG_STAMPS),
    wars: badge('#ff7a52', '#a01c28', CROSSED_SWORDS),
    multiplayer: badge('#ffc85a', '#d8501e', COMPANY),
    sandbox: badge('#c08cff', '#5a2ea8', at(0, -2, 1, FLASK, 12)),
    runes: badge(
      '#4a5ab8',
      '#1e2058',
      at(-24, 18, 0.95, gem('#ff6a5a', '#b81e30'), -16) +
        at(24, 18, 0.95, gem('#8cec52', '#2c9a38'), 16) +
        at(0, -22, 1.1, gem('#6cd0ff', '#2470d8')),
    ),
    horde: badge('#ffc85a', '#d8501e', at(-2, 42, 1.12, use('mite')), BUG_STAMPS),
    pilot: badge('#3a3a98', '#12123c', at(2, -2, 0.95, SHIP, 40)),
  }).map(([name, content]) => [`badge-${name}.svg`, content]);
}

/** Each medal has its own outline and number of stars, as well as its own colour. */
function medal(outline: string, stars: string, [light, middle, dark]: readonly [string, string, string]): string {
  const tail = inked('#c8282a', 'M4 20H38L52 96 32 84 18 100Z') + stroke('#ffd257', 4, 'M21 30 32 80');
  return picture(
    170,
    190,
    downward('metal', light, middle, dark),
    downward('dish', dark, middle),
    at(
      85,
      82,
      1,
      [
        paired(0, 0, tail),
        inked('url(#metal)', outline, 7),
        stroke(light, 3, oval(0, 1.5, 51)),
        inked('url(#dish)', oval(0, 0, 48), 3, dark),
        inked(light, stars, 4.5, INK),
        fill('#fff', 'M-44-14A46 46 0 0 1 28-36Q-16-34-44-14Z', 0.3),
      ].join(''),
    ),
  );
}

/** Each arm has a lit and a shaded face. The outline is thick, so that it still shows at 14 pixels. */
function goldStar(): string {
  const outline = star(0, 0, 43, 22);
  const faces = repeat(5, (arm) => at(0, 0, 1, fill('#b85c0c', 'M0 0V-43L12.93-17.8Z', 0.38), arm * 72));
  const shine = stroke('#fff', 3, 'M-3-29-10-14-27-11', 0.9);
  return picture(100, 100, GOLD, at(50, 54, 1, inked('url(#gold)', outline, 12) + faces + shine));
}

function wreath(): string {
  const leaf = inked('url(#leaf)', 'M0 0Q-13-18 0-40Q13-18 0 0Z', 4, '#17402c') + stroke('#2c8540', 1.5, 'M0-4V-28');
  const branch = repeat(7, (index) =>
    at(0, 0, 1, at(104, 0, 1, at(0, 0, 1, leaf, 34) + at(0, 0, 0.9, leaf, -30)), -32 + index * 16),
  );
  return picture(300, 250, rightward('leaf', '#c8f05c', '#4aa83a'), paired(150, 112, branch));
}

/** An open chest, with a map and a sword. */
function chest(): string {
  const coins = repeat(7, (index) =>
    inked('url(#gold)', oval(112 + (index % 3) * 5 + (index > 3 ? 34 : 0), 6 - (index % 4) * 9, 19, 8), 4),
  );
  const scroll =
    inked('#f8e9c4', 'M-62-58H50V34H-62Z') +
    stroke('#a86e3c', 6, 'M-46-34H-14V-6H16V14H36') +
    stroke('#c8282a', 5, 'M22-40l14 14m0-14-14 14') +
    inked('#e0c48c', box(-74, -66, 18, 108, 8) + box(44, -66, 18, 108, 8));
  return picture(
    460,
    290,
    GOLD + STEEL + FORT_PAINTS,
    downward('oak', '#b8743a', '#7a4220'),
    at(
      236,
      256,
      1,
      [
        fill('#5a3010', oval(0, 6, 210, 22), 0.25),
        at(118, -104, 1.7, SWORD, 200),
        inked('url(#oak)', 'M-92-108-100-190Q0-236 100-190L92-108Z', 7),
        fill('#3d1e10', 'M-78-112-84-180Q0-218 84-180L78-112Z'),
        at(0, -84, 0.95, crystal()),
        inked('url(#oak)', 'M-100-108H100L90 4H-90Z', 7),
        stroke('#4d2a14', 3, 'M-96-66H96M-93-30H93'),
        inked('url(#gold)', 'M-104-114H104V-98H-104ZM-76-98H-56L-52 4H-70ZM76-98H56L52 4H70Z'),
        inked('url(#gold)', 'M-19-104H19V-72Q19-56 0-50Q-19-56-19-72Z'),
        fill(INK, `${oval(0, -84, 6)}M-3-82H3L5-66H-5Z`),
        coins,
        at(-138, -30, 0.95, scroll, -12),
      ].join(''),
    ),
  );
}

export function emblems(): [string, string][] {
  const crest = (part: string): string => picture(170, 190, GOLD + STEEL + FORT_PAINTS, at(85, 92, 1.42, part));
  const cracked = shield('#8b90a8', '#4a4468') + fill(INK, 'M8-48-8-20 6-6-10 16-2 40-3 17 14-7 0-21 18-44Z');
  return [
    ['medal-bronze.svg', medal(oval(0, 0, 64), star(0, 2, 32, 14), ['#ffd9b0', '#d9884a', '#8a451e'])],
    [
      'medal-silver.svg',
      medal(star(0, 0, 73, 58, 8), star(-21, 1, 22, 10) + star(21, 1, 22, 10), ['#ffffff', '#c4d2e6', '#6d7fa3']),
    ],
    [
      'medal-gold.svg',
      medal(star(0, 0, 76, 62, 16), star(0, -17, 22, 10) + star(-22, 15, 18, 8) + star(22, 15, 18, 8), [
        '#fff8c8',
        '#ffc93c',
        '#c9730f',
      ]),
    ],
    [
      'crest-won.svg',
      crest(
        at(0, 0, 1.1, CROSSED_SWORDS) +
          at(0, 4, 0.86, shield('url(#gold)', '#2f6bd0') + inked('url(#gold)', star(0, 0, 24, 11), 4)),
      ),
    ],
    ['crest-lost.svg', crest(at(0, 0, 1, cracked, -8))],
    ['star.svg', goldStar()],
    ['wreath.svg', wreath()],
    ['chest.svg', chest()],
  ];
}
