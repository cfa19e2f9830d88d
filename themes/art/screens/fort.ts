/** The fort and its towers, lit from the left. Each stands on its origin. */
import { at, box, downward, fill, glow, INK, inked, oval, type Point, repeat, rightward, stroke } from './brush.ts';

const MORTAR = '#7d6a78';

export const FORT_PAINTS = [
  rightward('round', '#f3d9ae', '#fff3d6', '#e3cba8', '#ab98a0', '#7d7396'),
  downward('wall', '#f0dcb6', '#d3bb9f', '#a8949a'),
  rightward('slate', '#4f9bf0', '#74bcff', '#2f6bd0', '#23408f'),
  downward('iron', '#b9c8dc', '#5f7090', '#2d3654'),
  downward('crystal', '#f0fffc', '#4ff0d2', '#12929a'),
  glow('aura', '#8dffea'),
  glow('ember', 'rgb(255 180 60)'),
].join('');

/** A few courses of stone, which suggest the rest. */
function courses(left: number, top: number, width: number, height: number): string {
  const [rows, columns] = [Math.floor(height / 17), Math.floor((width - 14) / 24)];
  const stones = (kept: number): string =>
    repeat(rows * columns, (index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      const isShown = (row * 7 + column * 3 + Math.round(width)) % 5 === kept;
      return isShown ? box(left + 3 + column * 24 + (row % 2) * 11, top + 3 + row * 17, 21, 12, 3) : '';
    });
  return fill(MORTAR, stones(0), 0.3) + fill('#fff', stones(2), 0.3) + stroke(MORTAR, 1.4, stones(3), 0.4);
}

function arch(x: number, base: number, width: number, height: number): string {
  return `M${x - width / 2} ${base}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${base}Z`;
}

function litWindow(x: number, base: number): string {
  return fill('url(#ember)', oval(x, base - 13, 30), 0.7) + inked('rgb(255 217 102)', arch(x, base, 13, 28), 6);
}

function battlement(paint: string, width: number, top: number, merlons: number): string {
  const step = width / (merlons * 1.6 - 0.6);
  const teeth = repeat(merlons, (index) => `${index ? `v15h${step * 0.6}v-15` : ''}h${step}`);
  return (
    fill('#3a2850', box(-width / 2 + 9, top + 14, width - 18, 16), 0.35) +
    inked(paint, `M${-width / 2} ${top - 22}${teeth}v32l-9 9H${9 - width / 2}l-9-9Z`) +
    stroke(MORTAR, 2, `M${2 - width / 2} ${top + 9}h${width - 4}`, 0.7)
  );
}

function shaft(width: number, height: number): string {
  const half = width / 2;
  return (
    inked('url(#round)', `M${-half - 6} 0Q0 16 ${half + 6} 0L${half} ${-height}H${-half}Z`) +
    courses(-half, -height + 18, width, height - 18)
  );
}

function roof(width: number, base: number): string {
  const [half, tip] = [width / 2 + 15, base - width * 1.3];
  const tiles = repeat(4, (row) => {
    const [reach, y] = [half * ([0.78, 0.56, 0.37, 0.21][row] ?? 0), base - (row + 1) * width * 0.21 + 3];
    return `M${-reach} ${y}Q0 ${y + reach * 0.4} ${reach} ${y}`;
  });
  return (
    fill('#3a2850', box(-width / 2, base, width, 22), 0.35) +
    stroke(INK, 4, `M0 ${tip}v-48`) +
    inked(
      'url(#slate)',
      `M${-half} ${base}Q${-half * 0.35} ${base - width * 0.5} 0 ${tip}Q${half * 0.35} ${base - width * 0.5} ${half} ${base}Q0 ${base + 20} ${-half} ${base}Z`,
    ) +
    stroke('#1c3580', 2, tiles, 0.55) +
    inked('url(#gold)', oval(0, tip, 6), 4)
  );
}

function spire(width: number, height: number): string {
  return shaft(width, height) + roof(width, -height) + litWindow(-4, -height + 62);
}

function stump(width: number, height: number): string {
  const half = width / 2;
  const crown = `M${-half} ${-height + 20}v-44h${half * 0.4}v16h${half * 0.4}l6 20 ${half * 0.4}-8 8 24H${half}v12`;
  return (
    shaft(width, height - 24) +
    fill('url(#round)', `${crown}v14H${-half}Z`) +
    stroke(INK, 3, `${crown}M0 ${-height + 14}l-9 26 12 16-10 28`)
  );
}

function banner(x: number, top: number): string {
  return (
    inked('#d2302c', `M${x - 15} ${top}h30v62l-15-11-15 11Z`, 4) +
    fill('#8f1a22', `M${x + 7} ${top}h8v62l-8-6Z`) +
    inked('url(#gold)', `M${x} ${top + 14}l9 13-9 13-9-13Z`, 2) +
    stroke(INK, 5, `M${x - 19} ${top}h38`)
  );
}

/** It aims to the left, and `degrees` raises the barrel. */
export function cannon(degrees: number): string {
  const barrel =
    inked('url(#iron)', 'M-62-11 8-17A17 17 0 0 1 8 17L-62 11Z') +
    inked('url(#gold)', box(-70, -15, 13, 30, 4) + box(-24, -16.5, 8, 33, 3), 4) +
    stroke('#fff', 3, 'M-52-6-30-8M-10-10 8-11', 0.7);
  return (
    at(0, -30, 1, barrel, degrees) +
    inked('#8a5228', 'M-24 4-14-26Q2-42 16-26L26 4Z') +
    inked('url(#gold)', oval(1, -24, 6), 3)
  );
}

export function crystal(): string {
  return (
    fill('url(#aura)', oval(0, -52, 130)) +
    inked('url(#crystal)', 'M0-108 27-62 18-14 0 0-18-14-27-62Z', 5, '#0c4a5c') +
    fill('#fff', 'M0-108-27-62-8-54Z', 0.75) +
    fill('#0b7f94', 'M0-108 27-62 18-14 0 0 9-54Z', 0.45) +
    stroke('#fff', 1.6, 'M-8-54 0-2M-8-54H9L26-62', 0.7)
  );
}

/** A free-standing tower with `top` on its roof. */
export function outwork(top: string): string {
  return (
    fill('#1d3a2a', oval(22, 4, 76, 16), 0.35) +
    shaft(78, 92) +
    at(0, -104, 1, top) +
    battlement('url(#round)', 100, -92, 4) +
    banner(-4, -66)
  );
}

export const COIL =
  fill('url(#aura)', oval(0, -84, 80)) +
  inked('url(#iron)', 'M-13 0-6-72H6L13 0Z') +
  repeat(3, (ring) => inked('url(#gold)', box(-27 + ring * 5, -26 - ring * 17, 54 - ring * 10, 10, 5), 4)) +
  inked('url(#crystal)', oval(0, -84, 17), 4, '#0c4a5c') +
  fill('#fff', oval(-5, -90, 6, 4));

function flame(x: number, y: number, scale: number): string {
  const tongue =
    'M0 0C-34 0-38-32-22-54C-20-42-14-40-12-42C-16-66-4-82 6-96C6-72 22-66 22-48C26-50 28-54 28-60C42-34 34 0 0 0Z';
  return at(
    x,
    y,
    scale,
    fill('url(#blaze)', oval(0, -36, 120)) +
      fill('rgb(240 74 30)', tongue) +
      at(0, 0, 0.72, fill('rgb(255 160 40)', tongue)) +
      at(0, 0, -0.42, fill('rgb(255 240 160)', tongue)),
  );
}

export const BLAZE = glow('blaze', 'rgb(255 130 40)');

/** The tips of the flagpoles. */
const POLES: readonly Point[] = [
  [-128, -430],
  [134, -398],
];

export const FLAG =
  inked('#e8402f', 'M0 0Q18-7 34 1T70 4L54 14 68 27Q50 31 34 24T0 25Z', 4) +
  fill('#9c1c22', 'M34 1Q42 5 48 5L47 28Q40 27 34 24Z', 0.5);

export const FLAGS = POLES.map(([x, y]) => at(x, y, 1, FLAG)).join('');

function gatehouse(isRuined: boolean): string {
  const door = isRuined
    ? fill('rgb(255 130 40)', arch(0, 4, 62, 90)) + flame(0, 4, 0.8)
    : inked('#8a5228', arch(0, 4, 62, 90), 4) +
      stroke('#4d2a14', 2, 'M-16 3v-82M0 3v-88M16 3v-82') +
      fill('#24140f', 'M-31-40v-15a31 31 0 0 1 62 0v15Q0-92-31-40Z', 0.45) +
      stroke('#39405c', 6, 'M-28-20h56M-28-50h56');
  return (
    inked('url(#wall)', box(-68, -160, 136, 164)) +
    courses(-68, -140, 136, 60) +
    inked('#b5a3a2', arch(0, 4, 88, 104), 3) +
    stroke(MORTAR, 2, 'M-44-20h13M-44-48h13M-37-78l11 7M-16-96l5 12M16-96l-5 12M37-78l-11 7M44-48h-13M44-20h-13') +
    door +
    battlement('url(#wall)', 156, -160, 5) +
    inked('url(#gold)', 'M-15-136h30v14q0 12-15 18q-15-6-15-18Z', 3.5)
  );
}

/** About 560 units wide and 500 high. */
export function fort(isRuined = false): string {
  const back = isRuined ? stump : spire;
  const bastion = (degrees: number): string =>
    shaft(92, 168) +
    (isRuined ? '' : at(0, -182, 0.95, cannon(degrees))) +
    battlement('url(#round)', 116, -168, 4) +
    (isRuined ? flame(6, -178, 0.9) : banner(-5, -128));
  return [
    at(-128, -50, 1, back(66, 246)),
    at(134, -50, 1, back(66, 214)),
    at(
      0,
      -60,
      1,
      isRuined
        ? flame(10, -230, 1.7) + stump(140, 260)
        : at(0, -308, 1.1, crystal()) + shaft(140, 270) + battlement('url(#round)', 170, -270, 5),
    ),
    litWindow(-32, -250) + litWindow(24, -250),
    inked('url(#wall)', box(-220, -112, 440, 106)),
    courses(-180, -92, 112, 86) + courses(70, -92, 112, 86),
    fill('#3a2850', 'M68-112h34L90-6H68ZM-176-112h24L-160-6h-16Z', 0.28),
    battlement('url(#wall)', 440, -112, 14),
    at(-222, 0, 1, bastion(-12)),
    at(222, 0, 1, bastion(24)),
    gatehouse(isRuined),
  ].join('');
}
