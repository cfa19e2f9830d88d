import { signal } from '@preact/signals';
import type { ModeId } from '../../core/games/defence/modes.ts';
import type { Launch } from '../games/defence/launch.ts';
import type { Opening } from '../session/session.ts';

export const ARCADE_IDS = ['runes', 'horde', 'pilot'] as const;
export type ArcadeId = (typeof ARCADE_IDS)[number];

export type Screen =
  | { name: 'menu' }
  | { name: 'maps'; mode: ModeId }
  | { name: 'defence'; launch: Launch; from: Screen }
  | { name: 'recorded'; opening: Opening; from: Screen }
  | { name: 'lobby' | 'arcade'; game: ArcadeId }
  | { name: 'savesAndReplays' }
  | { name: 'options' }
  | { name: 'workshop' };

export const screen = signal<Screen>({ name: 'menu' });

export function go(to: Screen): void {
  screen.value = to;
}

export function goHome(): void {
  go({ name: 'menu' });
}
