/** The swarm, seen from the side. Each faces right, stands on its origin and is about 100 units long. */
import { at, fill, INK, inked, oval, repeat, stamp, star, stroke } from './brush.ts';

function shell(id: string, light: string, middle: string, dark: string): string {
  return `<radialGradient id="${id}" cx=".35" cy=".2" r=".9"><stop stop-color="${light}"/><stop offset=".45" stop-color="${middle}"/><stop offset="1" stop-color="${dark}"/></radialGradient>`;
}

const SHELLS =
  shell('scarlet', '#ff9a6b', '#e8352c', '#7c1230') +
  shell('amber', '#ffe58a', '#f59d1e', '#9c4415') +
  shell('rose', '#ffc4ee', '#ea55b8', '#7d1f7c') +
  shell('plum', '#c99bff', '#7a3fd1', '#2d1766') +
  shell('lime', '#eaff8f', '#84d12e', '#25702f') +
  shell('soot', '#77688f', '#3d3052', '#1c1428');

const SHADOW = fill('#2a1430', oval(2, 0, 52, 8), 0.32);

function legs(colour: string, path: string, width = 3.4): string {
  return stroke(INK, width + 3.4, path) + stroke(colour, width, path);
}

const FAR_LEGS = legs('#2c2140', 'M-18-22-26-15-24-3M4-22 4-13 11-3M22-24 35-19 42-7');
const NEAR_LEGS = legs('#5b4a78', 'M-24-20-39-14-45 1M-4-18-13-10-10 3M14-18 24-11 27 3');

function eye(x: number, y: number, scale: number): string {
  const parts =
    inked('#fff6c2', 'M-7-6 8 0Q7 8-1 7Q-9 5-7-6Z', 2.4) +
    fill(INK, oval(2, 2, 2.4, 3.2)) +
    stroke(INK, 3.4, 'M-9-7.5 9.5-.5');
  return at(x, y, scale, parts);
}

function jaws(x: number, y: number, scale: number): string {
  return at(x, y, scale, inked('#fff0d0', 'M0-5Q15-12 20 1Q11-4 2 1ZM-2 3Q8 8 16 5Q9 16-4 8Z', 3));
}

function shine(path: string, width = 4): string {
  return stroke('#fff', width, path, 0.65);
}

const BEETLE = [
  FAR_LEGS,
  stroke(INK, 2.6, 'M36-42Q38-60 52-60M41-40Q48-52 60-50'),
  jaws(47, -23, 0.85),
  inked('url(#soot)', oval(35, -29, 17, 15)),
  NEAR_LEGS,
  inked('url(#scarlet)', 'M-46-19Q-48-64-6-65Q28-64 28-24Q-6-9-46-19Z'),
  fill('#2a1226', oval(-27, -33, 7, 8) + oval(-3, -27, 7, 6) + oval(-6, -50, 8, 6) + oval(15, -39, 5, 7)),
  shine('M-36-43Q-31-55-19-58'),
].join('');

const ANT = [
  SHADOW,
  FAR_LEGS,
  stroke(INK, 2.6, 'M28-54 30-72 46-74M35-53 44-65 58-61'),
  inked('url(#amber)', 'M-58-22Q-52-54-26-50Q-8-46-9-31Q-16-12-58-22Z'),
  stroke('#8a3a14', 4, 'M-40-46Q-32-34-37-22M-26-48Q-18-36-23-23'),
  inked('url(#amber)', oval(3, -30, 15, 12)),
  NEAR_LEGS,
  jaws(44, -34, 1),
  inked('url(#amber)', oval(31, -41, 18, 16)),
  shine('M-48-34Q-45-42-39-45', 3),
  eye(35, -44, 1.1),
].join('');

const MITE = [
  SHADOW,
  FAR_LEGS,
  inked('#ffe3f6', star(-4, -41, 40, 24, 11), 4),
  NEAR_LEGS,
  inked('url(#rose)', oval(0, -38, 31, 27)),
  inked('#4a0f3a', 'M4-30Q18-25 30-32Q26-16 14-17Q6-19 4-30Z', 2),
  fill('#fff', 'M7-29 11-22 15-27 20-21 23-28 27-25 28-31Q17-25 7-29Z'),
  shine('M-22-46Q-18-56-8-59'),
  eye(9, -44, 1.15),
  at(26, -45, -0.8, eye(0, 0, 1)),
].join('');

const GRUB = [
  SHADOW,
  repeat(5, (index) => {
    const [x, y] = [index * 16 - 44, -17 - ([0, 9, 15, 8, 4][index] ?? 0)];
    return (
      legs('#5b4a78', `M${x} ${y}l2 ${-y - 2}`, 2.6) +
      inked('#ffb43c', `M${x - 6} ${y - 10}l0-15 11 13Z`, 3.4) +
      inked('url(#lime)', oval(x, y, 12 + index, 13 + index * 0.6), 4)
    );
  }),
  jaws(47, -27, 0.8),
  inked('url(#lime)', oval(36, -34, 18, 17)),
  eye(40, -37, 1.15),
].join('');

const KING = [
  SHADOW,
  FAR_LEGS,
  inked('#ffe9c4', 'M-43-42-58-56-36-53ZM-32-56-39-77-19-63ZM-13-64-11-85 2-65Z', 2.6),
  inked('#ffe9c4', 'M44-38Q66-42 65-70Q61-74 58-82Q66-79 69-75Q73-80 79-81Q75-75 75-68Q77-32 50-24Z', 2.6),
  fill('#d19f74', 'M75-68Q77-32 50-24L49-29Q72-36 72-70Z'),
  inked('#4a0f2a', 'M34-24 58-25 54-13 36-12Z', 2.6),
  inked('#fff', 'M43-24l2.500 6 3-6 3 5 3-5 2.500 6 1.500-7ZM47-13l2-4 2 4 4-6 0 6Z', 1),
  inked('url(#soot)', 'M30-19Q42-12 56-14Q50-5 32-10Z', 2.6),
  inked('url(#soot)', 'M22-44Q46-54 58-32L58-25Q44-22 38-25Q34-14 22-16Z', 2.6),
  legs('#5b4a78', 'M-26-20-42-16-49 1M-6-18-16-11-13 3M14-18 24-11 28 3', 5.5),
  inked('#ffe9c4', 'M-52-1-57 4-46 3ZM-16 1-19 6-8 5ZM26 0 27 6 36 5Z', 2),
  inked('url(#plum)', 'M-50-19Q-54-64-10-67Q14-67 16-40L12-17Q-20-10-50-19Z', 3),
  stroke('#2d1766', 1.6, 'M-33-57Q-22-40-30-16M-13-66Q-1-42-9-15'),
  stroke('#d7b4ff', 0.9, 'M-31.500-58Q-20-40-28.500-17M-11.500-66Q1-42-7.500-16', 0.7),
  inked('url(#gold)', 'M-51-23Q-20-14 12-21L12-16Q-20-8-51-18Z', 2),
  inked('#ffe9c4', 'M16-60Q28-76 44-72Q32-68 31-54Z', 2.6),
  inked('url(#plum)', 'M4-64Q34-64 37-44Q26-38 27-19Q16-12 6-17Q14-40 4-64Z', 3),
  fill('#b6ff5c', oval(-39, -33, 3, 4) + oval(-17, -31, 3.6, 4.6) + oval(-17, -45, 2.2, 2.8) + oval(19, -38, 2.6, 3.4)),
  shine('M-43-42Q-40-51-35-55M-26-60Q-21-63-16-63M12-60Q21-59 27-54', 2),
  fill('url(#ember)', oval(44, -35, 15)),
  eye(44, -36, 0.72),
].join('');

/** A flier has its origin at its middle. */
const WASP = [
  inked('#dff4ff', 'M2-10Q-4-52 20-54Q28-32 8-10Z', 3),
  inked('#fff0d0', 'M-40 14-58 30-34 22Z', 3),
  legs('#5b4a78', 'M-2 8-6 20 0 28M10 8 11 19 19 24', 2),
  inked('url(#amber)', 'M-44 20Q-46-10-20-9Q-6-6-7 6Q-14 26-44 20Z'),
  stroke('#2a1226', 5.5, 'M-35-2Q-25 7-27 20M-21-7Q-12 1-14 14'),
  inked('url(#soot)', oval(4, -1, 14, 12)),
  inked('#f4fcff', 'M2-9Q-38-28-28-50Q0-46 6-10Z', 3),
  stroke('#9cc8e8', 1.6, 'M1-13Q-10-32-23-43'),
  stroke(INK, 2.4, 'M26-14Q30-30 42-28'),
  jaws(36, 3, 0.65),
  inked('url(#amber)', oval(26, -2, 14, 13)),
  eye(29, -4, 1),
].join('');

export const BUG_STAMPS =
  SHELLS +
  Object.entries({
    ladybird: SHADOW + BEETLE + eye(40, -32, 1),
    fallen: BEETLE + stroke('#fff6c2', 3, 'M35-36l10 10m0-10-10 10'),
    ant: ANT,
    mite: MITE,
    grub: GRUB,
    king: KING,
    wasp: WASP,
  })
    .map(([id, bug]) => stamp(id, bug))
    .join('');
