import * as v from 'valibot';
import { total } from '../../play/schema.ts';
import { duration } from './ranges.ts';

// prettier-ignore
const PLAIN_CODES = [
  'outsideField', 'nearRoad', 'blockedGround', 'nearTower',
  'noSuchTower', 'notYourTower', 'towerBusy', 'fullyUpgraded', 'strategyNotOffered', 'alreadySet',
  'waveRunning', 'noMoreWaves', 'noEndlessWaves',
  'noSuchCreep', 'countdown', 'stillSending',
  'noSuchSpell', 'noTarget', 'nothingToUndo', 'noSelling', 'notInThisMode',
] as const;

/** Why a command changed nothing. */
export const RefusalSchema = v.variant('code', [
  v.object({ code: v.picklist(PLAIN_CODES) }),
  v.object({ code: v.literal('needsMoney'), missing: total }),
  v.object({ code: v.literal('upgradeLocked'), needs: v.string() }),
  v.object({ code: v.literal('upgradeExcluded'), by: v.string() }),
  v.object({ code: v.literal('coolingDown'), left: duration }),
]);

export type DefenceRefusal = v.InferOutput<typeof RefusalSchema>;
