import type { Overlay } from '../roster.ts';
import { CLEAR, fromSheet } from './canvas.ts';
import type { Sprite } from './canvas.ts';

const BURST = `
    ................. ................. ................. ........M........ ..D.....D.....D..
    ................. ................. ........L........ ..M.....D.....M.. .................
    ................. ........L........ ...LM...M...ML... ...D.........D... .................
    ........w........ ....L..LLL..L.... ...MM.......MM... ................. .................
    .....w..w..w..... .....LLwwwLL..... ......M...M...... .....D.....D..... .................
    ......wwwww...... .....Lww.wwL..... ................. ................. .................
    ......wwwww...... ....Lww...wwL.... ....M.......M.... ...D.........D... .................
    ....wwwwwwwww.... ..LLLw.....wLLL.. .LM...........ML. MD.............DM D...............D`;

export const BURST_FRAMES = 5;

export function burst(step: number): Sprite {
  return fromSheet(BURST, step);
}

/** A rocket with a short and a long flame. */
export const ROCKET = `
    ..h.... ..h....
    ..Mwwh. .yMwwh.
    .yyssMM yywssMM`;

/** Each action has a sign of its own, so that they differ by more than colour. */
const SIGNS: Record<Overlay, string[]> = {
  build: ['..L..', '..L..', 'LLwLL', '..L..', '..L..'],
  upgrade: ['..w..', '.LLL.', 'LLLLL', '..M..', '..M..'],
  changestrategy: ['.LLL.', 'L...L', 'L.w.L', 'L...L', '.LLL.'],
  sell: ['.yyy.', 'ywyyy', 'ywyyy', 'yyyyy', '.yyy.'],
};

/** A bobbing sign in one corner and a progress bar along the bottom, which leave the tower in view. */
export function overlay(action: Overlay, progress: number): Sprite {
  const bob = Math.round(progress * 10) % 2;
  const filled = Math.round(15 * (action === 'sell' ? 1 - progress : progress));
  return (x, y) => {
    if ((y === 7 || y === 8) && Math.abs(x) <= 7) return x + 7 >= filled ? 'n' : y === 7 ? 'L' : 'M';
    return SIGNS[action][y + 8 - bob]?.[x - 4] ?? CLEAR;
  };
}
