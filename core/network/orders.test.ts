import { expect, test } from 'vitest';
import { buildAt, MemoryRoom, smallOffer } from '../../tests/support/memory-room.ts';
import { RATES } from './limits.ts';
import { OrderBook } from './order-book.ts';

const built = ({ seats }) => seats.map(({ tally }) => tally.built);

test('an order is pending until its effect can be seen, and is then answered once', async () => {
  const server = await MemoryRoom.match();
  const [ann, bob] = server.guests;
  bob.isStalled = true;
  await server.run(200);
  const answers = [bob.order(buildAt(1)), bob.order(buildAt(1))];
  await server.run(200);
  expect([answers, bob.client.pending.length, built(ann.game)]).toEqual([[[], []], 2, [0, 1]]);
  bob.isStalled = false;
  await server.run();
  expect([answers, bob.client.pending, built(bob.game)]).toEqual([[[null], ['nearTower']], [], [0, 1]]);
});

test("an order counts for its sender's seat, whatever it claims", async () => {
  const server = await MemoryRoom.match();
  const [ann, bob] = server.guests;
  bob.send({ type: 'orders', seat: 0, orders: [[1, { ...buildAt(1), seat: 0 }, 0]] });
  const { tick } = server.game;
  await server.run();
  expect(ann.client.replica.recorder.commandsAfter(0)).toEqual([[tick, buildAt(1), 1]]);
});

test('a spectator is refused by its own client, and by the server', async () => {
  const server = await MemoryRoom.match(3);
  const [, , cat] = server.guests;
  expect(cat.order(buildAt(1))).toEqual(['noSuchSeat']);
  cat.send({ type: 'orders', orders: [[1, buildAt(1)]] });
  await server.run();
  expect([cat.all('turn').at(-1).answers, built(server.game)]).toEqual([[[1, { code: 'noSuchSeat' }]], [0, 0]]);
});

test('orders beyond the rate are refused, and their sender stays', async () => {
  const server = await MemoryRoom.match();
  const [ann] = server.guests;
  const answers = Array.from({ length: RATES.orders.burst + 2 }, () => ann.order({ type: 'undo' }));
  await server.run();
  expect([answers.flat().slice(-3), ann.client.failure]).toEqual([['nothingToUndo', 'tooFast', 'tooFast'], undefined]);
});

test.each([
  ['before it leaves', 0, 0],
  ['on its way', 100, 0],
  ['after it was carried out', 300, 1],
])('an order that is cut off %s is carried out and answered once', async (_, ms, arrived) => {
  const server = await MemoryRoom.match(2, smallOffer('wars', 2, { rules: { actionTicks: 0, money: 1e6 } }));
  const [ann] = server.guests;
  ann.order(buildAt(1));
  await server.run();
  const [tower] = server.game.boards[0].towers;
  ann.delayMs = 200;
  const answers = ann.order({ type: 'upgrade', tower: tower.id, line: 0 });
  await server.run(ms);
  ann.cut();
  await server.run(1000);
  expect([answers, tower.levels[0], ann.order(buildAt(2))]).toEqual([[], arrived, ['offline']]);
  ann.connect();
  await server.run(1000);
  expect([answers, tower.levels[0], ann.client.pending]).toEqual([[null], 1, []]);
  expect(ann.all('snapshot')).toHaveLength(1);
});

test('an order that is pending when the room closes is answered', async () => {
  const [ann] = (await MemoryRoom.match()).guests;
  const answers = ann.order(buildAt(1));
  ann.client.receive({ type: 'closed', failure: 'hostLeft' });
  expect([answers, ann.client.pending]).toEqual([['offline'], []]);
});

test('an order that is too old to be remembered is still not carried out again', () => {
  const book = new OrderBook();
  for (let id = 1; id <= 10_000; id++) book.answer(id, () => null);
  const again = (id) => book.answer(id, () => ({ code: 'gameOver' }));
  expect([again(1), again(9999)]).toEqual([{ code: 'offline' }, null]);
});
