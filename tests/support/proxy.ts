import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { nextFraction, seededRandom } from '../../core/play/random.ts';

/** Passes on what `from` sends, late but in order. */
function relay(from: Socket, to: Socket, delayMs: () => number) {
  const queue: { due: number; chunk: Buffer | null }[] = [];
  const flush = () => {
    while (queue.length > 0 && queue[0].due <= performance.now()) {
      const { chunk } = queue.shift()!;
      if (chunk) to.write(chunk);
      else to.end();
    }
    if (queue.length > 0) setTimeout(flush, queue[0].due - performance.now());
  };
  const add = (chunk: Buffer | null) => {
    const delay = delayMs();
    if (queue.push({ due: performance.now() + delay, chunk }) === 1) setTimeout(flush, delay);
  };
  from.on('data', add).on('end', () => add(null));
}

/** A bad line to a server on loopback. `delayMs` and up to `jitterMs` are added in each direction. */
export async function startProxy(target: string, { seed = 1, delayMs = 0, jitterMs = 0 } = {}) {
  const [jitter, luck] = [seededRandom(seed, 1), seededRandom(seed, 2)];
  const [nearEnds, farEnds] = [new Set<Socket>(), new Set<Socket>()];
  const delay = () => delayMs + jitterMs * nextFraction(jitter);
  let cutsNextHandshake = false;

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(target).port), host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
    nearEnds.add(near.on('error', () => undefined).on('close', () => nearEnds.delete(near)));
    farEnds.add(far.on('error', () => near.destroy()).on('close', () => farEnds.delete(far)));
    relay(near, far, delay);
    relay(far, near, delay);
    far.once('data', (chunk) => {
      if (!cutsNextHandshake || !String(chunk).startsWith('HTTP/1.1 101')) return;
      cutsNextHandshake = false;
      near.destroy();
      far.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  /** Loses all that is on its way. The server may be left unaware, and the next WebSocket may be cut as it opens. */
  function cut({ isNoticed = nextFraction(luck) < 0.5, isRepeated = nextFraction(luck) < 0.25 } = {}) {
    cutsNextHandshake = isRepeated;
    for (const socket of [...nearEnds, ...(isNoticed ? farEnds : [])]) socket.destroy();
  }

  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut,
    close: () => {
      server.close();
      cut({ isNoticed: true });
    },
  };
}
