import { LIMITS } from '../../formats/limits.ts';
import type { Batch } from '../../formats/waves.ts';
import type { Board } from './board.ts';
import { micros, progressPerTick, SECOND, STEP, TICK } from './quantities.ts';
import type { Stream } from './state.ts';

export function addStream(board: Board, batches: Batch[]): void {
  board.streams.push({ batches, batch: 0, spawned: 0, wait: micros(batches[0]?.delay ?? 0), origin: null });
}

/** Brings on every creep whose time falls in this tick. */
export function spawnCreeps(board: Board): void {
  if (board.streams.length === 0) return;
  board.streams = board.streams.filter((stream) => advance(board, stream));
}

/** Returns whether the stream has more to bring. */
function advance(board: Board, stream: Stream): boolean {
  stream.wait -= TICK;
  for (let batch = stream.batches[stream.batch]; batch; batch = stream.batches[stream.batch]) {
    // A full board holds the stream back; it does not owe a flood afterwards.
    if (board.creeps.size >= LIMITS.creeps) stream.wait = Math.max(stream.wait, 1);
    if (stream.wait > 0) return true;
    // A sent creep was announced when it set out.
    if (stream.spawned === 0 && !stream.origin) board.emit({ type: 'incoming', kind: batch.type });
    spawn(board, batch, stream);
    if (++stream.spawned < batch.count) {
      stream.wait += micros(batch.interval);
    } else {
      stream.spawned = 0;
      stream.wait += micros(stream.batches[++stream.batch]?.delay ?? 0);
    }
  }
  return false;
}

/** A creep that was due earlier within the tick starts as far along as it would have come. */
function spawn(board: Board, { type, health, reward, speed }: Batch, { wait, origin }: Stream): void {
  const { state, route } = board;
  const lateness = -wait;
  const stride = progressPerTick(speed);
  const headStart = (stride * lateness) / TICK;
  const progress = Math.max(0, Math.min(headStart, roomAtEntry(board, headStart), route.end));
  // prettier-ignore
  board.creeps.add({
    id: state.nextId++, kind: type, health: origin?.health ?? health, maxHealth: health, reward,
    sender: origin?.sender ?? null, speed: stride, progress,
  });
  board.emit({
    type: 'spawned',
    kind: type,
    health,
    speed,
    time: ((state.tick - state.waveStart) * TICK - lateness) / SECOND,
  });
}

/** How far along a queue lets a new creep start. Creeps that are due together do not wait for each other. */
function roomAtEntry({ creeps, rules: { queueGap } }: Board, headStart: number): number {
  if (queueGap === null) return Infinity;
  const ahead = creeps.last;
  const dueTogether = ahead?.previous === 0 && ahead.progress === headStart;
  return ahead && !dueTogether ? ahead.progress - queueGap * STEP : Infinity;
}
