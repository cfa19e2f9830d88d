import type { Runes } from '../../../core/games/runes/runes.ts';
import type { RefusalOf } from '../../../core/play/game.ts';
import { COMMON_REFUSALS } from '../../session/refusals.ts';
import { counted } from '../../ui/format.ts';

const WORDS = {
  ...COMMON_REFUSALS,
  gameOver: 'The battle is over',
  notYourTurn: 'Wait for your turn',
  notANeighbour: 'A held stone moves one cell at a time',
  noStoneHeld: 'No stone is held',
  noSkills: 'There are no skills in this mission',
  driftStarted: 'Skills are used before the drift',
  skillActive: 'It is in effect already',
};

export function describeRefusal(refusal: RefusalOf<Runes>): string {
  return refusal.code === 'skillCoolingDown' ? `Ready in ${counted(refusal.turns, 'turn')}` : WORDS[refusal.code];
}
