import * as v from 'valibot';
import { OFF_FIELD_MARGIN, type GameMap, type Point } from '../../formats/map-file.ts';
import { MAX_UPGRADE_LINES } from '../../formats/tower-file.ts';
import type { Consistency } from '../../play/definition.ts';
import { between, count, dependent, indexInto, list, rule, wholeBetween, type Schema } from '../../play/schema.ts';
import type { DefenceCommand } from './commands.ts';
import type { Defence } from './defence.ts';
import { cellCentre, Route } from './route.ts';
import { boardCount, type Rules } from './rules/rules.ts';
import type { DefenceSetup } from './setup.ts';
import type { CreepTable, Payload, StoredState, Stream, Tower } from './state.ts';

/** How the parts of a stored game have to agree with each other. */
export const CONSISTENCY: Consistency<Defence> = {
  setup: ({ rules, map }) => v.object({ rules: rulesLimits(rules), map: mapLimits(map) }),
  state: stateLimits,
  command: ({ rules }) =>
    dependent<DefenceCommand>(({ type }) => ({
      ...(type === 'build' && { kind: indexInto(rules.towers) }),
      ...(type === 'upgrade' && { line: wholeBetween(0, MAX_UPGRADE_LINES - 1) }),
    })),
};

const exactly = (length: number, item: Schema = v.unknown()): Schema => list(item, length, length);

function rulesLimits({ war, seats }: Rules): Schema {
  const fillsBoards = rule<Rules['seats']>(
    () => seats.every(({ board }) => board === 0 || seats.some((other) => other.board === board - 1)),
    'a seat at every board',
  );
  const keepsTeamsApart = rule<Rules['seats']>(
    () => seats.every(({ board, team }) => seats.every((other) => other.board !== board || other.team === team)),
    'one team at each board',
  );
  return v.object({
    seats: v.pipe(fillsBoards, keepsTeamsApart),
    war: v.nullable(v.object({ skills: exactly(seats.length) })),
    creeps: v.array(v.object({ price: wholeBetween(war ? 1 : 0) })),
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
  return v.object({ path: v.pipe(leadsSomewhere, v.array(pace === 'even' ? corner : cell)), blocked: v.array(cell) });
}

function stateLimits(setup: DefenceSetup, state: StoredState): Schema {
  const { rules, map } = setup;
  const id = wholeBetween(1, state.nextId - 1);
  const sender = v.nullable(indexInto(rules.seats));
  const projectiles = v.array(v.object({ id, payload: payloadLimits(rules) }));
  const board = v.object({
    creeps: creepLimits(new Route(map), id, sender),
    towers: v.pipe(
      rule<Tower[]>((towers) => areDistinct(towers.map((tower) => tower.id)), 'towers with an id each'),
      v.array(towerLimits(setup, id)),
    ),
    shots: projectiles,
    missiles: projectiles,
    streams: v.array(streamLimits(sender)),
  });
  // Health in overtime and a changed wave are worked out in a loop over the waves, which this keeps short.
  const tally = v.object({ damage: exactly(rules.towers.length), waves: exactly(state.wave) });
  return v.object({
    waveStart: wholeBetween(0, state.tick),
    seats: exactly(rules.seats.length, v.object({ tally })),
    boards: exactly(boardCount(rules), board),
  });
}

function areDistinct(ids: number[]): boolean {
  return new Set(ids).size === ids.length;
}

function creepLimits(route: Route, id: Schema, sender: Schema): Schema {
  const progress = between(0, route.end);
  return dependent<CreepTable>((table) => {
    const column = (item?: Schema): Schema => exactly(table.id.length, item);
    const isWithinFull = (health: number[]): boolean =>
      health.every((left, row) => left <= (table.maxHealth[row] ?? 0));
    return {
      ...Object.fromEntries(Object.keys(table).map((figure) => [figure, column()])),
      id: v.pipe(column(id), rule(areDistinct, 'ids that all differ')),
      sender: column(sender),
      progress: column(progress),
      previous: column(progress),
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
  };
  return dependent<Tower>(({ kind }) => {
    const lines = rules.towers[kind]?.upgrades ?? [];
    const bought = v.tuple(lines.map(({ levels }) => wholeBetween(0, levels.length)));
    return { ...limits, levels: v.pipe(list(v.unknown(), lines.length, lines.length), bought) };
  });
}

function payloadLimits({ towers, seats }: Rules): Schema {
  const kinds = towers.map(({ looks }) => v.object({ look: indexInto(looks), owner: indexInto(seats) }));
  const unknownKind = v.object({ kind: indexInto(towers) });
  return v.lazy((payload) => kinds[(payload as Payload).kind] ?? unknownKind);
}

function streamLimits(sender: Schema): Schema {
  return dependent<Stream>(({ batches, batch }) => ({
    batch: indexInto(batches),
    spawned: wholeBetween(0, (batches[batch]?.count ?? 0) - 1),
    origin: v.nullable(v.object({ sender, health: between(0, batches[batch]?.health ?? 0) })),
  }));
}
