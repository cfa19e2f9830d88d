import type { Powerup } from '../../../core/games/horde/model.ts';
import armour from './art/armour.png';
import knives from './art/knives.png';
import lightning from './art/lightning.png';
import magnet from './art/magnet.png';
import might from './art/might.png';
import pillars from './art/pillars.png';
import recovery from './art/recovery.png';
import slash from './art/slash.png';
import speed from './art/speed.png';
import wisdom from './art/wisdom.png';

/** Each powerup's picture, and the colour of the light behind it. */
export const EMBLEMS: Record<Powerup, { picture: string; tone: string }> = {
  SLASH: { picture: slash, tone: '#2f86d8' },
  PILLARS: { picture: pillars, tone: '#d8502a' },
  LIGHTNING: { picture: lightning, tone: '#7650d8' },
  KNIVES: { picture: knives, tone: '#1fa090' },
  SPEED: { picture: speed, tone: '#44a050' },
  WISDOM: { picture: wisdom, tone: '#5068e0' },
  MIGHT: { picture: might, tone: '#c8303e' },
  MAGNET: { picture: magnet, tone: '#c88a20' },
  ARMOUR: { picture: armour, tone: '#6c80ac' },
  RECOVERY: { picture: recovery, tone: '#d05090' },
};
