import { elementAt } from '../../element-at.ts';
import type { CreepRecord } from './creep.ts';
import { Crowd } from './crowd.ts';
import type { Route } from './route.ts';
import type { Rules } from './rules/rules.ts';
import type { DefenceState } from './state.ts';

/** A list for each figure, in the creeps' order. Without a key for every value, 100,000 creeps are a few megabytes. */
export type CreepTable = { [Key in keyof CreepRecord]: CreepRecord[Key][] };

/** A state as plain JSON. */
export type StoredState = DefenceState<CreepTable>;

export function tableOf(creeps: readonly CreepRecord[]): CreepTable {
  return {
    id: creeps.map(({ id }) => id),
    kind: creeps.map(({ kind }) => kind),
    health: creeps.map(({ health }) => health),
    maxHealth: creeps.map(({ maxHealth }) => maxHealth),
    reward: creeps.map(({ reward }) => reward),
    sender: creeps.map(({ sender }) => sender),
    speed: creeps.map(({ speed }) => speed),
    progress: creeps.map(({ progress }) => progress),
    previous: creeps.map(({ previous }) => previous),
    slowFactor: creeps.map(({ slowFactor }) => slowFactor),
    slowLeft: creeps.map(({ slowLeft }) => slowLeft),
  };
}

function crowdOf(table: CreepTable, rules: Rules, route: Route): Crowd {
  const crowd = new Crowd(route, ({ kind, maxHealth }) => {
    const { regeneration, health } = elementAt(rules.creeps, kind);
    return regeneration > 0 ? (regeneration * maxHealth) / health : 0;
  });
  table.id.forEach((id, row) =>
    crowd.add({
      id,
      kind: elementAt(table.kind, row),
      health: elementAt(table.health, row),
      maxHealth: elementAt(table.maxHealth, row),
      reward: elementAt(table.reward, row),
      sender: elementAt(table.sender, row),
      speed: elementAt(table.speed, row),
      progress: elementAt(table.progress, row),
      previous: elementAt(table.previous, row),
      slowFactor: elementAt(table.slowFactor, row),
      slowLeft: elementAt(table.slowLeft, row),
    }),
  );
  return crowd;
}

/** A copy, which shares nothing with the game. */
export function toStored({ boards, ...rest }: DefenceState): StoredState {
  return {
    ...structuredClone(rest),
    boards: boards.map(({ creeps, ...board }) => ({ ...structuredClone(board), creeps: tableOf(creeps.all()) })),
  };
}

/** The game goes on to change the parts of `stored`. */
export function fromStored(stored: StoredState, rules: Rules, route: Route): DefenceState {
  return {
    ...stored,
    boards: stored.boards.map((board) => ({ ...board, creeps: crowdOf(board.creeps, rules, route) })),
  };
}
