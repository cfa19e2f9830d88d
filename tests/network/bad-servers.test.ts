import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NETWORK_LIMITS, RATES } from '../../core/network/limits.ts';
import { asNetworkError } from '../../electron/network/client/requests.ts';
import { CLOSED_WITH_FAILURE } from '../../electron/network/wire.ts';
import { ADMITTED, answering, frameOf, RESERVATION, SERVER_INFO, startMockServer } from '../support/mock-server.ts';
import { playSeat } from '../support/network.ts';

const WELCOME = frameOf({ type: 'welcome' });

/** Why a player who joins such a server gives up. */
async function failureAt(behaviour, scheme = 'ws') {
  const server = await startMockServer(behaviour);
  const outcome = await playSeat(server.url.replace('ws', scheme), 'room').catch((error) => error);
  server.close();
  return outcome.failure ?? outcome;
}

const sending = (...frames) => ({ socket: (socket) => frames.forEach((frame) => socket.send(frame)) });
const inRoom = (...frames) => sending(ADMITTED, WELCOME, ...frames);

function endlessly(_request, response) {
  const more = () => response.write(' '.repeat(2 ** 16), (error) => error ?? more());
  more();
}

describe.concurrent('a bad server', () => {
  test('that is silent at any step is given up on', async () => {
    const steps = [{ rooms: () => {} }, { rooms: (_, reply) => reply.write('{') }, { matchmake: () => {} }];
    const failures = await Promise.all([...steps, sending(), sending(ADMITTED)].map((each) => failureAt(each)));
    expect(failures).toEqual(Array(5).fill('noAnswer'));
  });

  test.for([
    ['serves a web page', 'notRedoubt', { rooms: (_, reply) => reply.end('<html>') }],
    ['hangs up', 'notRedoubt', { rooms: ({ socket }) => socket.destroy() }],
    ['speaks no HTTP', 'notRedoubt', { rooms: ({ socket }) => socket.end('SSH-2.0\r\n') }],
    ['never ends its list', 'notRedoubt', { rooms: endlessly }],
    ['lists what are no rooms', 'badServer', { rooms: answering({ ...SERVER_INFO, rooms: [{ id: '..' }] }) }],
    ['never ends its reservation', 'badServer', { matchmake: endlessly }],
    ['reserves nothing', 'badServer', { matchmake: answering(null) }],
    ['reserves a path', 'badServer', { matchmake: answering({ ...RESERVATION, processId: '../api' }) }],
    ['chooses its own words', 'badServer', { socket: (socket) => socket.close(CLOSED_WITH_FAILURE, 'Pay me') }],
    ['admits with a length that leads backwards', 'badServer', sending(Buffer.of(...ADMITTED, 9, 0xfe))],
    ['synchronises state', 'badServer', inRoom(Buffer.of(14, 1, 2))],
    ['sends an unknown message', 'badServer', inRoom(frameOf({ type: 'run' }))],
    ['sends half a message', 'badServer', inRoom(WELCOME.subarray(0, -2))],
    ['offers what is no game', 'badServer', inRoom(frameOf({ type: 'offer', json: '{}' }))],
    ['sends an oversize message', 'badServer', inRoom(Buffer.alloc(NETWORK_LIMITS.serverMessageBytes + 1))],
    [
      'lets the game in, and drops it, again and again',
      'connectionLost',
      { socket: (socket) => (socket.send(ADMITTED), socket.send(WELCOME), socket.close()) },
    ],
  ])('that %s is %s', async ([, failure, behaviour]) => {
    expect(await failureAt(behaviour)).toBe(failure);
  });

  test('that floods the game is left', async () => {
    const flood = (socket) => {
      socket.send(ADMITTED);
      const more = () => {
        for (let count = 0; count < RATES.serverMessages.perSecond; count++) socket.send(WELCOME);
        socket.send(WELCOME, (error) => error ?? setImmediate(more));
      };
      more();
    };
    expect(await failureAt({ socket: flood })).toBe('flooding');
  });

  test('that sends seeded nonsense is left', async () => {
    const bytes = fc.uint8Array({ maxLength: 40 });
    const coded = fc.tuple(fc.integer({ min: 9, max: 23 }), bytes).map(([code, rest]) => Buffer.of(code, ...rest));
    const undecodable = bytes.map((rest) => Buffer.of(13, 0, ...rest));
    for (const frame of fc.sample(fc.oneof(bytes, coded, undecodable, fc.anything().map(frameOf)), 60))
      expect(await failureAt(inRoom(frame, frameOf(null)))).toBe('badServer');
  });

  test('that has no certificate is insecure', async () => {
    expect(await failureAt({}, 'wss')).toBe('insecure');
  });

  test('cannot point the game at another service', async ({ onTestFinished }) => {
    const other = await startMockServer({ rooms: answering('a router') });
    onTestFinished(other.close);
    const { host } = new URL(other.url);
    const redirect = (_, reply) => reply.writeHead(307, { location: `http://${host}/reset` }).end();
    const pointingAt = (publicAddress) => ({ matchmake: answering({ ...RESERVATION, publicAddress }) });
    expect(await failureAt({ rooms: redirect })).toBe('notRedoubt');
    expect(await failureAt({ matchmake: redirect })).toBe('noAnswer');
    expect(await failureAt(pointingAt(`${host}/reset?all#`))).toBe('badServer');
    expect(await failureAt(pointingAt(`${host}/reset`))).toBe('badServer');
    expect(other.requests).toEqual([]);
    expect(await failureAt(pointingAt(host))).toBe('notRedoubt');
    expect(other.requests).toEqual(['/rooms']);
  });
});

test.for(['ENOTFOUND', 'EAI_AGAIN'])('a name that fails with %s is an unknown host', (code) => {
  expect(asNetworkError(Object.assign(new Error('getaddrinfo'), { code })).failure).toBe('unknownHost');
});
