import type { Point } from '../../formats/map-file.ts';
import type { TowerSection } from '../../formats/theme/sections.ts';
import type { Creep } from './creep.ts';
import type { TowerKind, Weapon } from './rules/kinds.ts';
import type { Action } from './state.ts';

/** What happened on a board, for sights, sounds and reports. */
export type DefenceEvent = { board: number } & (
  | { type: 'waveStarted'; wave: number }
  | { type: 'waveCleared'; wave: number }
  | { type: 'ended' }
  | { type: 'incoming'; kind: number }
  /** `time` is exact, in seconds from the start of the wave. */
  | { type: 'spawned'; kind: number; health: number; speed: number; time: number }
  | { type: 'fired'; tower: number; look: TowerSection; weapon: Weapon['kind']; from: Point; target: number; at: Point }
  /** The last stretch of a shot that has just hit, or run out of range. */
  | { type: 'shotEnded'; look: TowerSection; from: Point; at: Point }
  | {
      type: 'impact';
      look: TowerSection;
      weapon: Weapon['kind'];
      at: Point;
      radius: number;
      shape: TowerKind['splashShape'];
      /** One event for them all, since a blast may catch thousands. */
      hit: readonly Creep[];
    }
  | { type: 'killed'; creep: number; kind: number; at: Point; reward: number }
  | { type: 'escaped'; kind: number; at: Point }
  | { type: 'actionStarted'; action: Action['kind']; tower: number; look: TowerSection; at: Point }
  | { type: 'upgraded'; tower: number; at: Point }
  | { type: 'sold'; at: Point; refund: number }
);
