/** The app icon: a bastion fort seen from above, with a glowing core. */
import type { PNG } from 'pngjs';
import { times } from './strip.ts';
import { faded, flat, INK, line, rasterise, svg } from './vector/paint.ts';
import { bar, circle, path, placed, polar, polygon, radial, regular, scaled } from './vector/shapes.ts';
import type { Point } from './vector/shapes.ts';

const SIZES = [16, 32, 48, 128, 256, 512, 1024];
const BASTIONS = 5;
const UP = -90;

/** One arrowhead bastion as [radius, degrees from its tip]: flank, shoulder, tip, shoulder, flank. */
const BASTION: Point[] = [
  [57, -20],
  [72, -21],
  [100, 0],
  [72, 21],
  [57, 20],
];

const WALLS = polygon(
  times(BASTIONS, (index) =>
    BASTION.map(([radius, turn]) => polar(radius, UP + (index * 360) / BASTIONS + turn)),
  ).flat(),
);

const GRADIENTS = `<defs>
  <linearGradient id="wall" x2="0" y2="1"><stop stop-color="#fff"/><stop offset="1" stop-color="#93a8cc"/></linearGradient>
  <linearGradient id="tile" x2="0" y2="1"><stop stop-color="#27344d"/><stop offset="1" stop-color="#0c1322"/></linearGradient>
  <radialGradient id="core" fy=".3"><stop stop-color="#f0fffc"/><stop offset=".55" stop-color="#3fe0c5"/><stop offset="1" stop-color="#17a596"/></radialGradient>
  <radialGradient id="halo"><stop offset=".4" stop-color="#3fe0c5" stop-opacity=".8"/><stop offset="1" stop-color="#3fe0c5" stop-opacity="0"/></radialGradient>
</defs>`;

/** The finer lines only muddy the smallest sizes. */
function fort(detailed: boolean): string {
  const shadedFace = polygon([
    [0, 0],
    ...BASTION.slice(2).map(([radius, turn]) => polar(radius, turn)),
    polar(54.8, 36),
  ]);
  const details = [
    faded(0.28, flat('#27407a', radial(BASTIONS, UP, shadedFace))),
    line('#27344d', 2, radial(BASTIONS, UP, path('M56,-12L68,-14L86,0L68,14L56,12'))),
  ];
  return [
    line(INK, 9, WALLS),
    flat('url(#wall)', WALLS),
    ...(detailed ? details : []),
    flat('#0c1322', regular(BASTIONS, 52, UP)),
    flat('url(#halo)', circle(0, 0, 43)),
    flat('url(#core)', circle(0, 0, detailed ? 23 : 28)),
    detailed ? line('#3fe0c5', 2.5, regular(BASTIONS, 48, UP)) : '',
  ].join('');
}

function tile(size: number): PNG {
  const square = bar(-116, 116, 0, 232, 50);
  const backdrop =
    flat('url(#tile)', square) + line('#3a4a6e', 2, square) + faded(0.4, flat('url(#halo)', circle(0, 6, 108)));
  // A five-pointed shape reaches further up than down, so it sits a little low to look centred.
  const emblem = placed(0, 9, 0, scaled(size < 48 ? 1.1 : 1, fort(size >= 48)));
  return rasterise(svg(size < 48 ? 234 : 256, GRADIENTS + backdrop + emblem), size);
}

/** Every icon file, by name. */
export function icons(): [string, PNG | string][] {
  const emblem = svg(204, GRADIENTS + placed(0, 9, 0, fort(true))).replace(/\d+\.\d{3,}(e-\d+)?/g, (number) =>
    Number(number).toFixed(2),
  );
  return [['emblem.svg', `${emblem}\n`], ...SIZES.map((size): [string, PNG] => [`${size}x${size}.png`, tile(size)])];
}
