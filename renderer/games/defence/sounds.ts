import { creepKindOf, type Field } from '../../../core/games/defence/field.ts';
import type { DefenceEvent } from '../../../core/games/defence/messages.ts';
import { skin } from '../../theme/skin.ts';
import { playCue, playSound } from '../../theme/mixer.ts';

/** Only the player's own board is heard. */
export function soundOut(field: Field, event: DefenceEvent): void {
  if (event.board !== field.index) return;
  const { sections } = skin.peek();
  switch (event.type) {
    case 'fired':
      return playSound(sections[event.look].sound, 'battle');
    case 'impact':
      return playSound(sections[event.look].projectileSound, 'battle');
    case 'killed':
      return playSound(sections[creepKindOf(field, event).look].dieSound, 'battle');
    case 'incoming':
      return playSound(sections[creepKindOf(field, event).look].incomingSound, 'order');
    case 'escaped':
      return playSound(sections[creepKindOf(field, event).look].escapeSound, 'alert');
    case 'actionStarted':
      return playSound(sections[event.look][`${event.action}Sound`], 'order');
    case 'waveStarted':
      return playCue('waveSound');
    case 'waveCleared':
      return field.state.outcome === 'playing' ? playCue('clearSound') : undefined;
    case 'ended':
      return playCue(event.outcome === 'won' ? 'victorySound' : 'defeatSound');
    default:
      return;
  }
}
