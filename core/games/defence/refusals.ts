import type { Micros } from './quantities.ts';

/** Why a command changed nothing. */
export type DefenceRefusal =
  | { code: 'needsMoney'; missing: number }
  | { code: 'outsideField' | 'nearRoad' | 'blockedGround' | 'nearTower' }
  | { code: 'noSuchTower' | 'notYourTower' | 'towerBusy' | 'fullyUpgraded' | 'strategyNotOffered' | 'alreadySet' }
  | { code: 'waveRunning' | 'noMoreWaves' | 'noEndlessWaves' }
  | { code: 'noSuchCreep' | 'countdown' | 'stillSending' }
  | { code: 'upgradeLocked'; needs: string }
  | { code: 'upgradeExcluded'; by: string }
  | { code: 'coolingDown'; left: Micros }
  | { code: 'noSuchSpell' | 'noTarget' | 'nothingToUndo' | 'noSelling' | 'notInThisMode' };
