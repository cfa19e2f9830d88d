import { creepKindOf, type Field } from '../../../core/games/defence/field.ts';
import type { DefenceEvent } from '../../../core/games/defence/messages.ts';
import { skin } from '../../host/store.ts';
import { playCue, playSound } from '../../theme/mixer.ts';

/** Only the player's own board is heard. */
export function soundOut(field: Field, event: DefenceEvent): void {
  if (event.board !== field.index) return;
  const { looks } = skin.peek();
  switch (event.type) {
    case 'fired':
      return playSound(looks[event.look].sound, 'battle');
    case 'impact':
      return playSound(looks[event.look].projectileSound, 'battle');
    case 'killed':
      return playSound(looks[creepKindOf(field, event).look].dieSound, 'battle');
    case 'incoming':
      return playSound(looks[creepKindOf(field, event).look].incomingSound, 'order');
    case 'escaped':
      return playSound(looks[creepKindOf(field, event).look].escapeSound, 'alert');
    case 'actionStarted':
      return playSound(looks[event.look][`${event.action}Sound`], 'order');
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
