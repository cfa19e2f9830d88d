import type { Board } from './board.ts';
import { advanceWork } from './construction.ts';
import type { CreepRecord } from './creep-fields.ts';
import type { Creep } from './creep.ts';
import { flyMissiles } from './missiles.ts';
import { moveCreeps } from './movement.ts';
import { rowsOn } from './nearby.ts';
import { flyShots } from './shots.ts';
import { spawnCreeps } from './spawning.ts';
import { operate } from './weapons.ts';

/**
 * One tick of one board. Towers act on where the creeps stand; then creeps and shots move together.
 * Returns the creeps that escaped, as they were.
 */
export function tickBoard(board: Board): CreepRecord[] {
  const { route } = board;
  // The towers of a player who is out fall silent.
  for (const tower of board.lives > 0 ? board.towers : []) {
    if (tower.busy?.action.kind !== 'build') operate(board, tower);
    advanceWork(board, tower);
  }
  flyMissiles(board);
  flyShots(board, moveCreeps(board));
  const atExit = board.creeps.inOrder(rowsOn(board.creeps, [{ from: route.end, to: Infinity }]));
  const escaped = atExit.map((creep) => escape(board, creep));
  spawnCreeps(board);
  return escaped;
}

function escape(board: Board, creep: Creep): CreepRecord {
  const { rules, state, route } = board;
  const record = creep.record();
  board.emit({ type: 'escaped', kind: creep.kind, at: route.pointAt(creep.progress) });
  if (!rules.sandbox) board.lives = Math.max(0, board.lives - 1);
  for (const { tally } of board.seats) {
    tally.leaks++;
    const wave = tally.waves.at(-1);
    if (wave && state.waveRunning) wave.leaks++;
  }
  board.creeps.remove(creep);
  return record;
}
