import type { War } from '../../../../core/games/defence/rules/rules.ts';
import { teamOf } from '../../../../core/games/defence/war/seats.ts';
import { PALETTE } from '../../../theme/palette.ts';

export interface SeatStyle {
  name: string;
  rgb: number;
  /** Tells its line in a plot apart without colour. */
  dash: number[];
}

const SEATS: SeatStyle[] = [
  { name: 'You', rgb: 0x3fe0c5, dash: [] },
  { name: 'Amber', rgb: 0xffc24b, dash: [8, 4] },
  { name: 'Violet', rgb: 0xb18cff, dash: [2, 4] },
  { name: 'Coral', rgb: 0xff5d6c, dash: [10, 4, 2, 4] },
];

export function seatStyle(war: War, seat: number): SeatStyle {
  const style = SEATS[seat] ?? { name: `Seat ${seat + 1}`, rgb: PALETTE.white, dash: [] };
  return seat > 0 && teamOf(war, seat) === teamOf(war, 0) ? { ...style, name: 'Ally' } : style;
}
