import { randomUUID } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bonjour } from 'bonjour-service';
import { formatAddress } from '../../core/network/address.ts';
import { UserError } from '../../core/user-error.ts';
import { describeError } from '../content/error-messages.ts';

/** Finds servers on the local network by multicast DNS. Its socket is open only during a search, or while hosting. */

const SERVICE_TYPE = 'redoubt';
/** One query can be lost, or miss a host that is busy. */
const [QUERIES, QUERY_INTERVAL_MS] = [4, 600];
const MOST_SERVERS = 32;

function openBonjour(onError: (error: unknown) => void): Bonjour {
  const bonjour = new Bonjour({}, onError);
  // The library passes on failed replies only. An error of the socket itself would end the process.
  (bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns.on('error', onError);
  return bonjour;
}

/** Returns a function that withdraws the announcement. */
export function announceServer(port: number, onError: (error: unknown) => void): () => Promise<void> {
  const bonjour = openBonjour(onError);
  // A name of its own cannot clash, and does not give away the computer's.
  const name = `redoubt-${randomUUID()}`;
  bonjour.publish({ name, host: `${name}.local`, type: SERVICE_TYPE, port, probe: false });
  return () => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve)));
}

/** Each address is the one that an answer came from, so an announcement cannot point to another computer. */
export async function findServers(): Promise<string[]> {
  let failure: unknown;
  const bonjour = openBonjour((error) => (failure = error));
  const browser = bonjour.find({ type: SERVICE_TYPE });
  for (let query = 0; query < QUERIES; query++) {
    await sleep(QUERY_INTERVAL_MS);
    browser.update();
  }
  const found = browser.services.flatMap(({ referer, port }) => (referer ? formatAddress(referer.address, port) : []));
  await new Promise((resolve) => bonjour.destroy(resolve));
  if (failure) throw new UserError(`The local network cannot be searched. Type the address. ${describeError(failure)}`);
  return [...new Set(found)].slice(0, MOST_SERVERS);
}
