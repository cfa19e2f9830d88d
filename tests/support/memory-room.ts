import * as v from 'valibot';
import { TICK_MS } from '../../core/games/defence/quantities.ts';
import type { Member } from '../../core/network/member.ts';
import { forPeople } from '../../core/network/offer.ts';
import { ClientMessageSchema, HelloSchema, ServerMessageSchema } from '../../core/network/protocol.ts';
import { RoomClient } from '../../core/network/room-client.ts';
import { Room } from '../../core/network/room.ts';
import { mapOf } from './defence.ts';
import { startGame } from './games.ts';

/** A road along the top, with room for towers at y = 1.5 and 2.5. */
const SMALL_MAP = mapOf('SIZE:8x4\nSPEED:even\n0,0\n7,0');

/** A game of the shipped config, cut down so that it is quick to check and to play. */
export function smallOffer(mode = 'wars', seats = 2, { rules = {}, sending = 'all', ...rest } = {}) {
  const setup = forPeople(startGame(mode, { opponents: seats - 1, sending }).setup, seats);
  const { towers, creeps, waves } = setup.rules;
  const few = {
    towers: towers.slice(0, 1),
    creeps: mode === 'wars' ? creeps.slice(0, 3) : creeps,
    waves: { ...waves, waves: waves.waves.slice(0, 3) },
  };
  return {
    mode,
    title: mode,
    setup: { ...setup, map: SMALL_MAP, rules: { ...setup.rules, ...few, ...rules } },
    ...rest,
  };
}

export const buildAt = (x: number, y = 1) => ({ type: 'build', kind: 0, x: x + 0.5, y: y + 0.5 }) as const;

/** Someone in a `MemoryRoom`: a real client, and a line that may be slow or cut. Both ends check what they get. */
class Guest {
  readonly client = new RoomClient(
    (message) => this.post(this.upward, message),
    () => this.isHidden,
  );
  member: Member;
  readonly heard = [];
  /** Each way. */
  delayMs = 0;
  isHidden = false;
  /** It answers, but plays no ticks. */
  isStalled = false;
  isConnected = false;
  private upward = [];
  private downward = [];

  constructor(
    private readonly server: MemoryRoom,
    private readonly hello,
    private readonly address: string | null,
  ) {
    this.connect();
  }

  get game() {
    return this.client.replica.game;
  }

  get match() {
    return this.client.room.match;
  }

  /** How it sees another member. */
  sees({ member }: Guest) {
    return this.client.room.members.find(({ id }) => id === member.id);
  }

  all(type: string) {
    return this.heard.filter((message) => message.type === type);
  }

  send(message) {
    this.client.send(message);
  }

  ready(isReady = true) {
    this.send({ type: 'ready', offer: this.client.room.offer, isReady });
  }

  pace(pace) {
    this.send({ type: 'pace', pace: { speed: 1, isPaused: false, ...pace } });
  }

  /** Returns a list that gets the answer: null, or the code of a refusal. */
  order(command) {
    const answers = [];
    this.client.order(command, (refusal) => answers.push(refusal?.code ?? null));
    return answers;
  }

  connect() {
    const { room, guests } = this.server;
    const member = room.join(this.hello, this.address);
    for (const other of guests) if (other.member === member) other.hangUp();
    [this.member, this.isConnected] = [member, true];
  }

  /** All that is on its way is lost. */
  cut() {
    this.hangUp();
    this.server.room.drop(this.member);
    this.client.receive({ type: 'reconnecting' });
  }

  leave() {
    this.hangUp();
    this.server.room.leave(this.member);
  }

  hangUp() {
    [this.isConnected, this.upward, this.downward] = [false, [], []];
  }

  upload() {
    for (const message of this.due(this.upward)) {
      const { success, output } = v.safeParse(ClientMessageSchema, message);
      if (success) this.server.room.receive(this.member, output);
      else this.server.room.dismiss(this.member, 'badMessage');
    }
  }

  download() {
    const { client, member } = this;
    if (this.isConnected) for (const message of member.takeMessages()) this.post(this.downward, message);
    for (const message of this.due(this.downward)) {
      this.heard.push(message);
      client.receive(v.parse(ServerMessageSchema, message));
    }
    if (this.isConnected && member.dismissal) {
      this.hangUp();
      client.receive({ type: 'closed', failure: member.dismissal });
    }
    while (!this.isStalled && client.replica?.backlog) client.step();
    client.replica?.game.takeEvents();
  }

  private post(line, message) {
    if (this.isConnected) line.push({ at: this.server.now + this.delayMs, json: JSON.stringify(message) });
  }

  private due(line) {
    const waiting = line.findIndex(({ at }) => at > this.server.now);
    return line.splice(0, waiting < 0 ? line.length : waiting).map(({ json }) => JSON.parse(json));
  }
}

/** A room and its guests without sockets. Time passes only in `run`. */
export class MemoryRoom {
  now = 0;
  readonly room: Room;
  readonly guests: Guest[] = [];

  constructor({ password = '', speed = 1 } = {}) {
    let seed = 0;
    this.room = new Room('Room', password, { now: () => this.now, newSeed: () => ++seed, speed });
  }

  /** The first guest has put up a game. */
  static async lobby(people = 2, offer = smallOffer(), options = {}) {
    const server = new MemoryRoom(options);
    for (const name of ['Ann', 'Bob', 'Cat', 'Dan', 'Eve'].slice(0, people)) server.join(name);
    server.guests[0].client.putUp(offer);
    await server.run();
    return server;
  }

  /** The match has played its first ticks. */
  static async match(people = 2, offer = smallOffer(), options = {}) {
    const server = await MemoryRoom.lobby(people, offer, options);
    await server.start();
    return server;
  }

  /** The server's own copy of the match. */
  get game() {
    return this.room['match']['referee'].game;
  }

  join(player: string, { key = `key-${this.guests.length}`, password = '', address = null } = {}) {
    const guest = new Guest(this, v.parse(HelloSchema, { version: '', room: 'Room', player, password, key }), address);
    this.guests.push(guest);
    return guest;
  }

  async start() {
    const [owner] = this.guests;
    const before = owner.match?.id;
    for (const guest of this.guests) guest.ready();
    owner.send({ type: 'start' });
    await this.runUntil(() => owner.match?.id !== before && this.game.tick > 0);
  }

  async run(ms = TICK_MS) {
    for (const until = this.now + ms; this.now < until;) {
      // Orders leave in a microtask.
      await Promise.resolve();
      this.now += TICK_MS;
      for (const guest of this.guests) guest.upload();
      this.room.update();
      for (const guest of this.guests) guest.download();
    }
  }

  async runUntil(isDone: () => unknown, mostMs = 3_600_000) {
    for (const until = this.now + mostMs; !isDone(); await this.run())
      if (this.now > until) throw new Error('It never happened.');
  }

  /** How many ticks the match plays in that time. */
  async ticksIn(ms: number) {
    const { tick } = this.game;
    await this.run(ms);
    return this.game.tick - tick;
  }
}
