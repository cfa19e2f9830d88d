import * as v from 'valibot';
import type { Migration } from '../../core/play/stored-format.ts';

const Projectiles = v.array(v.looseObject({ payload: v.looseObject({}) }));

const Board = v.looseObject({ towers: v.array(v.looseObject({})), shots: Projectiles, missiles: Projectiles });

const Snapshot = v.looseObject({
  state: v.pipe(
    v.looseObject({ outcome: v.string(), boards: v.array(Board) }),
    v.transform(({ outcome, boards, ...state }) => ({
      ...state,
      isOver: outcome !== 'playing',
      seats: boards.map(({ money, income, sendWait, sendingWave, tally }) => ({
        money,
        income,
        sendWait,
        sendingWave,
        tally,
      })),
      boards: boards.map(({ lives, creeps, streams, towers, shots, missiles }, owner) => ({
        lives,
        creeps,
        streams,
        towers: towers.map((tower) => ({ ...tower, owner })),
        shots: shots.map((shot) => ({ ...shot, payload: { ...shot.payload, owner } })),
        missiles: missiles.map((missile) => ({ ...missile, payload: { ...missile.payload, owner } })),
      })),
    })),
  ),
});

const War = v.looseObject({ income: v.number(), seats: v.array(v.object({ team: v.number(), skill: v.unknown() })) });

const Rules = v.pipe(
  v.looseObject({ war: v.nullable(War) }),
  v.transform(({ boards, war, ...rules }) => {
    if (!war) return { ...rules, war, income: 0, seats: [{ team: 0, board: 0, isComputer: false }] };
    const { income, seats, ...rest } = war;
    return {
      ...rules,
      income,
      seats: seats.map(({ team }, board) => ({ team, board, isComputer: board > 0 })),
      war: { ...rest, skills: seats.map(({ skill }) => skill) },
    };
  }),
);

const Command = v.pipe(
  v.tuple([v.number(), v.looseObject({ board: v.number() })]),
  v.transform(([tick, { board, ...command }]) => [tick, command, board]),
);

const Recording = v.looseObject({
  setup: v.looseObject({ rules: Rules }),
  commands: v.array(Command),
  snapshots: v.array(Snapshot),
  end: Snapshot,
});

/** In version 2, a board holds its player's purse, and commands name a board. Version 3 has seats. */
export const withSeats: Migration = (content) => v.parse(Recording, content);
