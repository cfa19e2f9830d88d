import type { Defence } from '../../../core/games/defence/defence.ts';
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
  notInThisMode: 'Not in this mode',
};

export function describeRefusal(refusal: RefusalOf<Defence>): string {
  return refusal.code === 'needsMoney' ? `Needs ${refusal.missing} more money` : WORDS[refusal.code];
}
