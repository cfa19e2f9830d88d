import { idlePlayer, wavePlayer } from './wave-player.ts';

/** Who can sit at the first board of a simulated game. */
export const PLAYERS = { auto: wavePlayer, none: idlePlayer };
