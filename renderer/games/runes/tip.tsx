import type { JSX } from 'preact';
import type { Mission } from '../../../core/games/runes/model.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import type { Session } from '../../session/session.ts';
import type { RunesController } from './controller.ts';

function rulesOf({ figures, attackAll }: Mission): string {
  const basics = figures
    ? 'Click a member to use their skill, or right click to read it.'
    : 'Hold a stone and drag it, to line up three or more of a kind.';
  return attackAll > 0 ? `${basics} A combo of ${attackAll} or more stones hits every enemy.` : basics;
}

/** The line under the battle: what is special to the mission, or how to go on with a drift that was interrupted. */
export function Tip({ session, controller }: { session: Session<Runes>; controller: RunesController }): JSX.Element {
  const { setup, state } = session.watch();
  const isInterrupted = state.phase === 'drifting' && state.held !== null && controller.isIdle && !session.playback;
  return (
    <p class={`battle-tip ${isInterrupted ? 'caution' : ''}`}>
      {isInterrupted ? 'The stone is still in hand. Drag it on, or click it to put it down.' : rulesOf(setup.mission)}
    </p>
  );
}
