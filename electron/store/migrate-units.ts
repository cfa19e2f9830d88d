import * as v from 'valibot';
import type { Migration } from '../../core/play/stored-format.ts';

// Version 2 has a weapon for each kind of tower, and splash and slow among its stats. Version 3 has the parts of units.ini.

const CLASSIC_IDS = ['simple', 'multi', 'sniper', 'slowing', 'bomb'];
const MICROSECONDS = 1e6;

const OldStats = v.looseObject({
  splashRadius: v.optional(v.number()),
  splashFalloff: v.optional(v.number()),
  slowFactor: v.optional(v.number()),
  slowTime: v.optional(v.number()),
});
type OldStats = v.InferOutput<typeof OldStats>;

const Kind = v.looseObject({
  weapon: v.looseObject({ kind: v.string() }),
  splashShape: v.string(),
  stats: OldStats,
  upgrades: v.array(v.looseObject({ levels: v.array(v.looseObject({ changes: OldStats })) })),
  looks: v.array(v.string()),
});
type Kind = v.InferOutput<typeof Kind>;

const Projectile = v.looseObject({ payload: v.looseObject({ kind: v.number(), look: v.number(), stats: OldStats }) });

const Snapshot = v.looseObject({
  state: v.looseObject({
    seats: v.array(v.looseObject({})),
    boards: v.array(
      v.looseObject({
        creeps: v.looseObject({ speed: v.array(v.unknown()) }),
        towers: v.array(v.looseObject({ kind: v.number(), stats: OldStats })),
        shots: v.array(Projectile),
        missiles: v.array(Projectile),
      }),
    ),
  }),
});
type Snapshot = v.InferOutput<typeof Snapshot>;

const Recording = v.looseObject({
  setup: v.looseObject({
    rules: v.looseObject({
      seats: v.array(v.looseObject({})),
      towers: v.array(Kind),
      creeps: v.array(v.looseObject({})),
    }),
  }),
  snapshots: v.array(Snapshot),
  end: Snapshot,
});

function areaOf(
  { splashShape, stats }: Kind,
  { splashRadius: radius, splashFalloff = stats.splashFalloff }: OldStats,
): object {
  if (radius === 0) return { kind: 'single' };
  return { kind: splashShape === 'square' ? 'square' : 'splash', radius, falloff: splashFalloff };
}

function statsOf(kind: Kind, old: OldStats): Record<string, unknown> {
  const { splashRadius, splashFalloff, slowFactor: factor, slowTime = 0, ...same } = old;
  const { kind: attack, speed = 1, acceleration = 0, fuseDistance = 0 } = kind.weapon;
  const effects = factor === 1 && slowTime === 0 ? [] : [{ kind: 'slow', factor, seconds: slowTime / MICROSECONDS }];
  // prettier-ignore
  return {
    ...same, attack, speed, count: 1, spread: 0, acceleration, fuseDistance, area: areaOf(kind, old), effects,
    damageType: 'physical', hits: 'both', detects: false, aura: [], income: 0, look: null,
  };
}

function changesOf(kind: Kind, old: OldStats): object {
  const { splashRadius, splashFalloff, slowTime, ...same } = old;
  return {
    ...same,
    ...(splashRadius !== undefined && { area: areaOf(kind, old) }),
    ...(slowTime !== undefined && { slowSeconds: slowTime / MICROSECONDS }),
  };
}

function towerKindOf(kind: Kind, index: number): object {
  const { weapon, splashShape, ...same } = kind;
  return {
    ...same,
    id: (kind.name === null ? undefined : CLASSIC_IDS[index]) ?? `tower${index + 1}`,
    description: null,
    stats: statsOf(kind, kind.stats),
    upgrades: kind.upgrades.map((line) => ({
      ...line,
      id: null,
      description: null,
      requires: [],
      requiresOneOf: [],
      excludes: [],
      levels: line.levels.map((level) => ({ ...level, changes: changesOf(kind, level.changes) })),
    })),
  };
}

function creepKindOf({ bounty, ...same }: Record<string, unknown>, index: number): object {
  // prettier-ignore
  return {
    ...same, id: `creep${index + 1}`, name: null, description: null, reward: bounty, regenerationBasis: same.health,
    size: 1, lives: 1, armour: 0, resists: [], immune: [], shield: 0, shieldDelay: 0, heals: null,
    flying: false, hidden: false, boss: false, onDeath: [], every: null,
  };
}

/** A part that names a kind of tower that is not there stays as it is, and is refused with the rest of the checks. */
function snapshotOf({ state, ...position }: Snapshot, kinds: Kind[]): object {
  const withPayload = ({ payload, ...projectile }: v.InferOutput<typeof Projectile>): object => {
    const { stats, ...source } = payload;
    const kind = kinds[payload.kind];
    if (!kind) return { ...projectile, payload };
    const { attack, damage, range, area, damageType, effects, hits, acceleration, fuseDistance } = statsOf(kind, stats);
    const look = kind.looks[payload.look];
    return {
      ...projectile,
      ...(attack === 'missile' && { acceleration, fuseDistance }),
      payload: { ...source, look, attack, damage, range, area, damageType, effects, hits },
    };
  };
  const boards = state.boards.map(({ creeps, towers, shots, missiles, ...board }) => {
    const zeros = creeps.speed.map(() => 0);
    const timers = { shield: zeros, shieldWait: zeros, abilityWait: zeros, healWait: zeros };
    return {
      ...board,
      creeps: {
        ...creeps,
        ...timers,
        isStraggler: zeros.map(() => false),
        road: zeros,
        baseSpeed: creeps.speed,
        statuses: zeros.map(() => []),
      },
      towers: towers.map((tower) => {
        const kind = kinds[tower.kind] ?? kinds[0];
        return { ...tower, focus: 0, incomeDue: 0, stats: kind && statsOf(kind, tower.stats) };
      }),
      shots: shots.map(withPayload),
      missiles: missiles.map(withPayload),
      lobs: [],
      broods: [],
      roadTurn: 0,
    };
  });
  const seats = state.seats.map((seat) => ({ ...seat, cooldowns: [], purchases: [] }));
  return { ...position, state: { ...state, seats, boards, wavesOverlap: false } };
}

/** Its snapshots do not say what was bought when, so a game from version 2 goes on without Undo. */
export const withUnits: Migration = (content) => {
  const { setup, snapshots, end, ...rest } = v.parse(Recording, content);
  const { seats, towers, creeps, wholeSpeeds, ...same } = setup.rules;
  // prettier-ignore
  const rules = {
    ...same,
    seats: seats.map((seat) => ({ ...seat, shop: null })),
    towers: towers.map(towerKindOf),
    creeps: creeps.map(creepKindOf),
    roundsDown: wholeSpeeds, statuses: [], spells: [], startingTowers: [], healthFactor: 1, earlyCallShare: 0, canUndo: false, workLimit: null,
  };
  return {
    ...rest,
    setup: { ...setup, rules },
    snapshots: snapshots.map((snapshot) => snapshotOf(snapshot, towers)),
    end: snapshotOf(end, towers),
  };
};
