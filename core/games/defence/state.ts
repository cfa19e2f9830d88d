import type { Batch, Wave } from '../../formats/waves.ts';
import type { Outcome } from '../../play/game.ts';
import type { Random } from '../../play/random.ts';
import type { Stats, Strategy } from './rules/rules.ts';
import type { Micros } from './units.ts';

/** The whole of a game, as plain JSON data: no undefined, no references between its parts. */
export interface DefenceState {
  tick: number;
  outcome: Outcome;
  random: Random;
  /** Creeps, towers and shots are numbered in the order they appear. */
  nextId: number;
  /** Waves started so far. */
  wave: number;
  waveRunning: boolean;
  /** The tick at which the latest wave was started. */
  waveStart: number;
  nextWave: Wave | null;
  /** The player chose to play on after winning. */
  endless: boolean;
  boards: Board[];
}

/** One player's field and purse. */
export interface Board {
  money: number;
  lives: number;
  /** Always sorted with the furthest along first, so that what is near a tower is a few slices of it. */
  creeps: Creep[];
  towers: Tower[];
  shots: Shot[];
  missiles: Missile[];
  streams: Stream[];
  tally: Tally;
}

export interface Creep {
  id: number;
  kind: number;
  health: number;
  maxHealth: number;
  reward: number;
  /** Progress a tick, when not slowed. */
  speed: number;
  progress: number;
  /** Progress before the last move. */
  previous: number;
  /** Where `progress` is: worked out once a move rather than once for each tower that looks. */
  leg: number;
  x: number;
  y: number;
  slowFactor: number;
  slowLeft: Micros;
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
}

export interface WaveResult {
  leaks: number;
  lives: number;
  money: number;
}

export interface Tally {
  kills: number;
  leaks: number;
  earned: number;
  spent: number;
  built: number;
  /** By tower kind. */
  damage: number[];
  /** One for each wave started, kept up to date until it ends. */
  waves: WaveResult[];
}
