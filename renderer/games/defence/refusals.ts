import { safeText } from '../../../core/formats/safe-text.ts';
import type { Defence } from '../../../core/games/defence/defence.ts';
import { SECOND } from '../../../core/games/defence/quantities.ts';
import type { RefusalOf } from '../../../core/play/game.ts';
import { COMMON_REFUSALS } from '../../session/refusals.ts';

const WORDS = {
  ...COMMON_REFUSALS,
  outsideField: 'Outside the field',
  nearRoad: 'Too close to the road',
  blockedGround: 'Blocked ground',
  nearTower: 'Too close to another tower',
  noSuchTower: 'No such tower',
  notYourTower: "That is another player's tower",
  towerBusy: 'The tower is busy',
  fullyUpgraded: 'Fully upgraded',
  strategyNotOffered: 'Not a strategy of this game',
  alreadySet: 'Already set',
  waveRunning: 'The wave is still on its way',
  noMoreWaves: 'There are no more waves',
  noEndlessWaves: 'There are no endless waves to play',
  noSuchCreep: 'No such creep',
  countdown: 'Wait for the countdown to end',
  stillSending: 'Still sending',
  noSuchSpell: 'No such spell',
  noTarget: 'There is nothing to hit there',
  nothingToUndo: 'Nothing to undo. A purchase is final once a wave is on',
  noSelling: 'Towers cannot be sold in this mission',
  notInThisMode: 'Not in this mode',
};

export function describeRefusal(refusal: RefusalOf<Defence>): string {
  switch (refusal.code) {
    case 'needsMoney':
      return `Needs ${refusal.missing} more money`;
    case 'upgradeLocked':
      return `Needs ${safeText(refusal.needs)} first`;
    case 'upgradeExcluded':
      return `Ruled out by ${safeText(refusal.by)}`;
    case 'coolingDown':
      return `Ready in ${Math.ceil(refusal.left / SECOND)} s`;
    default:
      return WORDS[refusal.code];
  }
}
