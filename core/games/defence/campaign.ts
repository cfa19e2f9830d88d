import { elementAt } from '../../element-at.ts';
import { repeated } from '../../formats/waves.ts';
import type { Field } from './field.ts';
import { addStream } from './spawning.ts';

/** Waves come to every board at once, and the next can start only when all of them are clear. */
export function startWave(fields: readonly Field[]): string | null {
  const { state, rules } = elementAt(fields, 0);
  const wave = state.nextWave;
  if (state.waveRunning) return 'The wave is still on its way';
  if (!wave) return 'There are no more waves';

  state.wave++;
  state.waveRunning = true;
  state.waveStart = state.tick;
  const { waves, repeat } = rules.waves;
  state.nextWave = waves[state.wave] ?? (repeat && repeated(wave, repeat));
  for (const field of fields) {
    const { lives, money, tally } = field.board;
    tally.waves.push({ leaks: 0, lives, money });
    addStream(field, wave.batches);
    field.emit({ type: 'waveStarted', wave: state.wave });
  }
  return null;
}

export function continueEndless({ state }: Field): string | null {
  if (state.outcome !== 'won' || !state.nextWave) return 'There are no endless waves to play';
  state.endless = true;
  state.outcome = 'playing';
  return null;
}

/** Ends the wave when nothing of it is left, and the game when it is won or lost. */
export function judgeWaves(fields: readonly Field[]): void {
  const { state, rules } = elementAt(fields, 0);
  if (state.waveRunning) fields.forEach(noteStanding);
  if (fields.every(({ board }) => board.lives === 0)) return end(fields, 'lost');
  if (!state.waveRunning || fields.some(({ board }) => board.creeps.size + board.streams.length > 0)) return;

  state.waveRunning = false;
  for (const field of fields) field.emit({ type: 'waveCleared', wave: state.wave });
  if (state.wave >= rules.waves.waves.length && !state.endless && !rules.sandbox) end(fields, 'won');
}

export function end(fields: readonly Field[], outcome: 'won' | 'lost'): void {
  const first = elementAt(fields, 0);
  first.state.outcome = outcome;
  first.emit({ type: 'ended', outcome });
}

/** Keeps the latest wave's line of the tally up to date. */
export function noteStanding({ board: { tally, lives, money } }: Field): void {
  const result = tally.waves.at(-1);
  if (result) Object.assign(result, { lives, money });
}
