import type { CreepSection, TowerSection } from '../../../formats/theme/sections.ts';
import type { WavePlan } from '../../../formats/waves.ts';
import type { Micros } from '../quantities.ts';

/** `farthest` and `last` go by progress along the path; `closest` by distance from the tower. */
export const STRATEGIES = ['farthest', 'last', 'closest', 'strongest', 'weakest', 'fastest', 'random'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** What upgrades change. Distances are cells. */
export interface Stats {
  damage: number;
  range: number;
  reload: Micros;
  splashRadius: number;
  /** The share of the damage that is lost at the edge of the splash. */
  splashFalloff: number;
  /** What a hit multiplies the creep's speed by. */
  slowFactor: number;
  slowTime: Micros;
}

/** Speeds are cells a tick. */
export type Weapon =
  | { kind: 'beam' }
  | { kind: 'shot'; speed: number }
  | { kind: 'burst'; speed: number }
  | { kind: 'missile'; speed: number; acceleration: number; fuseDistance: number };

export interface UpgradeLine {
  /** Null when each level is named by the theme. */
  name: string | null;
  levels: { cost: number; changes: Partial<Stats> }[];
}

export interface TowerKind {
  /** Null when the theme names it. */
  name: string | null;
  cost: number;
  weapon: Weapon;
  splashShape: 'circle' | 'square';
  strategy: Strategy;
  stats: Stats;
  upgrades: UpgradeLine[];
  /** The tower rises through these with the share of its upgrades bought. */
  looks: readonly [TowerSection, ...TowerSection[]];
}

export interface CreepKind {
  look: CreepSection;
  health: number;
  /** Cells a second. */
  speed: number;
  bounty: number;
  /** What sending it costs, and adds to the sender's income. */
  price: number;
  income: number;
  /** Health regained each tick by a creep of the usual health. A tougher one regains more, in proportion. */
  regeneration: number;
  slowImmune: boolean;
}

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** All vs All, Send to next, Send to random, and 2 vs 2. */
export const SENDINGS = ['all', 'next', 'random', 'team'] as const;
export type Sending = (typeof SENDINGS)[number];

/** How a computer opponent plays; config/wars/rules.ini explains each. */
export interface Skill {
  thinkTicks: number;
  foresight: number;
  whim: number;

  cunning: boolean;
  patience: number;
  replaces: boolean;
}

/** The rules of a game in which the players send the creeps. */
export interface War {
  /** One for each board. */
  seats: { team: number; skill: Skill }[];
  sending: Sending;
  income: number;
  countdownTicks: number;
  roundTicks: number;
  overtimeRound: number;
  overtimeGrowth: number;
  arrivalTicks: number;
  gap: Micros;
  waveSize: number;
}

/** Everything that tells one mode from another. The engine reads this and never asks which mode it is in. */
export interface Rules {
  boards: number;
  money: number;
  lives: number;
  towers: TowerKind[];
  creeps: CreepKind[];
  waves: WavePlan;
  war: War | null;
  /** The strategies on offer, and whether a tower may be locked on to its target. */
  strategies: Strategy[];
  canLock: boolean;
  placement: 'free' | 'grid';
  /** Building, upgrading, selling and changing strategy each take this long; 0 is at once. */
  actionTicks: number;
  upgradeRestartsReload: boolean;
  sellShare: number;
  /** `touching`: in range when any of the creep is. `centre`: when its centre is strictly inside. */
  rangeTest: 'touching' | 'centre';
  creepRadius: number;
  shotRadius: number;
  /** `latest`: each hit replaces the slow. `strongest`: a weaker hit only renews the time. */
  slowStacking: 'latest' | 'strongest';
  /** Whether a slowed speed is rounded down to whole thousandths of a step. */
  wholeSpeeds: boolean;
  /** How far, in cells of path, a creep stays behind the one ahead; null when creeps overtake. */
  queueGap: number | null;
  /** Nothing costs money or lives, and any creep may be spawned. */
  sandbox: boolean;
}
