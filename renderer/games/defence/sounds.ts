import { creepKindOf, isTeamAlive } from '../../../core/games/defence/board.ts';
import type { DefenceEvent } from '../../../core/games/defence/events.ts';
import type { Seat } from '../../../core/games/defence/seat.ts';
import { playCue, playSound } from '../../theme/mixer.ts';
import { skin } from '../../theme/skin.ts';

/** Only the player's own board is heard. */
export function playEventSound({ board, team }: Seat, event: DefenceEvent): void {
  if (event.board !== board.index) return;
  const { sections } = skin.peek();
  switch (event.type) {
    case 'fired':
      return playSound(sections[event.look].sound, 'battle');
    case 'impact':
      return playSound(sections[event.look].projectileSound, 'battle');
    case 'killed':
      return playSound(sections[creepKindOf(board, event).look].dieSound, 'battle');
    case 'incoming':
      return playSound(sections[creepKindOf(board, event).look].incomingSound, 'order');
    case 'escaped':
      return playSound(sections[creepKindOf(board, event).look].escapeSound, 'alert');
    case 'actionStarted':
      return playSound(sections[event.look][`${event.action}Sound`], 'order');
    case 'waveStarted':
      return playCue('waveSound');
    case 'waveCleared':
      return board.state.isOver ? undefined : playCue('clearSound');
    case 'ended':
      return playCue(isTeamAlive(board.state, team) ? 'victorySound' : 'defeatSound');
    default:
      return;
  }
}
