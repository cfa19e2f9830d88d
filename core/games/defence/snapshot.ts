import { klona } from 'klona/json';
import { elementAt } from '../../element-at.ts';
import type { GameMap } from '../../formats/map-file.ts';
import { roadsOf, roadTurns } from '../../formats/roads.ts';
import { keysOf } from '../../formats/text.ts';
import { FIRST_SEAT } from '../../play/game.ts';
import { seededRandom } from '../../play/random.ts';
import type { Board, DefenceState } from './board.ts';
import { newTower } from './construction.ts';
import { byField, COLUMN_FIELDS, FIELD_NAMES, isColumn, type CreepRecord } from './creep-fields.ts';
import { Creeps } from './creeps.ts';
import type { DefenceEvent } from './events.ts';
import { refreshSupport } from './parts/auras.ts';
import { Route, routesOf } from './route.ts';
import { boardCount, type Rules } from './rules/rules.ts';
import type { DefenceSetup } from './setup.ts';
import { sharedStretches } from './shared-road.ts';
import { BoardSchema, SeatSchema, type CreepTable, type StoredState } from './state.ts';

/** From the stored state to the one that the rules work on, and back. */

export function initialState({ rules, seed }: DefenceSetup): StoredState {
  const startingTowers = rules.startingTowers.map((place, index) => ({
    ...newTower(rules, { ...place, id: index + 1, owner: FIRST_SEAT }),
    paid: 0,
    reloadLeft: 0,
  }));
  return {
    tick: 0,
    isOver: false,
    random: seededRandom(seed),
    nextId: startingTowers.length + 1,
    wave: 0,
    waveRunning: false,
    waveStart: 0,
    wavesOverlap: false,
    nextWave: rules.waves.waves[0] ?? null,
    endless: false,
    seats: rules.seats.map(() => ({
      money: rules.money,
      income: rules.income,
      sendWait: 0,
      sendingWave: null,
      cooldowns: rules.spells.map(() => 0),
      purchases: [],
      // prettier-ignore
      tally: { kills: 0, leaks: 0, earned: 0, spent: 0, built: 0, sent: 0, damage: rules.towers.map(() => 0), waves: [] },
    })),
    boards: Array.from({ length: boardCount(rules) }, (_, board) => ({
      lives: rules.lives,
      creeps: byField(() => []),
      towers: board === rules.seats[FIRST_SEAT]?.board ? startingTowers : [],
      shots: [],
      missiles: [],
      lobs: [],
      streams: [],
      broods: [],
      roadTurn: 0,
    })),
  };
}

/** The game goes on to change the parts of `stored`. */
export function fromStored(
  stored: StoredState,
  { rules, map }: DefenceSetup,
  emit: (event: DefenceEvent) => void,
): DefenceState {
  const [roads, routes] = [roadsOf(map), routesOf(map)];
  const layout = {
    map,
    roads,
    routes,
    roadTurns: roadTurns(roads),
    shared: rules.queueGap === null ? [] : sharedStretches(routes),
  };
  const state: DefenceState = { ...stored, seats: [], boards: [] };
  for (const [index, board] of stored.boards.entries())
    state.boards.push({
      ...board,
      creeps: creepsOf(board.creeps, rules, map, routes),
      index,
      seats: [],
      team: rules.seats.find((seat) => seat.board === index)?.team ?? 0,
      rules,
      ...layout,
      state,
      towersById: new Map(board.towers.map((tower) => [tower.id, tower])),
      coverage: new WeakMap(),
      boosted: new Map(),
      detected: new Map(),
      workLeft: 0,
      hasWeakeningStatuses: rules.statuses.some(({ damageTakenFactor }) => damageTakenFactor !== 1),
      hasHiddenKinds: rules.creeps.some(({ hidden }) => hidden),
      emit: (event) => emit(Object.assign(event, { board: index })),
    });
  for (const [index, place] of rules.seats.entries()) {
    const [board, shop] = [elementAt(state.boards, place.board), place.shop ?? [...rules.towers.keys()]];
    const seat = { ...elementAt(stored.seats, index), ...place, index, board, shop };
    state.seats.push(seat);
    seat.board.seats.push(seat);
  }
  state.boards.forEach(refreshSupport);
  return state;
}

/** It shares the shots' payloads, which never change and are most of the cost of copying 100,000 shots. */
export function copyStored({ boards, ...rest }: StoredState): StoredState {
  return {
    ...klona(rest),
    boards: boards.map(({ shots, ...board }) => ({ ...klona(board), shots: shots.map((shot) => ({ ...shot })) })),
  };
}

/** A copy, which shares nothing with the game. */
export function toStored({ seats, boards, ...rest }: DefenceState): StoredState {
  const boardKeys = keysOf(BoardSchema.entries).filter((key) => key !== 'creeps');
  return {
    ...klona(rest),
    seats: seats.map((seat) => copyOf(seat, keysOf(SeatSchema.entries))),
    boards: boards.map((board: Board) => ({ ...copyOf(board, boardKeys), creeps: tableOf(board.creeps) })),
  };
}

function copyOf<T, Key extends keyof T>(source: T, keys: Key[]): Pick<T, Key> {
  return klona(Object.fromEntries(keys.map((key) => [key, source[key]]))) as Pick<T, Key>;
}

/** Each column and each creep's object is gone through once, since in a large crowd few of them are in the cache. */
function tableOf({ crowds, size }: Creeps): CreepTable {
  // Made apart from the rest, the lists of numbers stay unboxed.
  const table = byField((name): unknown[] => (isColumn(name) ? Array<number>(size) : Array<unknown>(size)));
  const onObjects = FIELD_NAMES.filter((name) => !isColumn(name)).map((name) => ({ name, values: table[name] }));
  let first = 0;
  for (const crowd of crowds) {
    const rows = crowd.livingRows();
    for (const name of COLUMN_FIELDS) {
      const [values, column] = [table[name], crowd.columns[name]];
      rows.forEach((row, index) => (values[first + index] = column[row]));
    }
    rows.forEach((row, index) => {
      const creep = crowd.at(row);
      for (const { name, values } of onObjects) values[first + index] = creep[name];
    });
    first += rows.length;
  }
  const { statuses } = table as CreepTable;
  return { ...(table as CreepTable), statuses: statuses.map((list) => (list.length > 0 ? klona(list) : list)) };
}

function creepsOf(table: CreepTable, rules: Rules, map: GameMap, routes: Route[]): Creeps {
  const overhead = roadsOf(map).map(({ path, tunnels }, road) =>
    tunnels.length > 0 ? new Route({ path, pace: map.pace }) : elementAt(routes, road),
  );
  const creeps = new Creeps(routes, overhead, rules.creeps);
  table.id.forEach((_, row) => creeps.restore(byField((name) => table[name][row]) as CreepRecord));
  return creeps;
}
