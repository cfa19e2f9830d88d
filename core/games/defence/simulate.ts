import type { Player } from '../../play/game.ts';
import { hashOf } from '../../play/hash.ts';
import type { Defence } from './defence.ts';
import { entry } from './field.ts';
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
}

export interface Spawn {
  time: number;
  hp: number;
}

export interface Simulation {
  outcome: 'won' | 'lost' | 'stopped';
  ticks: number;
  score: number;
  hash: string;
  waves: (WaveResult & { spawns?: Spawn[] })[];
}

/** Plays a game without a screen. */
export function simulate(game: Defence, player: Player<DefenceCommand>, options: SimulationOptions = {}): Simulation {
  const spawns: Spawn[][] = [];
  while (game.tick < (options.ticks ?? TICK_BUDGET)) {
    if (game.outcome === 'won' && options.waves !== undefined) game.apply({ type: 'continueEndless', board: 0 });
    if (game.outcome !== 'playing' || game.wavesCleared >= (options.waves ?? Infinity)) break;
    for (const command of player()) game.apply(command);
    game.step();
    for (const event of game.takeEvents()) {
      options.onEvent?.(event);
      if (options.trace && event.type === 'spawned')
        (spawns[game.state.wave - 1] ??= []).push({ time: event.time, hp: event.health });
    }
  }
  const result = resultOf(game);
  return options.trace
    ? { ...result, waves: result.waves.map((wave, index) => ({ ...wave, spawns: spawns[index] ?? [] })) }
    : result;
}

export function resultOf(game: Defence): Simulation {
  return {
    outcome: game.outcome === 'playing' ? 'stopped' : game.outcome,
    ticks: game.tick,
    score: game.score,
    hash: hashOf(game.state),
    waves: entry(game.state.boards, 0).tally.waves,
  };
}
