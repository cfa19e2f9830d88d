import { elementAt } from '../../../../core/element-at.ts';
import { safeText } from '../../../../core/formats/safe-text.ts';
import type { Defence } from '../../../../core/games/defence/defence.ts';
import type { Seat } from '../../../../core/games/defence/seat.ts';
import type { About } from '../../../../core/play/recording.ts';
import type { Session } from '../../../session/session.ts';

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

/** The same for everyone in a network match, so that players can speak of colours. */
export function seatColour(index: number): number {
  return elementAt(SEATS, index).rgb;
}

function nameInMatch({ names }: NonNullable<About['match']>, index: number): string {
  return safeText(names[index] ?? `Computer ${index + 1}`);
}

/** How a seat appears to whoever is at this window. */
export function seatStyle({ index, team }: Seat, session: Session<Defence>): SeatStyle {
  const [style, { match }] = [elementAt(SEATS, index), session.about];
  if (match) return { ...style, name: nameInMatch(match, index) };
  return index !== session.seat && team === session.game.seats[session.seat]?.team ? { ...style, name: 'Ally' } : style;
}
