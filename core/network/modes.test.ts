import { describe, expect, test } from 'vitest';
import { shipped } from '../../tests/support/defence.ts';
import { buildAt, MemoryRoom, smallOffer } from '../../tests/support/memory-room.ts';
import { Defence } from '../games/defence/defence.ts';
import { DEFENCE_GAME } from '../games/defence/definition.ts';
import { missionSetup } from '../mods/mission-setup.ts';
import { CAMPAIGN } from '../mods/mod.ts';
import { stateHash } from '../play/result.ts';
import { simulate } from '../play/simulate.ts';
import { forPeople } from './offer.ts';
import { remotePlayer } from './remote-player.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function missionFor(number, people) {
  const { config, maps, mod } = shipped.variants.find(({ id }) => id === CAMPAIGN);
  const { rules } = mod.missions[number - 1];
  return forPeople(missionSetup({ config, map: maps.find(({ id }) => id === rules.map).map, rules, seed: 1 }), people);
}

/** Plays a match to its end, with the first guest played by the computer through its client. Returns the outcomes. */
async function playThrough(offer, name) {
  const server = await MemoryRoom.match(1, offer, { speed: 20 });
  const [ann] = server.guests;
  const { client, game } = ann;
  const think = remotePlayer(client, DEFENCE_GAME.player(game, 0, name));
  ann.isStalled = true;
  await server.runUntil(() => {
    for (; client.replica.backlog > 0; client.step()) if (client.replica.backlog === 1 || game.tick % 10 === 0) think();
    return client.replica.isFinished;
  });
  expect([client.repairs, stateHash(game)]).toEqual([0, stateHash(server.game)]);
  return { game, outcomes: game.seats.map((_, seat) => game.outcomeFor(seat)) };
}

describe('co-op', () => {
  test.each(['classic', 'survivor'])('in %s, each has their own money and towers', async (mode) => {
    const server = await MemoryRoom.match(2, smallOffer(mode));
    const [ann, bob] = server.guests;
    const { money, towers } = server.game.setup.rules;
    ann.order(buildAt(1, 2));
    await server.run(3000);
    const [{ id: tower }] = bob.game.boards[0].towers;
    const orders = ['sell', 'upgrade', 'aim', 'undo'].map((type) => ({
      type,
      tower,
      line: 0,
      strategy: 'weakest',
      lock: false,
    }));
    const answers = orders.map((order) => bob.order(order));
    await server.run();
    expect(answers.flat()).toEqual(['notYourTower', 'notYourTower', 'notYourTower', 'nothingToUndo']);
    expect(bob.game.seats.map((seat) => seat.money)).toEqual([money - towers[0].cost, money]);
  });

  test('a mission is won together with the computer in the empty seat', async () => {
    const setup = missionFor(1, 2);
    setup.rules.waves = { waves: setup.rules.waves.waves.slice(0, 3), repeat: null };
    const { game, outcomes } = await playThrough({ mode: 'classic', title: '', setup }, 'auto');
    expect([outcomes, game.seats.map(({ tally }) => tally.kills > 0)]).toEqual([
      ['won', 'won'],
      [true, true],
    ]);
  });

  test('a match is lost together', async () => {
    const { outcomes } = await playThrough(smallOffer('survivor', 3, { rules: { money: 0, lives: 2 } }), 'none');
    expect(outcomes).toEqual(['lost', 'lost', 'lost']);
  });

  test('sharing the rewards neither loses nor makes a coin', () => {
    const game = new Defence(missionFor(1, 4));
    const rewards = [];
    simulate(DEFENCE_GAME, game, {
      waves: 3,
      onEvent: (event) => event.type === 'killed' && rewards.push(event.reward),
    });
    expect(rewards.some((reward) => reward % 4 > 0)).toBe(true);
    const gains = game.seats.map(({ money, tally }) => money + tally.spent - game.setup.rules.money);
    expect(sum(gains)).toBe(sum(rewards));
  });

  test("each has their own use of a mission's spells", () => {
    const game = new Defence(missionFor(5, 2));
    const [{ creeps }] = game.boards;
    game.apply(1, { type: 'startWave' });
    const cast = (seat) => {
      while (!creeps.some(({ progress }) => progress > 3000)) game.step();
      const { position } = creeps.all().find(({ progress }) => progress > 3000);
      return game.apply(seat, { type: 'cast', spell: 0, ...position })?.code;
    };
    expect([0, 0, 1].map(cast)).toEqual([undefined, 'coolingDown', undefined]);
  });
});

const LINEUPS = [...['all', 'next', 'random'].flatMap((mode) => [2, 3, 4].map((seats) => [mode, seats])), ['team', 4]];

test.each(LINEUPS)('Tower Wars with sending to %s and %i seats is played to its end', async (sending, seats) => {
  const offer = smallOffer('wars', seats, { sending, rules: { lives: 1 } });
  Object.assign(offer.setup.rules.war, { countdownTicks: 20, roundTicks: 60, overtimeRound: 1, overtimeGrowth: 1 });
  const { game, outcomes } = await playThrough(offer, 'auto');
  expect([game.isOver, outcomes.includes('lost')]).toEqual([true, true]);
  expect(game.seats.some(({ tally }) => tally.sent > 0)).toBe(true);
  if (sending === 'team') expect([outcomes[1], outcomes[3]]).toEqual([outcomes[0], outcomes[2]]);
});
