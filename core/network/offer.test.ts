import { expect, test } from 'vitest';
import { startGame } from '../../tests/support/games.ts';
import { smallOffer } from '../../tests/support/memory-room.ts';
import { UserError } from '../user-error.ts';
import { forPeople, parseOffer } from './offer.ts';

const seat = (board) => ({ team: 0, board, isComputer: false, shop: null });
const json = (mode, changes) => JSON.stringify(smallOffer(mode, 2, changes));

test('an offer keeps its setup, and its title is made one clean line', () => {
  const offer = parseOffer(json('wars', { title: ' Big\n\u202e<b>war</b> ' }));
  expect(offer).toMatchObject({ title: 'Big <b>war</b>', setup: smallOffer().setup, keepsSeed: false });
});

test.each([
  ['text that is not JSON', '{"mode":', /cannot be played over a network.*JSON/],
  ['JSON that is no offer', 'null', /cannot be played over a network/],
  ['too many bytes', JSON.stringify('塔'.repeat(400_000)), /the limit for network play is 1 MB/],
  ['a game for one', json('classic', { rules: { seats: [seat(0)] } }), /needs 2 to 4 seats/],
  ['a sandbox', json('classic', { rules: { sandbox: true } }), /sandbox/],
  ['another game', json('wars', {}).replace('"wars"', '"horde"'), /mode/],
  ["another mode's rules", json('wars', {}).replace('"wars"', '"classic"'), /another mode/],
  ['co-op on two boards', json('classic', { rules: { seats: [seat(0), seat(1)] } }), /share one board/],
  ['a war on one board', json('wars', { rules: { seats: [seat(0), seat(0)] } }), /board of its own/],
  ['no lives', json('wars', { rules: { lives: 0 } }), /lives/],
  ['a tower of no kind', json('classic', { rules: { startingTowers: [{ kind: 99, x: 1, y: 1 }] } }), /kind/],
  ['a picture that is a path', json('wars', { background: '../settings.json' }), /background/],
])('an offer is refused for %s', (_, text, reason) => {
  expect(() => parseOffer(text)).toThrow(UserError);
  expect(() => parseOffer(text)).toThrow(reason);
});

test('in co-op the starting money is shared out, but each can buy a tower if one alone could', () => {
  const { setup } = startGame('classic');
  const cheapest = Math.min(...setup.rules.towers.map(({ cost }) => cost));
  const purse = (money, count) => forPeople({ ...setup, rules: { ...setup.rules, money } }, count).rules.money;
  expect([2, 3, 4].map((count) => purse(900, count))).toEqual([600, 500, 450]);
  expect([cheapest + 1, cheapest - 1, 0].map((money) => purse(money, 4))).toEqual([cheapest, cheapest - 1, 0]);
});

test('in co-op each partner raises the rewards a little', () => {
  const { setup } = startGame('survivor');
  setup.rules.waves.waves[0].batches[0].reward = 100;
  const rewards = [2, 3, 4].map((count) => forPeople(setup, count).rules.waves.waves[0].batches[0].reward);
  expect(rewards).toEqual([105, 110, 115]);
});

test("in Tower Wars every seat has the usual money, and the opponents' level for its stand-in", () => {
  const { setup } = startGame('wars', { opponents: 2, level: 'easy' });
  const { money, war } = forPeople(setup, 3).rules;
  expect([money, war.skills]).toEqual([setup.rules.money, Array(3).fill(setup.rules.war.skills[1])]);
});
