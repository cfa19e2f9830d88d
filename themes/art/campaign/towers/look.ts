import type { Keys } from '../../beams.ts';
import type { Tones } from '../../terrain/brush.ts';
import type { ProjectileName } from './projectiles.ts';
import type { SoundName } from './sounds.ts';

/** 0 is at rest, 1 is the moment of a shot, and 2 is just after it. A loop goes through all three. */
export type Beat = 0 | 1 | 2;
export type Drawing = (beat: Beat) => string;

export interface Look {
  id: string;
  name: string;
  /** The built-in section that gives the overlays, and the sounds that are not named here. */
  extends: string;
  draw: Drawing;
  /** Seen from above and facing right. It turns about the middle of the frame, over a `draw` that stands still. */
  turret?: Drawing;
  /** A tower plays at each shot, unless it loops. An icon is one frame with no shadow. */
  motion?: 'loop' | 'icon';
  strokes: Keys;
  projectile?: ProjectileName;
  sound?: SoundName;
  projectileSound?: SoundName;
}

const hex = (colour: string): string => colour.slice(1).toUpperCase();

/** A pale core over a wider glow. `shape` is what follows the thickness in a stroke of that `kind`. */
export function pens(use: 'shot' | 'splash' | 'target', tones: Tones, kind: string, width: number, shape = ''): Keys {
  const stroke = (thickness: number): string => [kind, thickness.toFixed(1), shape].filter(Boolean).join(':');
  return {
    [`${use}InnerStroke`]: stroke(width),
    [`${use}InnerColor`]: hex(tones[0]) + (use === 'shot' ? '' : 'C0'),
    [`${use}OuterStroke`]: stroke(width * 1.6 + 1.2),
    [`${use}OuterColor`]: hex(tones[1]) + (use === 'shot' ? 'A0' : '60'),
  };
}

/** Both a shot and a splash, so that neither is inherited in a built-in tower's colour. */
export function strokes(tones: Tones, kind = 'solid', width = 0.7, shape = ''): Keys {
  return { shot: 'DIRECT', ...pens('shot', tones, kind, width, shape), ...pens('splash', tones, 'solid', 0.7) };
}
