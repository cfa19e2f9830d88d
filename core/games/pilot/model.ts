import * as v from 'valibot';
import { entriesFile, type ConfigOf } from '../../formats/config-file.ts';
import { entriesOf, entryId, naming } from '../../formats/ini-entries.ts';
import { CREEP_SECTIONS } from '../../formats/theme/sections.ts';
import { decimal, label, oneOf, whole, type ValueType } from '../../formats/values.ts';
import { BODY, STICK, type Vector } from '../../play/bodies.ts';
import { between, count, flag, list, random, seed, stored, storedKeys, total } from '../../play/schema.ts';

/** The screen, in cells, from its top left. The ship stays on it while space goes by. */
export const SCREEN = { width: 16, height: 10 };

const [MOST_GROUPS, MOST_OF_ONE_ALIEN] = [1000, 1000];
const [TOP_SPEED, LONGEST_RANGE] = [100, 100];
const [points, health, speed, time, radius] = [
  whole(0, 1e9),
  whole(1, 1e9),
  decimal(0.01, TOP_SPEED),
  decimal(0.02, 3600),
  decimal(0.1, 3),
];
const fitting = { name: label(), cost: points };

const SHIP = {
  SHIP: { budget: points, health, radius, scrollSpeed: speed },
  DRIVE: {
    ...fitting,
    maxSpeedX: speed,
    maxSpeedY: speed,
    accelerationX: decimal(0.01, 1000),
    accelerationY: decimal(0.01, 1000),
  },
  HULL: { ...fitting, health: points, agility: decimal(0.01, 10) },
  WEAPON: {
    ...fitting,
    damage: points,
    cooldown: time,
    shotSpeed: speed,
    range: decimal(0.1, LONGEST_RANGE),
    barrels: whole(1, 9),
  },
};

const procession: ValueType<string[]> = {
  accepts: `up to ${MOST_GROUPS} alien ids between spaces, each with an optional count of up to ${MOST_OF_ONE_ALIEN}, such as drone*5`,
  parse(text) {
    const words = text
      .split(/[\s,]+/)
      .join(' ')
      .replaceAll(/ ?\* ?/g, '*')
      .trim()
      .split(' ');
    if (words.length > MOST_GROUPS) return undefined;
    const groups = words.map((word) => {
      const [name = '', times = '1', extra] = word.split('*');
      const [id, length] = [entryId.parse(name), whole(1, MOST_OF_ONE_ALIEN).parse(times)];
      return id && length && extra === undefined ? Array.from({ length }, () => id) : undefined;
    });
    return groups.every((group) => group !== undefined) ? groups.flat() : undefined;
  },
};

const ALIENS = {
  ALIEN: {
    look: oneOf(...CREEP_SECTIONS),
    health,
    radius,
    speed,
    movement: oneOf('drift', 'weave', 'dive', 'strafe', 'hold'),
    fire: oneOf('none', 'straight', 'aimed', 'spread', 'ring'),
    reload: time,
    shotSpeed: speed,
    damage: points,
    score: points,
  },
  WAVE: { aliens: naming('ALIEN', procession, (ids) => [...new Set(ids)]), interval: time },
};

export const PILOT_FILES = {
  pilotShip: entriesFile('pilot/ship.ini', SHIP),
  pilotAliens: entriesFile('pilot/aliens.ini', ALIENS),
};
export type PilotConfig = ConfigOf<typeof PILOT_FILES>;

// The shapes of a flight. They are stored in saves, so a change needs a migration in electron/store/migrations.ts.

export const SetupSchema = v.object({
  frame: v.object(storedKeys(SHIP.SHIP)),
  drive: v.object(storedKeys(SHIP.DRIVE)),
  hull: v.object(storedKeys(SHIP.HULL)),
  weapon: v.object(storedKeys(SHIP.WEAPON)),
  aliens: list(v.object(storedKeys(ALIENS.ALIEN)), 1),
  waves: list(v.object({ kinds: list(count, 1, MOST_GROUPS * MOST_OF_ONE_ALIEN), interval: stored(time) }), 1),
  seed,
});

const controls = { ...STICK, fire: flag, stabilise: flag };
const shots = v.array(v.object({ ...BODY, damage: stored(points), rangeLeft: between(0, LONGEST_RANGE) }));
const velocity = between(-TOP_SPEED, TOP_SPEED);

export const StateSchema = v.object({
  tick: count,
  outcome: v.picklist(['playing', 'won', 'lost']),
  random,
  nextId: count,
  wave: count,
  /** How many of the wave have come, and the ticks until the next does. */
  arrived: count,
  wait: count,
  controls: v.object(controls),
  /** Its speeds are cells a second. */
  ship: v.object({ ...BODY, speedX: velocity, speedY: velocity, health: count, cooldown: count }),
  aliens: v.array(
    v.object({ ...BODY, kind: count, health: stored(health), age: count, side: between(-1, 1), cooldown: count }),
  ),
  shots,
  alienShots: shots,
  score: total,
  kills: count,
  evaded: count,
});

export const CommandSchema = v.object({ type: v.literal('control'), ...controls });

export type PilotSetup = v.InferOutput<typeof SetupSchema>;
export type PilotState = v.InferOutput<typeof StateSchema>;
export type PilotCommand = v.InferOutput<typeof CommandSchema>;
export type Alien = PilotState['aliens'][number];
export type AlienKind = PilotSetup['aliens'][number];

export type PilotEvent =
  | { type: 'hit'; alien: number; at: Vector }
  | { type: 'destroyed'; kind: number; at: Vector }
  | { type: 'fired' | 'alienFired' | 'hurt' | 'waveStarted' | 'ended' };

export interface Flight {
  readonly setup: PilotSetup;
  readonly state: PilotState;
  emit(event: PilotEvent): void;
}

export function kindOf({ setup }: Pick<Flight, 'setup'>, { kind }: { kind: number }): AlienKind {
  const found = setup.aliens[kind];
  if (!found) throw new RangeError(`There is no alien of kind ${kind}.`);
  return found;
}

export const SLOTS = ['drive', 'hull', 'weapon'] as const;
export type Loadout = Record<(typeof SLOTS)[number], string>;
export const DEFAULT_LOADOUT: Loadout = { drive: 'pulse', hull: 'plated', weapon: 'auto' };

export function modulesOf({ pilotShip }: PilotConfig): {
  [Slot in keyof Loadout]: (PilotSetup[Slot] & { id: string })[];
} {
  return {
    drive: entriesOf(SHIP, pilotShip, 'DRIVE'),
    hull: entriesOf(SHIP, pilotShip, 'HULL'),
    weapon: entriesOf(SHIP, pilotShip, 'WEAPON'),
  };
}

/** An entry that no longer exists gives way to the first of its kind. */
export function fitted<T extends { id: string }>(list: T[], wanted: string): T {
  const found = list.find(({ id }) => id === wanted) ?? list[0];
  if (!found) throw new RangeError('pilot/ship.ini needs a ship, and a module of each kind.');
  return found;
}

export function pilotSetup(config: PilotConfig, loadout: Loadout, seed: number): PilotSetup {
  const { drive, hull, weapon } = modulesOf(config);
  const aliens = entriesOf(ALIENS, config.pilotAliens, 'ALIEN');
  const waves = entriesOf(ALIENS, config.pilotAliens, 'WAVE').map((wave) => ({
    kinds: wave.aliens.map((name) => aliens.findIndex(({ id }) => id === name)),
    interval: wave.interval,
  }));
  const frame = fitted(entriesOf(SHIP, config.pilotShip, 'SHIP'), 'main');
  return {
    frame,
    drive: fitted(drive, loadout.drive),
    hull: fitted(hull, loadout.hull),
    weapon: fitted(weapon, loadout.weapon),
    aliens,
    waves,
    seed,
  };
}

/** What is left of the budget; a ship with less than nothing may not fly. */
export function budgetLeft(setup: PilotSetup): number {
  return SLOTS.reduce((left, slot) => left - setup[slot].cost, setup.frame.budget);
}

export function fullHealth({ frame, hull }: PilotSetup): number {
  return frame.health + hull.health;
}
