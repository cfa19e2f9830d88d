import { expect, test } from 'vitest';
import { newTower } from '../../../core/games/defence/construction.ts';
import { classicGame } from '../../../tests/support/defence.ts';
import { upgradeOffer } from './upgrade-offers.ts';

const UNITS = `
[TOWER one]
cost=1
upgrades=fire, ice, inferno
[TOWER other]
cost=1
upgrades=ice, fire
[UPGRADE fire]
cost=1
excludes=ice
[UPGRADE ice]
cost=1
[UPGRADE inferno]
cost=1
requires=fire
`;
const { rules } = classicGame({ units: UNITS }).game.setup;

function tower(id: string, levels?: number[]) {
  const kind = rules.towers.findIndex((each) => each.id === id);
  return { ...newTower(rules, { id: 1, owner: 0, kind, x: 0, y: 0 }), ...(levels && { levels }) };
}

test('a group buys an upgrade by its id, wherever each kind lists it', () => {
  const { buyers } = upgradeOffer(rules, [tower('one'), tower('other'), tower('simple')], 0)!;
  expect(buyers.map(({ line }) => line)).toEqual([0, 1]);
});

test('a tower that has ruled an upgrade out is left out of the group', () => {
  const free = tower('other');
  expect(upgradeOffer(rules, [tower('one', [0, 1, 0]), free], 0)!.buyers).toMatchObject([{ tower: free }]);
});

test('an offer says what it rules out, or why it is closed', () => {
  const offer = (line: number, levels?: number[]) => upgradeOffer(rules, [tower('one', levels)], line)!;
  expect(offer(1)).toMatchObject({ refusal: null, rulesOut: ['Fire'] });
  expect(offer(2).refusal).toEqual({ code: 'upgradeLocked', needs: 'Fire' });
  expect(offer(1, [1, 0, 0]).refusal).toEqual({ code: 'upgradeExcluded', by: 'Fire' });
  expect(offer(0, [1, 0, 0]).refusal).toEqual({ code: 'fullyUpgraded' });
});
