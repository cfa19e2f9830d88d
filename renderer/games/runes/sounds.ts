import type { RunesEvent } from '../../../core/games/runes/model.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { skin } from '../../theme/skin.ts';
import { playCue, playSound } from '../../theme/mixer.ts';

/** Semitones above the first combo's note: up a major scale, for two octaves. */
const COMBO_NOTES = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];

export function playEventSound({ state }: Runes, event: RunesEvent): void {
  const { RUNES } = skin.peek().sections;
  switch (event.type) {
    case 'swapped':
      return playSound(RUNES.swapSound, 'battle');
    case 'combo':
      return playSound(RUNES.comboSound, 'order', 2 ** ((COMBO_NOTES[state.cleared.length - 1] ?? 24) / 12));
    case 'healed':
      return playSound(RUNES.healSound, 'order');
    case 'hazard':
      return playSound(event.change > 0 ? RUNES.healSound : RUNES.hurtSound, 'alert');
    case 'hit':
      return playSound(RUNES.attackSound, 'battle');
    case 'struck':
      return playSound(RUNES.hurtSound, 'alert');
    case 'skill':
      return playSound(RUNES.skillSound, 'order');
    case 'levelStarted':
      return playCue('waveSound');
    case 'ended':
      return state.surrendered
        ? playSound(RUNES.surrenderSound, 'alert')
        : playCue(state.outcome === 'won' ? 'victorySound' : 'defeatSound');
  }
}
