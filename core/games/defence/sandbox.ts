import { elementAt } from '../../element-at.ts';
import { repeated, type Batch, type Wave } from '../../formats/waves.ts';
import type { Board, DefenceState } from './board.ts';
import type { DefenceRefusal } from './refusals.ts';
import type { Rules } from './rules/rules.ts';
import { toStored } from './snapshot.ts';
import { addStream } from './spawning.ts';
import type { StoredState } from './state.ts';
import { statsAt } from './upgrades.ts';

export function spawnBatch(board: Board, batch: Batch): DefenceRefusal | null {
  if (!board.rules.sandbox) return { code: 'notInThisMode' };
  if (!board.rules.creeps[batch.type]) return { code: 'noSuchCreep' };
  addStream(board, [batch]);
  return null;
}

export function clearCreeps(board: Board): DefenceRefusal | null {
  if (!board.rules.sandbox) return { code: 'notInThisMode' };
  for (const creep of board.creeps.all()) board.creeps.remove(creep);
  board.streams = [];
  return null;
}

/** A copy of a state in which towers and the next wave follow other rules. Creeps already out keep their figures. */
export function retuned(state: DefenceState, rules: Rules): StoredState {
  const copy = toStored(state);
  for (const tower of copy.boards.flatMap((board) => board.towers)) {
    const kind = elementAt(rules.towers, tower.kind);
    tower.levels = kind.upgrades.map((line, index) => Math.min(line.levels.length, tower.levels[index] ?? 0));
    tower.stats = statsAt(kind, tower.levels);
    tower.reloadLeft = Math.min(tower.reloadLeft, tower.stats.reload);
  }
  copy.nextWave = waveAt(rules, state.wave);
  return copy;
}

function waveAt({ waves: { waves, repeat } }: Rules, index: number): Wave | null {
  let wave = waves[Math.min(index, waves.length - 1)] ?? null;
  for (let at = waves.length; wave && at <= index; at++) wave = repeat && repeated(wave, repeat);
  return wave;
}
