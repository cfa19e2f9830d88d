/** The six runestones. Each has its own outline and symbol, so that none depends on colour alone. */
import { times } from '../strip.ts';
import { blurred, faded, flat, INK, line, tones } from '../vector/paint.ts';
import { bar, circle, ellipse, group, path, placed, radial, regular, scaled } from '../vector/shapes.ts';

export const ELEMENTS = ['water', 'fire', 'earth', 'light', 'dark', 'heart'] as const;
type Element = (typeof ELEMENTS)[number];

export const DROP = path('M0,-38C8,-22 26,-6 26,10A26,26 0 0 1 -26,10C-26,-6 -8,-22 0,-38Z');
export const FLAME = path(
  'M2,-39C4,-24 15,-20 16,-8C20,-11 22,-15 22,-20C38,6 28,35 0,35C-28,35 -36,8 -20,-14C-19,-8 -17,-5 -14,-3C-18,-18 -10,-32 2,-39Z',
);
export const LEAF = path('M31,-31C35,8 18,34 -18,26L-27,35L-33,29L-25,20C-36,-14 -8,-33 31,-31Z');
export const SUN = circle(0, 0, 18) + radial(8, 0, path('M24,-7L39,0L24,7Z'));
export const CRESCENT = path('M6,-34A34,34 0 1 0 32,13A27,27 0 0 1 6,-34Z');
const HEART = path('M0,31C-46,2 -34,-28 -15,-27Q-4,-26 0,-15Q4,-26 15,-27C34,-28 46,2 0,31Z');

const SCALLOPS = times(8, (index) => {
  const angle = ((index + 1.5) * Math.PI) / 4;
  return `A30,30 0 0 1 ${61 * Math.cos(angle)},${61 * Math.sin(angle)}`;
});

const DESIGNS: Record<Element, { outline: string; symbol: string; engraving?: string }> = {
  water: { outline: circle(0, 0, 69), symbol: DROP, engraving: path('M-15,10Q-14,23 -2,25') },
  fire: {
    outline: path('M0,-69L69,-22L48,68L-48,68L-69,-22Z'),
    symbol: placed(0, 4, 0, FLAME),
    engraving: path('M0,10C-14,24 -8,31 0,31C8,31 14,24 0,10Z'),
  },
  earth: { outline: bar(-66, 66, 0, 132, 20), symbol: LEAF, engraving: path('M-18,19L16,-16M-6,7L-8,-9M-2,3L13,5') },
  light: { outline: path(`M56.36,23.34${SCALLOPS.join('')}Z`), symbol: SUN },
  dark: {
    outline: path('M0,-69L63,-36L63,36L0,69L-63,36L-63,-36Z'),
    symbol: CRESCENT + placed(20, -14, 0, regular(4, 8)),
  },
  heart: {
    outline: path('M0,-53C22,-80 69,-68 69,-18C69,22 34,52 0,69C-34,52 -69,22 -69,-18C-69,-68 -22,-80 0,-53Z'),
    symbol: HEART,
  },
};

export function stone(element: Element): string {
  const { outline, symbol, engraving } = DESIGNS[element];
  const [light, body, shade] = tones(element);
  const table = scaled(0.81, outline);
  // The table is lit from below, as if light had passed through the gem.
  const definitions = `<defs><clipPath id="stone">${outline}</clipPath>
    <radialGradient id="table" cy=".85" r=".9"><stop stop-color="${light}"/><stop offset=".35" stop-color="${body}"/><stop offset=".7" stop-color="${body}"/><stop offset="1" stop-color="${shade}"/></radialGradient></defs>`;
  return [
    definitions,
    line(INK, 5, outline),
    group('filter="url(#bevel)"', flat(`url(#flat-${element})`, outline)),
    flat('url(#table)', table),
    faded(0.7, line(shade, 3, table)),
    faded(0.55, placed(0, 2, 0, line(light, 1.4, table))),
    group('clip-path="url(#stone)"', faded(0.2, flat('#fff', placed(-18, -52, -20, ellipse(0, 0, 76, 40))))),
    placed(0, 3, 0, faded(0.45, blurred(line(INK, 7, symbol)))),
    line(shade, 8, symbol),
    faded(0.45, line(INK, 8, symbol)),
    group('filter="url(#bevel)"', flat('#fffdf6', symbol)),
    engraving ? line(body, 4, engraving) : '',
    faded(0.9, flat('#fff', placed(-37, -36, -42, ellipse(0, 0, 10, 3.5)), circle(-47, -23, 2.4))),
  ].join('');
}
