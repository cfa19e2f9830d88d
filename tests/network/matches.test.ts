import { expect, test } from 'vitest';
import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import { SENDINGS } from '../../core/games/defence/rules/choices.ts';
import { Playback } from '../../core/play/playback.ts';
import { nextFraction, seededRandom } from '../../core/play/random.ts';
import { stateHash } from '../../core/play/result.ts';
import { readRecording, RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { enter, offerOf, openingOrder, playSeat, sharedHost } from '../support/network.ts';
import { startProxy } from '../support/proxy.ts';

/** FULL_MATCHES=1 plays every match to its end, with cuts all the way. That takes minutes. */
const IS_FULL = process.env.FULL_MATCHES !== undefined;
const [TICKS, TICKS_BETWEEN_CUTS] = [800, 2500];
/** All the clients share this thread. With more at once, a busy machine would keep them from reconnecting in time. */
const [MATCHES, AT_ONCE] = [50, IS_FULL ? 10 : 25];
const GAMES = [2, 3, 4].flatMap((players) => [
  ...SENDINGS.filter((sending) => sending !== 'team' || players === 4).map((sending) => ({ players, sending })),
  ...['classic', 'survivor'].map((mode) => ({ players, mode })),
]);

const host = sharedHost('--speed', IS_FULL ? '20' : '6');

function replayed(recording) {
  const playback = new Playback(DEFENCE_GAME, readRecording(RECORDING_FORMAT.encode(recording)));
  while (!playback.isOver) {
    playback.step();
    playback.game.takeEvents();
  }
  return { hash: stateHash(playback.game), resynchronised: playback.resynchronised.size };
}

/** The line is first cut some time after one of the player's own orders has been carried out. */
async function playOverBadLine(room: string, offer, seed: number) {
  const proxy = await startProxy(host.url, { seed, delayMs: 200, jitterMs: 100 });
  const random = seededRandom(seed);
  let [orders, cutAt, cuts, returns] = [0, Infinity, 0, 0];
  let hasOpened = false;
  try {
    const result = await playSeat(proxy.url, room, offer, (event, client) => {
      // One order leaves before the clock starts, so that a match has one however slow the machine is.
      if (client.replica && !hasOpened) {
        client.order(openingOrder(client.replica));
        hasOpened = true;
      }
      if (event.type === 'welcome' && cuts > 0) returns++;
      if (event.type !== 'turn' || event.hash) return;
      const carriedOut = event.answers?.filter(([, refusal]) => refusal === null).length ?? 0;
      if (orders === 0 && carriedOut > 0) cutAt = event.tick + (TICKS / 2) * nextFraction(random);
      orders += carriedOut;
      if (event.tick < cutAt) return;
      cutAt = event.tick + TICKS_BETWEEN_CUTS * (1 + nextFraction(random));
      cuts++;
      proxy.cut();
    });
    return { ...result, orders, returns };
  } finally {
    proxy.close();
  }
}

function playMatch(seed: number) {
  const game = GAMES[seed % GAMES.length];
  const offer = offerOf({ ...game, seed, ticks: IS_FULL ? null : TICKS });
  const lines = Array.from({ length: game.players }, (_, seat) => 4 * seed + seat);
  return Promise.all(lines.map((line) => playOverBadLine(`match ${seed}`, offer, line)));
}

test(
  '50 matches over lines with delay, jitter and cuts each end on one hash',
  async () => {
    const matches = [];
    const seeds = Array(MATCHES).keys();
    await Promise.all(
      Array.from({ length: AT_ONCE }, async () => {
        for (const seed of seeds) matches.push(await playMatch(seed));
      }),
    );
    for (const results of matches) {
      const [{ serverHash: hash }] = results;
      expect(new Set(results.map(({ seat }) => seat)).size).toBe(results.length);
      expect(results.some(({ orders, returns }) => orders > 0 && returns > 0)).toBe(true);
      for (const { recording, ...result } of results) {
        expect(result).toMatchObject({ hash, serverHash: hash, repairs: 0 });
        expect(replayed(recording)).toEqual({ hash, resynchronised: 0 });
      }
    }
    expect(new Set(matches.map(([{ hash }]) => hash)).size).toBe(MATCHES);
  },
  IS_FULL ? 0 : undefined,
);

test.concurrent('a client whose state is changed is repaired once, and ends on the same hash', async () => {
  const offer = offerOf({ ticks: 200 });
  let isChanged = false;
  const [honest, changed] = await Promise.all([
    playSeat(host.url, 'repair', offer),
    playSeat(host.url, 'repair', offer, (_event, { replica }) => {
      if (!replica || isChanged) return;
      replica.game.state.seats[replica.seat].money += 1000;
      isChanged = true;
    }),
  ]);
  expect([honest.repairs, changed.repairs]).toEqual([0, 1]);
  expect([honest.hash, changed.hash]).toEqual([honest.serverHash, honest.serverHash]);
  expect(replayed(changed.recording)).toEqual({ hash: honest.hash, resynchronised: 0 });
});

test.concurrent.for([true, false])(
  'a match waits for its only player, whose reconnection is cut too (the server notices the first cut: %s)',
  async (isNoticed, { onTestFinished }) => {
    const proxy = await startProxy(host.url, { delayMs: 200 });
    onTestFinished(proxy.close);
    const { client, start, until } = await enter(proxy.url, `alone ${isNoticed}`);
    await start(offerOf({ ticks: 100 }));
    proxy.cut({ isNoticed, isRepeated: true });
    await until(() => client.replica!.isFinished);
    expect([client.replica!.seat, client.room!.members.length]).toEqual([0, 1]);
  },
);
