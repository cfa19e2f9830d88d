import * as v from 'valibot';
import { OFF_FIELD_MARGIN, type GameMap, type Point } from '../../formats/map-file.ts';
import type { Road } from '../../formats/roads.ts';
import type { Consistency } from '../../play/definition.ts';
import {
  between,
  count,
  dependent,
  flag,
  indexInto,
  list,
  rule,
  wholeBetween,
  type Schema,
} from '../../play/schema.ts';
import type { DefenceCommand } from './commands.ts';
import type { Defence } from './defence.ts';
import type { Effect } from './parts/effects.ts';
import { cellCentre, Route, routesOf } from './route.ts';
import { boardCount, type Rules } from './rules/rules.ts';
import type { DefenceSetup } from './setup.ts';
import type { Brood, CreepTable, Purchase, StoredState, Stream, Tower } from './state.ts';
import { MOST_STATUSES } from './statuses.ts';
import { MOST_STACKS, MOST_UPGRADES } from './units/keys.ts';
import type { TowerKind } from './units/kinds.ts';

/** How the parts of a stored game have to agree with each other. */
export const CONSISTENCY: Consistency<Defence> = {
  setup: ({ rules, map }) => v.object({ rules: rulesLimits(rules, map), map: mapLimits(map) }),
  state: stateLimits,
  command: ({ rules }) =>
    dependent<DefenceCommand>(({ type }) => ({
      ...(type === 'build' && { kind: indexInto(rules.towers) }),
      ...(type === 'upgrade' && { line: wholeBetween(0, MOST_UPGRADES - 1) }),
      ...(type === 'cast' && { spell: indexInto(rules.spells) }),
    })),
};

const exactly = (length: number, item: Schema = v.unknown()): Schema => list(item, length, length);

/** Limits on all that names a unit by its id or its index. */
function referenceLimits(rules: Rules): {
  stats: Schema;
  kind: Schema;
  wave: Schema;
  batches: Schema;
  source: v.ObjectEntries;
} {
  const isKnown = (effect: Effect): boolean =>
    effect.kind !== 'status' || rules.statuses.some(({ id }) => id === effect.id);
  const kind = indexInto(rules.creeps);
  const batches = v.array(v.object({ type: kind }));
  return {
    stats: v.looseObject({ effects: v.optional(v.array(rule(isKnown, 'a status of this game'))) }),
    kind,
    batches,
    wave: v.object({ batches }),
    source: { owner: indexInto(rules.seats), kind: v.nullable(indexInto(rules.towers)) },
  };
}

function idAmong(kinds: readonly { id: string }[], what: string): Schema {
  return rule<string>((wanted) => kinds.some(({ id }) => id === wanted), `the id of ${what} of this game`);
}

function unitLimits(rules: Rules): v.ObjectEntries {
  const { stats } = referenceLimits(rules);
  const tower = dependent<TowerKind>(({ upgrades }) => {
    const lines = v.array(indexInto(upgrades));
    return {
      stats,
      upgrades: v.array(
        v.object({
          requires: lines,
          requiresOneOf: lines,
          excludes: lines,
          levels: v.array(v.object({ changes: stats })),
        }),
      ),
    };
  });
  const abilities = v.array(v.object({ id: v.optional(idAmong(rules.creeps, 'a creep')) }));
  const immune = v.array(idAmong(rules.statuses, 'a status'));
  return {
    towers: v.array(tower),
    spells: v.array(v.object({ stats })),
    creeps: v.array(v.object({ immune, onDeath: abilities, every: v.nullable(v.object({ abilities })) })),
  };
}

function rulesLimits(rules: Rules, map: GameMap): Schema {
  const { seats, towers } = rules;
  const fillsBoards = rule<Rules['seats']>(
    () => seats.every(({ board }) => board === 0 || seats.some((other) => other.board === board - 1)),
    'a seat at every board',
  );
  const keepsTeamsApart = rule<Rules['seats']>(
    () => seats.every(({ board, team }) => seats.every((other) => other.board !== board || other.team === team)),
    'one team at each board',
  );
  return v.object({
    seats: v.pipe(fillsBoards, keepsTeamsApart, v.array(v.object({ shop: v.nullable(v.array(indexInto(towers))) }))),
    war: v.nullable(v.object({ skills: exactly(seats.length) })),
    ...unitLimits(rules),
    startingTowers: v.array(v.object({ kind: indexInto(towers), x: between(0, map.width), y: between(0, map.height) })),
    waves: v.object({ waves: v.array(referenceLimits(rules).wave) }),
  });
}

function mapLimits({ width, height, pace }: GameMap): Schema {
  const cell = v.object({ x: wholeBetween(0, width - 1), y: wholeBetween(0, height - 1) });
  const along = (cells: number): Schema => between(-OFF_FIELD_MARGIN, cells - 1 + OFF_FIELD_MARGIN);
  const corner = v.object({ x: along(width), y: along(height) });
  const leadsSomewhere = rule<Point[]>(
    (path) => path.map(cellCentre).some(({ x, y }, _, [first]) => x !== first?.x || y !== first.y),
    'at least two different points',
  );
  const path = v.pipe(leadsSomewhere, v.array(pace === 'even' ? corner : cell));
  const isTaken = rule<Road[]>((roads) => roads.some(({ weight }) => weight > 0), 'a road with a weight above 0');
  return v.object({ path, roads: v.optional(v.pipe(isTaken, v.array(v.object({ path })))), blocked: v.array(cell) });
}

function stateLimits(setup: DefenceSetup, state: StoredState): Schema {
  const { rules, map } = setup;
  const id = wholeBetween(1, state.nextId - 1);
  const sender = v.nullable(indexInto(rules.seats));
  const { stats, kind, batches, wave, source } = referenceLimits(rules);
  const routes = routesOf(map);
  const projectiles = v.array(v.object({ id, payload: v.pipe(stats, v.object(source)) }));
  const status = v.object({
    id: idAmong(rules.statuses, 'a status'),
    source: v.object(source),
    stacks: wholeBetween(1, MOST_STACKS),
  });
  const board = v.object({
    creeps: creepLimits(routes, { id, sender, kind, status }),
    towers: v.pipe(
      rule<Tower[]>((towers) => areDistinct(towers.map((tower) => tower.id)), 'towers with an id each'),
      v.array(towerLimits(setup, id)),
    ),
    shots: projectiles,
    missiles: projectiles,
    lobs: projectiles,
    streams: v.array(streamLimits(sender, batches)),
    broods: v.array(
      dependent<Brood>(({ road }) => ({
        kind,
        sender,
        road: indexInto(routes),
        progress: between(0, routes[road]?.end ?? 0),
      })),
    ),
  });
  // Health in overtime and a changed wave are worked out in a loop over the waves, which this keeps short.
  const tally = v.object({ damage: exactly(rules.towers.length), waves: exactly(state.wave) });
  const towers = new Map(state.boards.flatMap((each) => each.towers).map((tower) => [tower.id, tower]));
  const purchase = dependent<Purchase>(({ tower }) => ({
    before: v.nullable(v.object({ stats, levels: levelLimits(rules.towers[towers.get(tower)?.kind ?? -1]) })),
  }));
  const seat = v.object({
    tally,
    sendingWave: v.nullable(v.object({ kind })),
    cooldowns: exactly(rules.spells.length),
    purchases: v.array(purchase),
  });
  return v.object({
    waveStart: wholeBetween(0, state.tick),
    wavesOverlap: state.waveRunning && state.wave > 1 ? flag : v.literal(false),
    nextWave: v.nullable(wave),
    seats: exactly(rules.seats.length, seat),
    boards: exactly(boardCount(rules), board),
  });
}

function areDistinct(ids: number[]): boolean {
  return new Set(ids).size === ids.length;
}

function creepLimits(
  routes: Route[],
  { id, sender, kind, status }: Record<'id' | 'sender' | 'kind' | 'status', Schema>,
): Schema {
  return dependent<CreepTable>((table) => {
    const onRoad = rule<number[]>(
      (places) => places.every((progress, row) => progress <= (routes[table.road[row] ?? 0]?.end ?? 0)),
      'none past the end of its road',
    );
    const column = (item?: Schema): Schema => exactly(table.id.length, item);
    const isWithinFull = (health: number[]): boolean =>
      health.every((left, row) => left <= (table.maxHealth[row] ?? 0));
    return {
      ...Object.fromEntries(Object.keys(table).map((figure) => [figure, column()])),
      id: v.pipe(column(id), rule(areDistinct, 'ids that all differ')),
      sender: column(sender),
      kind: column(kind),
      statuses: column(list(status, 0, MOST_STATUSES)),
      road: column(indexInto(routes)),
      progress: v.pipe(column(), onRoad),
      previous: v.pipe(column(), onRoad),
      health: v.pipe(column(), rule(isWithinFull, 'none above its maxHealth')),
    };
  });
}

function towerLimits({ rules, map }: DefenceSetup, id: Schema): Schema {
  // In Sandbox, the work may have been begun under an earlier config.
  const busy = v.nullable(v.object({ ticksLeft: rules.sandbox ? count : wholeBetween(1, rules.actionTicks) }));
  const limits = {
    id,
    owner: indexInto(rules.seats),
    kind: indexInto(rules.towers),
    x: between(0, map.width),
    y: between(0, map.height),
    busy,
    stats: referenceLimits(rules).stats,
  };
  return dependent<Tower>(({ kind }) => ({ ...limits, levels: levelLimits(rules.towers[kind]) }));
}

function levelLimits(kind: TowerKind | undefined): Schema {
  const lines = kind?.upgrades ?? [];
  return v.pipe(exactly(lines.length), v.tuple(lines.map(({ levels }) => wholeBetween(0, levels.length))));
}

function streamLimits(sender: Schema, knownCreeps: Schema): Schema {
  return dependent<Stream>(({ batches, batch }) => ({
    batches: knownCreeps,
    batch: indexInto(batches),
    spawned: wholeBetween(0, (batches[batch]?.count ?? 0) - 1),
    origin: v.nullable(v.object({ sender, health: between(0, batches[batch]?.health ?? 0) })),
  }));
}
