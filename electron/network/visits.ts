import { EventEmitter, once } from 'node:events';
import type { Ticket } from '../../core/network/api.ts';
import { NetworkError, REJOINABLE } from '../../core/network/failures.ts';
import type { ClientMessage } from '../../core/network/protocol.ts';
import type { RoomEvent } from '../../core/network/room-client.ts';
import { UserError } from '../../core/user-error.ts';
import type { StoredFile } from '../store/stored-file.ts';
import type { Connection, Destination } from './client/connection.ts';

/** A poll ends by itself, because a request's abort signal cannot be counted on under a custom scheme. */
const POLL_TIMEOUT_MS = 5000;
/** A page that has not polled for this long has been closed or reloaded. */
const ABANDONED_MS = 15_000;
const PLACE_GONE = 'Your place in that room is no longer kept. Join it again, with its password.';

interface Visit {
  connection: Connection;
  /** Those that the page has not yet said it has read, and how many came before them. */
  events: RoomEvent[];
  read: number;
  news: EventEmitter;
  abandoned: NodeJS.Timeout;
}

/** The page's stays in rooms. Each holds its connection's events until the page has fetched them. */
export class Visits {
  private readonly visits = new Map<number, Visit>();
  private lastNumber = 0;

  constructor(
    private readonly ticketFile: StoredFile<Ticket>,
    private readonly reportFailure: (error: unknown) => void,
  ) {}

  ticket(): Promise<Ticket | null> {
    return this.ticketFile.read().catch(() => null);
  }

  async enter(destination: Destination): Promise<number> {
    // The network libraries are loaded only by a player who uses them.
    const { Connection } = await import('./client/connection.ts');
    const [number, news, events] = [++this.lastNumber, new EventEmitter(), [] as RoomEvent[]];
    const key = await this.keptKey(destination);
    const connection: Connection = await Connection.open({ key, ...destination }, (event) => {
      events.push(event);
      news.emit('event');
      if (event.type === 'closed' && !REJOINABLE.includes(event.failure))
        void this.forgetTicket(this.visits.get(number));
    });
    const abandoned = setTimeout(() => this.end(number)?.drop(), ABANDONED_MS).unref();
    this.visits.set(number, { connection, events, read: 0, news, abandoned });
    await this.ticketFile.write(connection.ticket).catch(this.reportFailure);
    return number;
  }

  async rejoin(): Promise<number> {
    const ticket = await this.ticket();
    if (!ticket) throw new NetworkError('noRoom');
    try {
      return await this.enter({ ...ticket, way: ticket });
    } catch (error) {
      if (error instanceof NetworkError && !REJOINABLE.includes(error.failure))
        await this.ticketFile.remove().catch(this.reportFailure);
      // A ticket holds no password, so it opens a locked room only while the place is kept.
      throw error instanceof NetworkError && error.failure === 'password' ? new UserError(PLACE_GONE) : error;
    }
  }

  async poll(number: number, after: number): Promise<RoomEvent[]> {
    const visit = this.visits.get(number);
    if (!visit) return [{ type: 'closed', failure: 'connectionLost' }];
    visit.abandoned.refresh();
    visit.read += visit.events.splice(0, after - visit.read).length;
    if (visit.events.length === 0)
      await once(visit.news, 'event', { signal: AbortSignal.timeout(POLL_TIMEOUT_MS) }).catch(() => undefined);
    return [...visit.events];
  }

  send(number: number, messages: ClientMessage[]): void {
    for (const message of messages) this.visits.get(number)?.connection.send(message);
  }

  async leave(number: number, keepsTicket: boolean): Promise<void> {
    const visit = this.visits.get(number);
    await Promise.all([this.end(number)?.leave(), keepsTicket || this.forgetTicket(visit)]);
  }

  /** The game is closing. Its seats are held, and the ticket opens them again. */
  async close(): Promise<void> {
    for (const number of this.visits.keys()) this.end(number)?.drop();
    await this.ticketFile.settled();
  }

  /** Picking the ticket's room from the list rejoins it. A new key would replace the only one to the seat. */
  private async keptKey({ way }: Destination): Promise<string | undefined> {
    const ticket = await this.ticket();
    const isInUse = [...this.visits.values()].some(({ connection }) => connection.ticket.key === ticket?.key);
    return typeof way === 'object' && way.id === ticket?.id && !isInUse ? ticket.key : undefined;
  }

  private end(number: number): Connection | undefined {
    const visit = this.visits.get(number);
    this.visits.delete(number);
    clearTimeout(visit?.abandoned);
    visit?.news.emit('event');
    return visit?.connection;
  }

  /** Another window may have stored its own since. */
  private async forgetTicket(visit: Visit | undefined): Promise<void> {
    if (visit && (await this.ticket())?.key === visit.connection.ticket.key)
      await this.ticketFile.remove().catch(this.reportFailure);
  }
}
