import type { Horde } from '../../../core/games/horde/horde.ts';
import type { RefusalOf } from '../../../core/play/game.ts';
import { COMMON_REFUSALS } from '../../session/refusals.ts';

const WORDS = { ...COMMON_REFUSALS, notOnOffer: 'That is not on offer' };

export function describeRefusal({ code }: RefusalOf<Horde>): string {
  return WORDS[code];
}
