import type { CommonRefusal } from '../../core/play/game.ts';

/** The words for the refusals that any game may give. */
export const COMMON_REFUSALS: Record<CommonRefusal['code'], string> = {
  invalidCommand: 'That cannot be done',
  noSuchSeat: 'You have no seat in this game',
  gameOver: 'The game is over',
  replay: 'This is a replay. Take over to play on from here.',
};

export function describeCommonRefusal({ code }: CommonRefusal): string {
  return COMMON_REFUSALS[code];
}
