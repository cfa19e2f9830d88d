import type { Batch, Wave } from '../../formats/waves.ts';
import type { Outcome } from '../../play/game.ts';
import type { Random } from '../../play/random.ts';
import type { CreepRecord } from './creep.ts';
import type { Crowd } from './crowd.ts';
import type { Micros } from './quantities.ts';
import type { Stats, Strategy } from './rules/rules.ts';

/** The whole of a game. But for the creeps, it is plain JSON data: no undefined, no references between its parts. */
export interface DefenceState<Creeps = Crowd> {
  tick: number;
  outcome: Outcome;
  random: Random;
  /** Creeps, towers and shots are numbered in the order they appear. */
  nextId: number;
  /** Waves, or rounds, started so far. */
  wave: number;
  waveRunning: boolean;
  /** The tick at which the latest wave was started. */
  waveStart: number;
  nextWave: Wave | null;
  /** The player chose to play on after winning. */
  endless: boolean;
  boards: Board<Creeps>[];
}

/** One player's field and purse. */
export interface Board<Creeps = Crowd> {
  money: number;
  lives: number;
  /** Paid each round, in a game that has rounds. */
  income: number;
  /** Until the next creep may be sent, and the rest of a wave that is being sent. */
  sendWait: Micros;
  sendingWave: { kind: number; left: number } | null;
  creeps: Creeps;
  towers: Tower[];
  shots: Shot[];
  missiles: Missile[];
  streams: Stream[];
  tally: Tally;
}

export type Action =
  | { kind: 'build' }
  | { kind: 'upgrade'; line: number; cost: number }
  | { kind: 'sell' }
  | { kind: 'changestrategy'; strategy: Strategy; lock: boolean };

export interface Tower {
  id: number;
  kind: number;
  x: number;
  y: number;
  /** Levels bought in each upgrade line. */
  levels: number[];
  stats: Stats;
  paid: number;
  strategy: Strategy;
  lock: boolean;
  /** The creep last fired at. */
  target: number | null;
  reloadLeft: Micros;
  busy: { action: Action; ticksLeft: number } | null;
  damageDealt: number;
  kills: number;
}

/** What a shot or missile does on a hit. It is fixed at firing, so selling or upgrading the tower changes nothing. */
export interface Payload {
  tower: number;
  kind: number;
  /** Index into the kind's looks. */
  look: number;
  stats: Stats;
}

export interface Projectile {
  id: number;
  payload: Payload;
  x: number;
  y: number;
  /** The last move, or for a straight shot every move, in cells a tick. */
  dx: number;
  dy: number;
}

export interface Shot extends Projectile {
  /** Ticks of flight left, with a fraction for the last one. */
  flightLeft: number;
}

export interface Missile extends Projectile {
  target: number;
  speed: number;
  arrived: boolean;
}

/** Batches on their way on to a board, one creep at a time. */
export interface Stream {
  batches: Batch[];
  /** Which batch is arriving, and how many of it have. */
  batch: number;
  spawned: number;
  /** Until the next creep. */
  wait: Micros;
  /** For a creep that a player sent: who did, and the health that it has left. */
  origin: Pick<CreepRecord, 'sender' | 'health'> | null;
}

export interface WaveResult {
  leaks: number;
  lives: number;
  money: number;
  income?: number;
}

export interface Tally {
  kills: number;
  leaks: number;
  earned: number;
  spent: number;
  built: number;
  sent: number;
  /** By tower kind. */
  damage: number[];
  /** One for each wave started, kept up to date until it ends. */
  waves: WaveResult[];
}
