import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildAt, MemoryRoom, smallOffer } from '../../tests/support/memory-room.ts';
import { stateHash } from '../play/result.ts';

const small = fc.nat(7);
const command = fc.oneof(
  small.map((x) => buildAt(x)),
  fc.record({
    type: fc.constantFrom('upgrade', 'sell', 'undo', 'cast', 'startWave', 'continueEndless', 'send', 'clearCreeps'),
    tower: small,
    line: fc.nat(1),
    spell: small,
    x: small,
    y: small,
    kind: fc.nat(2),
    wave: fc.boolean(),
  }),
);
/** It has the fields of many messages, so it passes as whichever its type names. */
const nonsense = fc.record({
  type: fc.constantFrom('follow', 'orders', 'report', 'seat', 'ready', 'start', 'pace', 'offer', 'password', 'other'),
  match: fc.nat(2),
  ping: small,
  member: small,
  offer: small,
  seat: fc.nat(3),
  password: fc.constant(''),
  commands: fc.option(small),
  tick: fc.option(fc.nat()),
  isHidden: fc.boolean(),
  isReady: fc.boolean(),
  orders: fc.array(fc.tuple(fc.nat(), command), { minLength: 1, maxLength: 3 }),
  pace: fc.record({ speed: fc.constantFrom(1, 8), isPaused: fc.boolean() }),
  json: fc.json(),
});
const actOf = (name, value = fc.constant(null)) => fc.tuple(fc.constant(name), fc.nat(5), value, fc.nat(1000));
const act = fc.oneof(
  { weight: 4, arbitrary: actOf('order', command) },
  { weight: 2, arbitrary: actOf('nonsense', nonsense) },
  { weight: 2, arbitrary: actOf('toggleLine') },
  actOf('orderAndCut', command),
  actOf('delay', fc.nat(900)),
  ...['join', 'restart', 'stall', 'tamper', 'skip'].map((name) => actOf(name)),
);

const OFFERS = ['wars', 'classic'].map((mode) => smallOffer(mode, 4, { tickLimit: 400 }));
OFFERS[0].setup.rules.war.countdownTicks = 20;

test('whatever happens on the way, every honest client ends on the hash of the referee', async () => {
  const acts = fc.array(act, { minLength: 15, maxLength: 30, size: 'max' });
  const property = fc.asyncProperty(fc.constantFrom(...OFFERS), acts, async (offer, sequence) => {
    const server = await MemoryRoom.match(3, offer);
    const [ann, bob, vandal] = server.guests;
    const honest = [ann, bob].map((guest, index) => ({ guest, key: `key-${index}`, orders: [] }));
    for (const [name, index, value, ms] of sequence) {
      if (!server.room.isPlaying) break;
      const person = honest[index % honest.length];
      const { guest, key, orders } = person;
      const newKey = `new-${honest.length}`;
      ({
        order: () => orders.push(guest.order(value)),
        orderAndCut: () => [orders.push(guest.order(value)), guest.isConnected && guest.cut()],
        nonsense: () => vandal.send(value),
        toggleLine: () => (guest.isConnected ? guest.cut() : guest.connect()),
        delay: () => (guest.delayMs = value),
        join: () => honest.push({ guest: server.join('Fan', { key: newKey }), key: newKey, orders: [] }),
        restart: () => Object.assign(person, { guest: server.join('Again', { key }), orders: [] }),
        stall: () => (guest.isStalled = !guest.isStalled),
        tamper: () => guest.client.replica && !guest.client.replica.isFinished && guest.game.seats[0].money++,
        skip: () => guest.client.skipAhead(),
      })[name]();
      await server.run(ms);
    }
    vandal.leave();
    for (const { guest } of honest) if (!Object.assign(guest, { isStalled: false }).isConnected) guest.connect();
    await server.runUntil(() => !server.room.isPlaying);
    await server.run(10_000);

    // A spectator who has seen nothing of a match is not sent it after its end.
    for (const { guest, orders } of honest.filter(({ guest: { client } }, index) => index < 2 || client.replica)) {
      const { failure, replica } = guest.client;
      expect([failure, replica.isFinished, stateHash(replica.game)]).toEqual([undefined, true, stateHash(server.game)]);
      expect(orders.map(({ length }) => length)).toEqual(orders.map(() => 1));
    }
  });
  await fc.assert(property, { numRuns: 10 });
});
