/** Every creep of the campaign, and how it is turned into frames. */
import type { PNG } from 'pngjs';
import { figure, inked } from '../../cel/paint.ts';
import { type CreepName } from '../../roster.ts';
import { times } from '../../strip.ts';
import { group } from '../../vector/shapes.ts';
import { ironback, juggernaut, prism, rimeLouse } from './beetles.ts';
import { ashGrub, ashMonarch, broodQueen, duneTyrant } from './bosses.ts';
import { bloat, bogSlug, nestSnail, nurse } from './breeders.ts';
import { carrier, ghostMoth, wasp } from './fliers.ts';
import { cinder, forager, hopper, lurker, midge, skitter } from './runners.ts';

export interface Creep {
  name: string;
  /** Its picture has them, so the game adds none. */
  hasWings?: boolean;
  draw: (phase: number) => string;
  /** The built-in creep whose death and sounds it takes. */
  like: CreepName;
  /** How long each frame shows. */
  ticks: number;
  effect?: 'REGENERATE';
  isBoss?: boolean;
}

export const CAST: Record<string, Creep> = {
  forager: { name: 'Forager', draw: forager, like: 'Nipper', ticks: 2 },
  skitter: { name: 'Skitter', draw: skitter, like: 'Darter', ticks: 1 },
  midge: { name: 'Midge', draw: midge, like: 'Mite', ticks: 2 },
  ironback: { name: 'Ironback', draw: ironback, like: 'Shellback', ticks: 3 },
  wasp: { name: 'Wasp', draw: wasp, like: 'Nipper', ticks: 1, hasWings: true },
  bloat: { name: 'Bloat', draw: bloat, like: 'Mite', ticks: 3 },
  'bog-slug': { name: 'Bog Slug', draw: bogSlug, like: 'Polyp', ticks: 4, effect: 'REGENERATE' },
  nurse: { name: 'Nurse', draw: nurse, like: 'Polyp', ticks: 3 },
  prism: { name: 'Prism', draw: prism, like: 'Shellback', ticks: 3 },
  lurker: { name: 'Lurker', draw: lurker, like: 'Mite', ticks: 2 },
  hopper: { name: 'Hopper', draw: hopper, like: 'Polyp', ticks: 2 },
  'rime-louse': { name: 'Rime Louse', draw: rimeLouse, like: 'Shellback', ticks: 3 },
  cinder: { name: 'Cinder', draw: cinder, like: 'Nipper', ticks: 2 },
  carrier: { name: 'Carrier', draw: carrier, like: 'Scarab', ticks: 1, hasWings: true },
  'ghost-moth': { name: 'Ghost Moth', draw: ghostMoth, like: 'Wraith', ticks: 2, hasWings: true },
  'nest-snail': { name: 'Nest Snail', draw: nestSnail, like: 'Shellback', ticks: 4 },
  juggernaut: { name: 'Juggernaut', draw: juggernaut, like: 'Goliath', ticks: 4 },
  'brood-queen': { name: 'Brood Queen', draw: broodQueen, like: 'Hive Queen', ticks: 4, isBoss: true },
  'dune-tyrant': { name: 'Dune Tyrant', draw: duneTyrant, like: 'Hive Queen', ticks: 3, isBoss: true },
  'ash-grub': { name: 'Ash Grub', draw: ashGrub, like: 'Hive Queen', ticks: 4, isBoss: true },
  'ash-monarch': { name: 'Ash Monarch', draw: ashMonarch, like: 'Hive Queen', ticks: 3, isBoss: true, hasWings: true },
};

const FRAMES = 4;
const USUAL = { pixels: 120, scale: 0.98 };
const BOSS = { pixels: 192, scale: 0.71 };

export function framesOf({ draw, isBoss }: Creep): PNG[] {
  const { pixels, scale } = isBoss ? BOSS : USUAL;
  // Swapping x and y makes a creep face right, with the light on its upper side.
  const facingRight = `transform="matrix(0 ${scale} ${scale} 0 0 0)"`;
  // Inked twice, so that the outline still shows against a road's cobbles at playing size.
  return times(FRAMES, (step) => figure(inked(inked(group(facingRight, draw(step / FRAMES)))), pixels));
}
