import { creepKindOf, type Board } from './board.ts';
import { advanceWork } from './construction.ts';
import type { Traveller } from './creep-fields.ts';
import { tickActiveCreeps } from './creep-tick.ts';
import type { Creep } from './creep.ts';
import { flyLobs } from './lobs.ts';
import { flyMissiles } from './missiles.ts';
import { moveCreeps } from './movement.ts';
import { rowsOn } from './nearby.ts';
import { flyShots } from './shots.ts';
import { hatchBroods, spawnCreeps } from './spawning.ts';
import { tickCooldowns } from './spells.ts';
import { tickTower } from './tower-tick.ts';
import { resetWork } from './work-limit.ts';

/**
 * One tick of one board. Towers act on where the creeps stand; then creeps and shots move together.
 * Returns the creeps that escaped, as they were.
 */
export function tickBoard(board: Board): Traveller[] {
  resetWork(board);
  board.seats.forEach(tickCooldowns);
  // The towers of a player who is out fall silent.
  for (const tower of board.lives > 0 ? board.towers : []) {
    if (tower.busy?.action.kind !== 'build') tickTower(board, tower);
    advanceWork(board, tower);
  }
  flyMissiles(board);
  const longestMove = moveCreeps(board);
  // Between the move and the shots, so that a status lasts as many moves whichever kind of attack brought it.
  tickActiveCreeps(board);
  flyShots(board, longestMove);
  flyLobs(board);
  board.creeps.applyShifts();

  const atExit = board.creeps.crowds.flatMap((crowd) =>
    crowd.size === 0 ? [] : crowd.inOrder(rowsOn(crowd, [{ from: crowd.route.end, to: Infinity }])),
  );
  const escaped = atExit.map((creep) => escape(board, creep));
  hatchBroods(board);
  spawnCreeps(board);
  return escaped;
}

function escape(board: Board, creep: Creep): Traveller {
  const { kind, sender, health, maxHealth } = creep;
  const { lives } = creepKindOf(board, creep);
  board.emit({ type: 'escaped', kind, at: creep.position, lives });
  if (!board.rules.sandbox) board.lives = Math.max(0, board.lives - lives);
  for (const { tally } of board.seats) {
    tally.leaks++;
    const wave = tally.waves.at(-1);
    if (wave && board.state.waveRunning) wave.leaks++;
  }
  board.creeps.remove(creep);
  return { kind, sender, health, maxHealth };
}
