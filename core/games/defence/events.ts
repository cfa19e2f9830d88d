import type { Point } from '../../formats/map-file.ts';
import type { TowerLookName } from '../../formats/theme/sections.ts';
import type { Creep } from './creep.ts';
import type { Area } from './parts/areas.ts';
import type { Attack } from './parts/attacks.ts';
import type { Effect } from './parts/effects.ts';
import type { Action } from './state.ts';

/** What happened on a board, for sights, sounds and reports. */
export type DefenceEvent = { board: number } & (
  | /** `bonus` is what calling it early paid. */
    { type: 'waveStarted'; wave: number; bonus: number }
  | { type: 'waveCleared'; wave: number }
  | { type: 'ended' }
  | { type: 'incoming'; kind: number }
  /** `time` is exact, in seconds from the start of the wave. */
  | { type: 'spawned'; kind: number; road: number; health: number; speed: number; time: number }
  /** A spell has no `tower`. */
  | { type: 'fired'; tower: number | null; look: TowerLookName; attack: Attack; from: Point; target: number; at: Point }
  /** The last stretch of a shot that has just hit, or run out of range. */
  | { type: 'shotEnded'; look: TowerLookName; from: Point; at: Point }
  | {
      type: 'impact';
      look: TowerLookName;
      attack: Attack;
      area: Area['kind'];
      at: Point;
      /** The way that the hit was going, of any length. */
      heading: Point;
      /** Of a blast or pulse; else 0. */
      radius: number;
      /** Where each creep stood that a chain or a piercing hit went on to. */
      path: readonly Point[];
      /** One event for them all, since a blast may catch thousands. */
      hit: readonly Creep[];
    }
  /** An effect that works on the whole hit has no `creep`. */
  | { type: 'effect'; effect: Effect; creep: number | null; at: Point }
  /** `deflected`: armour or resistance turned most of a hit. */
  | { type: 'deflected' | 'shieldBroken'; creep: number; at: Point }
  | { type: 'dashed'; creep: number; at: Point; cells: number }
  | { type: 'healed'; at: Point; radius: number; creeps: readonly Creep[] }
  /** Spawned by another creep. */
  | { type: 'hatched'; kind: number; at: Point }
  | { type: 'killed'; creep: number; kind: number; at: Point; reward: number; wave: number }
  | { type: 'escaped'; kind: number; at: Point; lives: number }
  | { type: 'cast'; spell: number; at: Point }
  /** A tower's income. */
  | { type: 'earned'; at: Point; amount: number }
  | { type: 'actionStarted'; action: Action['kind']; tower: number; look: TowerLookName; at: Point }
  | { type: 'upgraded'; tower: number; at: Point }
  | { type: 'sold' | 'undone'; at: Point; refund: number }
);
