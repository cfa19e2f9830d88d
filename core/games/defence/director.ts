import type { PlayerName } from '../../play/definition.ts';
import type { Player } from '../../play/game.ts';
import type { DefenceState } from './board.ts';
import type { DefenceCommand } from './commands.ts';
import type { Traveller } from './creep-fields.ts';
import type { DefenceRefusal } from './refusals.ts';
import type { Seat } from './seat.ts';

export type DirectorCommand = Extract<DefenceCommand, { type: 'startWave' | 'continueEndless' | 'send' }>;

/**
 * Decides where creeps come from, and how a game is won and scored: written waves, or a war in which players send them.
 * The rest of the engine does not know which it has.
 */
export interface Director {
  /** What `state.wave` counts. */
  readonly stageUnit: string;
  execute(seat: Seat, command: DirectorCommand): DefenceRefusal | null;
  /** After every board has had its tick, with the creeps that escaped from each. */
  afterTick(escapes: readonly Traveller[][]): void;
  /** The score, apart from the points for lives. */
  score(seat: Seat, hasWon: boolean): number;
  /** How far the run has come, for its record. */
  readonly reached: number;
  player(seat: Seat, name: PlayerName | 'partner'): Player<DefenceCommand>;
}

export function stagesCleared({ wave, waveRunning, wavesOverlap }: DefenceState): number {
  return wave - Number(waveRunning) - Number(wavesOverlap);
}

export function endGame(state: DefenceState): void {
  state.isOver = true;
  for (const board of state.boards) board.emit({ type: 'ended' });
}
