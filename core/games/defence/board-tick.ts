import { advanceWork } from './construction.ts';
import type { Creep, CreepRecord } from './creep.ts';
import type { Field } from './field.ts';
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
export function tickBoard(field: Field): CreepRecord[] {
  const { board, route } = field;
  // The towers of a player who is out fall silent.
  for (const tower of board.lives > 0 ? board.towers : []) {
    if (tower.busy?.action.kind !== 'build') operate(field, tower);
    advanceWork(field, tower);
  }
  flyMissiles(field);
  flyShots(field, moveCreeps(field));
  const atExit = board.creeps.inOrder(rowsOn(board.creeps, [{ from: route.end, to: Infinity }]));
  const escaped = atExit.map((creep) => escape(field, creep));
  spawnCreeps(field);
  return escaped;
}

function escape(field: Field, creep: Creep): CreepRecord {
  const { board, rules, state, route } = field;
  const record = creep.record();
  field.emit({ type: 'escaped', kind: creep.kind, at: route.pointAt(creep.progress) });
  if (!rules.sandbox) board.lives = Math.max(0, board.lives - 1);
  board.tally.leaks++;
  const wave = board.tally.waves.at(-1);
  if (wave && state.waveRunning) wave.leaks++;
  board.creeps.remove(creep);
  return record;
}
