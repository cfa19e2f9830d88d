import { elementAt } from '../../element-at.ts';
import type { GameRunner, Player } from '../../play/game.ts';
import { resultOf, type Result } from '../../play/result.ts';
import type { Defence } from './defence.ts';
import type { DefenceCommand, DefenceEvent } from './messages.ts';
import type { WaveResult } from './state.ts';

/** About seven hours of play. */
export const TICK_BUDGET = 500_000;

export interface SimulationOptions {
  /** Stop after this many waves, playing on into the endless ones if need be. */
  waves?: number | undefined;
  ticks?: number | undefined;
  trace?: boolean | undefined;
  onEvent?: (event: DefenceEvent) => void;
  /** What the commands and ticks go through, such as a recorder. */
  runner?: GameRunner<Defence> | undefined;
}

export interface Spawn {
  time: number;
  hp: number;
}

export interface Simulation extends Result {
  waves: (WaveResult & { spawns?: Spawn[] })[];
}

/** Plays a game without a screen. */
export function simulate(game: Defence, player: Player<DefenceCommand>, options: SimulationOptions = {}): Simulation {
  const spawns: Spawn[][] = [];
  const { runner = game } = options;
  while (game.tick < (options.ticks ?? TICK_BUDGET)) {
    if (game.outcome === 'won' && options.waves !== undefined) runner.apply({ type: 'continueEndless', board: 0 });
    if (game.outcome !== 'playing' || game.wavesCleared >= (options.waves ?? Infinity)) break;
    for (const command of player()) runner.apply(command);
    runner.step();
    for (const event of game.takeEvents()) {
      options.onEvent?.(event);
      if (options.trace && event.type === 'spawned')
        (spawns[game.state.wave - 1] ??= []).push({ time: event.time, hp: event.health });
    }
  }
  const { waves } = elementAt(game.state.boards, 0).tally;
  return {
    ...resultOf(game),
    waves: options.trace ? waves.map((wave, index) => ({ ...wave, spawns: spawns[index] ?? [] })) : waves,
  };
}
