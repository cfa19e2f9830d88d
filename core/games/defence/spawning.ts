import { elementAt } from '../../element-at.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { Batch } from '../../formats/waves.ts';
import { creepKindOf, type Board } from './board.ts';
import { micros, progressPerTick, SECOND, STEP, TICK } from './quantities.ts';
import { scaled } from './rules/waves.ts';
import type { Stream } from './state.ts';

/** The rest of what other creeps have spawned waits for a later tick. */
export const MOST_HATCHED_A_TICK = 200;
/** In progress, between the creeps of one brood. */
const BROOD_SPACING = 0.3 * STEP;

/** Brings on what other creeps have spawned: the last of a brood where its parent stood, and the others behind. */
export function hatchBroods(board: Board): void {
  const { broods, creeps, rules, state, routes } = board;
  if (broods.length === 0) return;
  let room = Math.min(MOST_HATCHED_A_TICK, LIMITS.creeps - creeps.size);
  for (const brood of broods) {
    if (room <= 0) break;
    const { kind, sender, road, isStraggler } = brood;
    const own = creepKindOf(board, brood);
    const health = scaled(own.health, rules.healthFactor, 1);
    const figures = {
      kind,
      sender,
      road,
      isStraggler,
      health,
      maxHealth: health,
      reward: own.reward,
      speed: progressPerTick(own.speed),
    };
    board.emit({ type: 'hatched', kind, at: elementAt(routes, road).pointAt(brood.progress) });
    for (; brood.count > 0 && room > 0; room--) {
      const progress = Math.max(0, brood.progress - --brood.count * BROOD_SPACING);
      creeps.add({ ...figures, id: state.nextId++, progress, previous: brood.progress });
    }
  }
  board.broods = broods.filter(({ count }) => count > 0);
  // A queue lets new creeps in behind its last row.
  for (const crowd of creeps.ground) crowd.sort();
}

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
function spawn(board: Board, { type, health, reward, speed, road: named }: Batch, { wait, origin }: Stream): void {
  const { state } = board;
  const road = chooseRoad(board, named);
  const route = elementAt(board.routes, road);
  const lateness = -wait;
  const stride = progressPerTick(speed);
  const headStart = (stride * lateness) / TICK;
  const room = creepKindOf(board, { kind: type }).flying ? Infinity : roomAtEntry(board, road, headStart);
  const progress = Math.max(0, Math.min(headStart, room, route.end));
  // prettier-ignore
  board.creeps.add({
    id: state.nextId++, kind: type, health: origin?.health ?? health, maxHealth: health, reward,
    sender: origin?.sender ?? null, speed: stride, road, progress,
  });
  board.emit({
    type: 'spawned',
    kind: type,
    road,
    health,
    speed,
    time: ((state.tick - state.waveStart) * TICK - lateness) / SECOND,
  });
}

function chooseRoad(board: Board, name: string | undefined): number {
  const named = board.roads.findIndex((road) => road.name === name);
  if (named >= 0) return named;
  const { roadTurns, roadTurn } = board;
  board.roadTurn = (roadTurn + 1) % roadTurns.length;
  return elementAt(roadTurns, roadTurn % roadTurns.length);
}

/** How far along a queue lets a new creep start. Creeps that are due together do not wait for each other. */
function roomAtEntry({ creeps, rules: { queueGap } }: Board, road: number, headStart: number): number {
  if (queueGap === null) return Infinity;
  const ahead = elementAt(creeps.ground, road).last;
  const dueTogether = ahead?.previous === 0 && ahead.progress === headStart;
  return ahead && !dueTogether ? ahead.progress - queueGap * STEP : Infinity;
}
