import type { Animation, RunesLook } from '../../../core/formats/theme/keys.ts';
import type { Mission } from '../../../core/games/runes/model.ts';

/** Where enemies stand: this far below a backdrop's centre, as a share of its side. */
export const GROUND = 0.21;
/** An enemy's feet are this far below the centre of its picture, as a share of its side. */
export const FEET = 0.44;
/** A creep is drawn at this share of the size of a picture that is made for Runes. */
export const CREEP_SCALE = 0.75;

export function backdropOf(look: RunesLook, { levels }: Mission, level: number): Animation | null {
  if (level >= levels.length - 1) return look.lastBackdrop;
  return level % 2 === 0 ? look.oddBackdrop : look.evenBackdrop;
}
