import type { JSX } from 'preact';
import { WarDirector } from '../../../../core/games/defence/war/war-director.ts';
import { WaveDirector } from '../../../../core/games/defence/waves/wave-director.ts';
import type { DefenceController } from '../controller.ts';
import type { Tutorial } from './hints.tsx';
import { warHud } from './war-hud.tsx';
import { waveHud } from './wave-hud.tsx';

/** The parts of the HUD that differ between waves and war. It is the renderer's side of a `Director`. */
export interface ModeHud {
  /** Beside lives and money. */
  gauge: JSX.Element | null;
  /** Over the field, for a moment. */
  banner: JSX.Element | null;
  /** At the foot of the side panel. */
  panel: JSX.Element | null;
  /** Under the field. */
  bar: JSX.Element | null;
  /** The creep for sale that is under the pointer in that bar. */
  creepOffer(kind: number): JSX.Element | null;
  results: JSX.Element;
  tutorial: Tutorial;
  /** Whether the player's creeps would go to a board. */
  isTarget(board: number): boolean;
}

export function modeHudOf(controller: DefenceController): ModeHud {
  const { director } = controller.session.watch();
  if (director instanceof WarDirector) return warHud(controller, director);
  if (director instanceof WaveDirector) return waveHud(controller, director);
  throw new Error('This director has no HUD.');
}
