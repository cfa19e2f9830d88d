/** The towers' materials, each as its lit, plain and shaded colour. */
import type { Tones } from '../../terrain/brush.ts';

export const STONE: Tones = ['#fff8e8', '#d9cfbf', '#948aa0'];
export const MARBLE: Tones = ['#ffffff', '#f1eee6', '#aaa8c8'];
export const SLATE: Tones = ['#b4b9d8', '#7e83a8', '#50527a'];
export const BASALT: Tones = ['#8f7f9c', '#584a66', '#382d48'];
export const BRICK: Tones = ['#f5ab80', '#c9663f', '#8a3a30'];
export const SAND: Tones = ['#fff3cc', '#e6c88a', '#b08a56'];
export const WOOD: Tones = ['#ffdca0', '#dca05a', '#a06638'];
export const OAK: Tones = ['#d09860', '#9c6438', '#683c28'];
export const STRAW: Tones = ['#fff0a8', '#e8b850', '#a8742c'];
export const IRON: Tones = ['#a9b8d6', '#586688', '#343c5a'];
export const STEEL: Tones = ['#ffffff', '#cbd8ec', '#8090b8'];
export const GOLD: Tones = ['#fff8c8', '#ffc93c', '#cc7f1a'];
export const COPPER: Tones = ['#ffd6a8', '#ee8c48', '#a84a28'];
export const GREEN: Tones = ['#c0f88c', '#48c450', '#228448'];
export const RED: Tones = ['#ff9c80', '#e63838', '#981c38'];
export const ORANGE: Tones = ['#ffd08a', '#ff8c2a', '#c4501c'];
export const BLUE: Tones = ['#94c8ff', '#3a7cf0', '#2346a8'];
export const NAVY: Tones = ['#7c9ce8', '#3f56ac', '#283274'];
export const TEAL: Tones = ['#a8ffe8', '#26c0b0', '#137880'];
export const ICE: Tones = ['#ffffff', '#8ce4ff', '#3c9ce8'];
export const SNOW: Tones = ['#ffffff', '#f0faff', '#a4c8f0'];
export const VIOLET: Tones = ['#e4ccff', '#9c64f4', '#5c34b4'];
export const PLAGUE: Tones = ['#ffc4f8', '#dc5cdc', '#8c2ca8'];
export const POISON: Tones = ['#d8ffb0', '#54e858', '#1fa050'];
export const ACID: Tones = ['#ffffd0', '#e4f830', '#94c018'];
export const GLASS: Tones = ['#ffffff', '#d4f4f4', '#8cc0d4'];
export const LAMP: Tones = ['#ffffff', '#fff08c', '#ffbc3c'];
export const SKIN: Tones = ['#fff0dc', '#ffd0a4', '#e09c74'];
export const FEATHER: Tones = ['#f4bc7c', '#c87434', '#884626'];

/** Windows, muzzles and eyes. */
export const DARK = '#241a30';
