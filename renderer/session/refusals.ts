import type { CommonRefusal } from '../../core/play/game.ts';

/** The words for the refusals that any game may give. */
export const COMMON_REFUSALS: Record<CommonRefusal['code'], string> = {
  invalidCommand: 'That cannot be done',
  noSuchSeat: 'You have no seat in this game',
  gameOver: 'The game is over',
  replay: 'This is a replay. Take over to play on from here.',
  tooFast: 'Too many orders at once',
  offline: 'The connection is down. That order may not have arrived.',
};

export function describeCommonRefusal({ code }: CommonRefusal): string {
  return COMMON_REFUSALS[code];
}
