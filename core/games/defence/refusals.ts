/** Why a command changed nothing. */
export type DefenceRefusal =
  | { code: 'needsMoney'; missing: number }
  | { code: 'outsideField' | 'nearRoad' | 'blockedGround' | 'nearTower' }
  | { code: 'noSuchTower' | 'notYourTower' | 'towerBusy' | 'fullyUpgraded' | 'strategyNotOffered' | 'alreadySet' }
  | { code: 'waveRunning' | 'noMoreWaves' | 'noEndlessWaves' }
  | { code: 'noSuchCreep' | 'countdown' | 'stillSending' }
  | { code: 'notInThisMode' };
