import type { GameMap } from '../../formats/map-file.ts';
import type { TowerSection } from '../../formats/theme/sections.ts';
import type { Happening } from './messages.ts';
import type { Route, Stretch } from './route.ts';
import type { CreepKind, Rules, TowerKind } from './rules/rules.ts';
import type { Board, DefenceState, Payload, Tower } from './state.ts';

/** The parts of the path within a tower's range, and those close by it, each from the exit back. */
export interface Coverage {
  range: number;
  whole: readonly Stretch[];
  inner: readonly Stretch[];
}

/** One board with all that the rules need to act on it. Nothing here outlives the state that it is built from. */
export interface Field {
  readonly index: number;
  readonly rules: Rules;
  readonly map: GameMap;
  readonly route: Route;
  readonly state: DefenceState;
  readonly board: Board;
  /** The standing towers, by id. */
  readonly towers: Map<number, Tower>;
  /** The parts of the path that each tower reached when it last looked. */
  readonly coverage: WeakMap<Tower, Coverage>;
  emit(happening: Happening): void;
}

/** An entry of a table that the state or a checked command refers to by position. */
export function entry<T>(table: readonly T[], index: number): T {
  const found = table[index];
  if (found === undefined) throw new RangeError(`There is no entry ${index} among ${table.length}.`);
  return found;
}

export function towerKindOf(field: Field, tower: { kind: number }): TowerKind {
  return entry(field.rules.towers, tower.kind);
}

export function creepKindOf(field: Field, creep: { kind: number }): CreepKind {
  return entry(field.rules.creeps, creep.kind);
}

export function payloadLook(field: Field, payload: Payload): TowerSection {
  return entry(towerKindOf(field, payload).looks, payload.look);
}
