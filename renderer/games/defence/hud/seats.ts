import { elementAt } from '../../../../core/element-at.ts';
import type { Seat } from '../../../../core/games/defence/seat.ts';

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

/** How a seat appears to the player at `viewer`. The styles go clockwise from there. */
export function seatStyle(seat: Seat, viewer: Seat): SeatStyle {
  const { length } = seat.board.state.seats;
  const style = elementAt(SEATS, (seat.index - viewer.index + length) % length);
  return seat !== viewer && seat.team === viewer.team ? { ...style, name: 'Ally' } : style;
}
