import { elementAt } from '../../element-at.ts';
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

export function towerKindOf(field: Field, tower: { kind: number }): TowerKind {
  return elementAt(field.rules.towers, tower.kind);
}

export function creepKindOf(field: Field, creep: { kind: number }): CreepKind {
  return elementAt(field.rules.creeps, creep.kind);
}

export function payloadLook(field: Field, payload: Payload): TowerSection {
  return elementAt(towerKindOf(field, payload).looks, payload.look);
}
