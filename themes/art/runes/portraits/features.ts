/** What the portraits share, so that the cast looks like one family. Heads are centred near 0, 8. */
import { colour, dome, faded, flat, INK, line, plate, seams } from '../../vector/paint.ts';
import type { Material } from '../../vector/paint.ts';
import { circle, ellipse, paired, path, placed, scaled } from '../../vector/shapes.ts';

export const SMILE = line(INK, 2.2, path('M-6,28Q0,34 6,28'));
export const GRIN =
  flat('#6b1424', path('M-9,26L9,26C8,39 -8,39 -9,26Z')) + flat('#fff', path('M-7,27L7,27L6,30L-6,30Z'));
export const SMIRK = line(INK, 2.2, path('M-5,30Q3,33 8,27'));
export const CLOSED_EYES = line(INK, 3, paired(path('M8,15Q15,6 22,15')));

/** They run past the bottom of the frame, so no outline shows there. */
export function shoulders(material: Material, width = 58): string {
  const outline = path(`M${-width},80C${-width},54 -34,44 0,42C34,44 ${width},54 ${width},80Z`);
  return plate(material, outline) + seams(paired(path(`M${width - 19},66L${width - 17},78`)));
}

export function collar(material: Material): string {
  return plate(material, paired(path('M0,60L6,46L27,42L32,52L16,66Z')));
}

export function face(skin: Material = 'skin'): string {
  const head = path('M-33,4C-33,-34 33,-34 33,4C34,30 16,43 0,43C-16,43 -34,30 -33,4Z');
  return dome(skin, head) + faded(0.4, flat(colour('coral'), paired(ellipse(22, 25, 6, 3.5))));
}

/** The glints are not mirrored, because the light comes from one side. */
export function eyes(iris: Material): string {
  return [
    flat(INK, paired(ellipse(15, 13, 6.4, 8.4))),
    flat(colour(iris), paired(ellipse(15, 16, 4.4, 4.2))),
    flat(INK, paired(circle(15, 13, 3.2))),
    line(INK, 2.4, paired(path('M9,8Q16,2 23,9'))),
    flat('#fff', circle(-17, 9.5, 2.5), circle(13, 9.5, 2.5)),
  ].join('');
}

export const STERN_BROWS = line(INK, 2.8, paired(path('M7,3L23,-2')));

/** A stone's symbol, worn small. */
export function badge(material: Material, symbol: string, x: number, y: number, size = 0.28): string {
  const shape = placed(x, y, 0, scaled(size, symbol));
  return line(INK, 3 / size, shape) + flat(`url(#round-${material})`, shape);
}
