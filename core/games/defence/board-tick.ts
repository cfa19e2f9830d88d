import { advanceWork } from './construction.ts';
import type { Field } from './field.ts';
import { flyMissiles } from './missiles.ts';
import { moveCreeps } from './movement.ts';
import { flyShots } from './shots.ts';
import { spawnCreeps } from './spawning.ts';
import type { Creep } from './state.ts';
import { operate } from './weapons.ts';

/**
 * One tick of one board. Towers act on where the creeps stand; then creeps and shots move together.
 * Returns the creeps that escaped, as they were.
 */
export function tickBoard(field: Field): Creep[] {
  const escaped: Creep[] = [];
  // The towers of a player who is out fall silent.
  for (const tower of field.board.lives > 0 ? field.board.towers : []) {
    if (tower.busy?.action.kind !== 'build') operate(field, tower);
    advanceWork(field, tower);
  }
  flyMissiles(field);
  clearAwayDead(field);
  flyShots(field, moveCreeps(field));
  for (const creep of field.board.creeps) {
    if (creep.progress < field.route.end) break;
    if (creep.health <= 0) continue;
    escaped.push({ ...creep });
    escape(field, creep);
  }
  clearAwayDead(field);
  spawnCreeps(field);
  return escaped;
}

function clearAwayDead({ board, creeps }: Field): void {
  if (board.creeps.length > creeps.size) board.creeps = board.creeps.filter((creep) => creep.health > 0);
}

function escape(field: Field, creep: Creep): void {
  const { board, rules, state } = field;
  field.emit({ type: 'escaped', kind: creep.kind, at: { x: creep.x, y: creep.y } });
  if (!rules.sandbox) board.lives = Math.max(0, board.lives - 1);
  board.tally.leaks++;
  const wave = board.tally.waves.at(-1);
  if (wave && state.waveRunning) wave.leaks++;
  creep.health = 0;
  field.creeps.delete(creep.id);
}
