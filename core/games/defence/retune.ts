import { repeated, type Batch, type Wave } from '../../formats/waves.ts';
import { isSameJson } from '../../same-json.ts';
import { byField, type CreepRecord } from './creep-fields.ts';
import type { Defence } from './defence.ts';
import type { Rules } from './rules/rules.ts';
import type { CreepTable, StoredBoard, StoredState, Tower } from './state.ts';
import { statsAt } from './upgrades.ts';

/**
 * A copy of a game's state that follows other rules, for Sandbox to play on with. Units are matched by id, and those
 * that are no longer defined leave the board. Creeps keep their health and speed, and lose their statuses.
 */
export function retuned(game: Defence, rules: Rules): StoredState {
  const [old, state] = [game.setup.rules, game.snapshot()];
  const creepKinds = old.creeps.map(({ id }) => rules.creeps.findIndex((kind) => kind.id === id));
  const creepKind = (kind: number): number => creepKinds[kind] ?? -1;
  const retunedBatch = (batch: Batch): Batch => ({ ...batch, type: creepKind(batch.type) });

  const boards = state.boards.map((board): StoredBoard => ({
    lives: board.lives,
    roadTurn: board.roadTurn,
    creeps: retunedCreeps(board.creeps, creepKind, rules),
    towers: board.towers.flatMap((tower) => retunedTower(tower, old, rules) ?? []),
    shots: [],
    missiles: [],
    lobs: [],
    broods: board.broods.map((brood) => ({ ...brood, kind: creepKind(brood.kind) })).filter(({ kind }) => kind >= 0),
    streams: board.streams
      .map((stream) => ({ ...stream, batches: stream.batches.map(retunedBatch) }))
      .filter(({ batches }) => batches.every(({ type }) => type >= 0)),
  }));
  const seats = state.seats.map((seat) => {
    const damage = rules.towers.map(({ id }) => seat.tally.damage[old.towers.findIndex((kind) => kind.id === id)] ?? 0);
    return { ...seat, cooldowns: rules.spells.map(() => 0), purchases: [], tally: { ...seat.tally, damage } };
  });
  return { ...state, boards, seats, nextWave: waveAt(rules, state.wave) };
}

function retunedCreeps(table: CreepTable, creepKind: (old: number) => number, rules: Rules): CreepTable {
  const creeps = table.id.flatMap((_, row) => {
    const creep = byField((name) => table[name][row]) as CreepRecord;
    const kind = creepKind(creep.kind);
    const shield = Math.min(creep.shield, rules.creeps[kind]?.shield ?? 0);
    return kind < 0 ? [] : { ...creep, kind, shield, statuses: [], speed: creep.baseSpeed };
  });
  return byField((name) => creeps.map((creep) => creep[name])) as CreepTable;
}

function retunedTower(tower: Tower, old: Rules, rules: Rules): Tower | undefined {
  const before = old.towers[tower.kind];
  const index = rules.towers.findIndex(({ id }) => id === before?.id);
  const kind = rules.towers[index];
  if (!before || !kind) return undefined;
  // The lines of the older files have no ids, and go by position.
  const levels = kind.upgrades.map(({ id, levels: offered }, line) => {
    const oldLine = before.upgrades.findIndex((other, place) => other.id === id && (id !== null || place === line));
    return Math.min(offered.length, tower.levels[oldLine] ?? 0);
  });
  // The order in which upgrades were bought is not stored, and matters where two set the same key.
  const stats = isSameJson(kind, before) ? tower.stats : statsAt(kind, levels);
  const strategy = tower.strategy === before.strategy ? kind.strategy : tower.strategy;
  return { ...tower, kind: index, levels, stats, strategy, reloadLeft: Math.min(tower.reloadLeft, stats.reload) };
}

function waveAt({ waves: { waves, repeat } }: Rules, index: number): Wave | null {
  let wave = waves[Math.min(index, waves.length - 1)] ?? null;
  for (let at = waves.length; wave && at <= index; at++) wave = repeat && repeated(wave, repeat);
  return wave;
}
