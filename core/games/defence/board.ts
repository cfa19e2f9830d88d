import { elementAt } from '../../element-at.ts';
import type { GameMap, Point } from '../../formats/map-file.ts';
import type { Road } from '../../formats/roads.ts';
import { Creeps } from './creeps.ts';
import type { DefenceEvent } from './events.ts';
import type { Route, Stretch } from './route.ts';
import type { Rules } from './rules/rules.ts';
import type { Seat } from './seat.ts';
import type { SharedStretch } from './shared-road.ts';
import type { StoredBoard, StoredState, Tower } from './state.ts';
import type { CreepKind, Stats, StatusKind, TowerKind } from './units/kinds.ts';

/** A game's state as the rules work on it: the stored one, with its seats and boards linked to each other. */
export interface DefenceState extends Omit<StoredState, 'seats' | 'boards'> {
  readonly seats: Seat[];
  readonly boards: Board[];
}

/** The parts of one route within a tower's range, and those close by it, each from the exit back. */
export interface Coverage {
  whole: readonly Stretch[];
  inner: readonly Stretch[];
}

type WithoutBoard<Event> = Event extends unknown ? Omit<Event, 'board'> : never;

/** One copy of the map, with its lives, creeps and towers, and all that a rule needs to act on it. */
export interface Board extends Omit<StoredBoard, 'creeps'> {
  readonly creeps: Creeps;
  readonly index: number;
  /** The seats that defend it, all of one team. */
  readonly seats: Seat[];
  readonly team: number;
  readonly rules: Rules;
  readonly map: GameMap;
  readonly roads: readonly Road[];
  /** For each road, the way that walkers take. */
  readonly routes: readonly Route[];
  readonly roadTurns: readonly number[];
  readonly shared: readonly SharedStretch[];
  readonly state: DefenceState;
  readonly towersById: Map<number, Tower>;
  /** The parts of the path that each tower reached when it last looked. */
  readonly coverage: WeakMap<Point, { range: number; byRoute: Map<Route, Coverage> }>;
  /** The stats of the towers that stand in an aura, and where hidden creeps can be seen. `refreshSupport` keeps both. */
  readonly boosted: Map<Tower, Stats>;
  detected: ReadonlyMap<Route, readonly Stretch[]>;
  /** See work-limit.ts. */
  workLeft: number;
  readonly hasHiddenKinds: boolean;
  /** Whether any status changes the damage that its creep takes. */
  readonly hasWeakeningStatuses: boolean;
  emit(event: WithoutBoard<DefenceEvent>): void;
}

export function towerKindOf({ rules }: Pick<Board, 'rules'>, tower: { kind: number }): TowerKind {
  return elementAt(rules.towers, tower.kind);
}

export function creepKindOf({ rules }: Pick<Board, 'rules'>, creep: { kind: number }): CreepKind {
  return elementAt(rules.creeps, creep.kind);
}

const indexes = new WeakMap<object, Map<string, number>>();

/** Ids were checked when their file or save was read. */
function indexById(kinds: readonly { id: string }[], id: string): number {
  let index = indexes.get(kinds);
  if (!index) indexes.set(kinds, (index = new Map(kinds.map((kind, place) => [kind.id, place]))));
  return index.get(id) ?? -1;
}

export function creepIndexOf({ creeps }: Rules, id: string): number {
  return indexById(creeps, id);
}

export function statusKindOf({ statuses }: Rules, id: string): StatusKind {
  return elementAt(statuses, indexById(statuses, id));
}

export function isTeamAlive({ boards }: DefenceState, team: number): boolean {
  return boards.some((board) => board.team === team && board.lives > 0);
}
