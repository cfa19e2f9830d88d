import { elementAt } from '../../element-at.ts';
import { repeated, type Batch, type Wave } from '../../formats/waves.ts';
import type { Field } from './field.ts';
import type { Rules } from './rules/rules.ts';
import { addStream } from './spawning.ts';
import type { DefenceState } from './state.ts';
import { toStored, type StoredState } from './stored-state.ts';
import { statsAt } from './upgrades.ts';

const ONLY_IN_SANDBOX = 'Only in Sandbox';

export function spawnBatch(field: Field, batch: Batch): string | null {
  if (!field.rules.sandbox) return ONLY_IN_SANDBOX;
  if (!field.rules.creeps[batch.type]) return 'No such creep';
  addStream(field, [batch]);
  return null;
}

export function clearCreeps({ rules, board }: Field): string | null {
  if (!rules.sandbox) return ONLY_IN_SANDBOX;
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
