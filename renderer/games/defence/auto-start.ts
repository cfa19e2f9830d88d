import type { DefenceCommand } from '../../../core/games/defence/commands.ts';
import type { Defence } from '../../../core/games/defence/defence.ts';
import { TICKS_PER_SECOND } from '../../../core/games/defence/quantities.ts';
import type { Player } from '../../../core/play/game.ts';
import { settings } from '../../host/store.ts';
import type { Session } from '../../session/session.ts';

const AUTO_START_TICKS = 2 * TICKS_PER_SECOND;

/** Starts waves for a player who has asked for that. The first wave always waits. */
export function autoStartInput(session: Session<Defence>): Player<DefenceCommand> {
  let quietTicks = 0;
  return () => {
    const { state } = session.game;
    quietTicks = state.waveRunning || state.wave === 0 || !settings.peek().autoStart ? 0 : quietTicks + 1;
    const isDue = quietTicks >= AUTO_START_TICKS && state.nextWave && session.pending.length === 0;
    return isDue ? [{ type: 'startWave' }] : [];
  };
}
