import type { Failure } from './failures.ts';
import { Lobby } from './lobby.ts';
import { Match, type Surroundings } from './match.ts';
import type { Member } from './member.ts';
import { parseOffer, type Offer } from './offer.ts';
import type { ClientMessage, Hello, Notice, RoomListing, RoomView, ServerMessage } from './protocol.ts';
import { Referee } from './referee.ts';

const PING_MS = 1000;
/** An answer to an older ping than these is passed over. */
const PINGS_KEPT = 30;
/** How long a lobby keeps the place of a member whose connection is down. */
const LOBBY_GRACE_MS = 15_000;

type Message<Type extends ClientMessage['type']> = Extract<ClientMessage, { type: Type }>;

/**
 * A room on the server, without its sockets: a lobby, and one match after another. What it has to say collects in each
 * member's outbox. Messages wait for `update`, so that all of its slow work is done in that one call.
 */
export class Room {
  private readonly lobby: Lobby;
  private match: Match | undefined;
  private offerJson: string | undefined;
  private inbox: [from: Member, message: ClientMessage, at: number][] = [];
  /** When each ping was sent, and the tick that the match was at. */
  private readonly pings = new Map<number, { at: number; match: Match | undefined; tick: number }>();
  private lastPing = 0;
  /** The room as it was last sent, apart from the figures that change with each ping. */
  private shown = '';

  constructor(
    private readonly name: string,
    password: string,
    private readonly surroundings: Surroundings,
  ) {
    this.lobby = new Lobby(password);
  }

  get isPlaying(): boolean {
    return this.match?.isOver === false;
  }

  get listing(): Omit<RoomListing, 'id'> {
    const { offer, members, players, password } = this.lobby;
    const seated = players.filter((player) => player !== undefined).length;
    return {
      room: this.name,
      title: offer?.title || null,
      players: seated,
      seats: players.length,
      spectators: members.length - seated,
      hasPassword: password !== '',
      isPlaying: this.isPlaying,
    };
  }

  /** A known key is that member again. Throws a `NetworkError` for someone who may not come in. */
  join(hello: Hello, address: string | null): Member {
    const { lobby, surroundings } = this;
    const known = lobby.members.find(({ key, dismissal }) => key === hello.key && !dismissal);
    if (known) return this.reconnect(known);
    const member = lobby.admit(hello, address, surroundings.speed, surroundings.now());
    if (!this.isPlaying) lobby.takeFreeSeat(member);
    this.welcome(member);
    this.announce('joined', member);
    return member;
  }

  reconnect(member: Member): Member {
    if (!member.isConnected) this.announce('returned', member);
    Object.assign(member, { isConnected: true, hasLeft: false });
    this.match?.unfollow(member);
    // Its client asks again for all that it still needs.
    this.inbox = this.inbox.filter(([from]) => from !== member);
    this.welcome(member);
    return member;
  }

  /** The connection is down, and may come back. */
  drop(member: Member): void {
    if (!member.isConnected) return;
    Object.assign(member, { isConnected: false, droppedAt: this.surroundings.now() });
    this.match?.unfollow(member);
    this.announce('dropped', member);
  }

  leave(member: Member): void {
    if (member.hasLeft) return;
    Object.assign(member, { isConnected: false, hasLeft: true });
    this.match?.unfollow(member);
    if (!this.isPlaying || member.seat === null) this.lobby.remove(member);
    this.announce(member.dismissal === 'kicked' ? 'kicked' : 'left', member);
  }

  /** Sends a member away, with a reason. */
  dismiss(member: Member, failure: Failure): void {
    member.dismissal = failure;
    this.leave(member);
  }

  receive(member: Member, message: ClientMessage): void {
    this.inbox.push([member, message, this.surroundings.now()]);
  }

  update(): void {
    const { lobby, isPlaying: wasPlaying } = this;
    for (const [member, message, at] of this.inbox.splice(0)) if (!member.hasLeft) this.handle(member, message, at);
    this.match?.update();
    this.replaceAbsentOwner();
    this.clearAwayAbsent(wasPlaying && !this.isPlaying);
    if (!this.isPlaying && lobby.offer && lobby.canStart) this.start(lobby.offer);
    this.sendViews();
  }

  /** An owner's seat is kept through a match, but someone has to be able to kick. A short break changes nothing. */
  private replaceAbsentOwner(): void {
    const { lobby } = this;
    if (!this.isPlaying || !lobby.members.some(({ isConnected }) => isConnected)) return;
    const { owner } = lobby;
    if (!owner.isConnected && this.surroundings.now() - owner.droppedAt > LOBBY_GRACE_MS) lobby.moveToBack(owner);
  }

  /** Only a seat in a running match is kept for long. Others who are absent would hold up the start, or fill the room. */
  private clearAwayAbsent(hasJustEnded: boolean): void {
    const now = this.surroundings.now();
    for (const member of this.lobby.members.filter(({ isConnected }) => !isConnected)) {
      if (this.isPlaying && member.seat !== null) continue;
      if (hasJustEnded) member.droppedAt = now;
      if (member.hasLeft) this.lobby.remove(member);
      else if (now - member.droppedAt > LOBBY_GRACE_MS) this.dismiss(member, 'connectionLost');
    }
  }

  private handle(member: Member, message: ClientMessage, at: number): void {
    const { lobby, match } = this;
    switch (message.type) {
      case 'chat':
        if (member.chatRate.take(at)) this.broadcast({ ...message, member: member.id, name: member.name });
        else member.send({ type: 'notice', notice: 'chatTooFast', name: member.name });
        return;
      case 'report':
        return this.takeReport(member, message, at);
      case 'follow':
        if (match?.id === message.match) match.follow(member, message.commands);
        return;
      case 'orders':
        for (const [id, command] of message.orders) match?.order(member, id, command);
        return;
      case 'pace':
        return match?.askPace(member, message.pace);
      case 'password':
        if (member === lobby.owner) lobby.password = message.password;
        return;
      case 'kick':
        return this.kick(member, message);
      default:
        if (!this.isPlaying) this.handleInLobby(member, message);
    }
  }

  /** What is not a member's to ask is passed over, since an honest client may have asked just before things changed. */
  private handleInLobby(member: Member, message: Message<'offer' | 'start' | 'seat' | 'ready'>): void {
    const { lobby } = this;
    const isOwner = member === lobby.owner;
    switch (message.type) {
      case 'offer':
        if (isOwner) this.putUp(member, message.json);
        return;
      case 'start':
        if (isOwner) lobby.isStartAsked = member.isReady = true;
        return;
      case 'seat': {
        const moved = lobby.members.find(({ id }) => id === message.member);
        return moved && lobby.move(member, moved, message.seat);
      }
      case 'ready':
        if (message.offer === lobby.revision) member.isReady = message.isReady;
        if (isOwner && !message.isReady) lobby.isStartAsked = false;
    }
  }

  private putUp(owner: Member, json: string): void {
    let offer: Offer;
    try {
      offer = parseOffer(json);
    } catch {
      // A client checks its offer in the same way before it sends it.
      return this.dismiss(owner, 'badMessage');
    }
    this.lobby.putUp(offer);
    this.offerJson = json;
    this.broadcast({ type: 'offer', json });
  }

  private kick(by: Member, { member: id }: Message<'kick'>): void {
    const member = this.lobby.members.find((each) => each.id === id);
    if (!member || member === by || by !== this.lobby.owner) return;
    this.lobby.ban(member);
    this.dismiss(member, 'kicked');
  }

  private takeReport(member: Member, { ping, tick, isHidden }: Message<'report'>, at: number): void {
    const [sent, { match }] = [this.pings.get(ping), this];
    if (!sent) return;
    member.pingMs = Math.round(at - sent.at);
    const isRunning = match !== undefined && match === sent.match && tick !== null;
    if (isRunning) match.markLoaded(member);
    member.report(at, isRunning ? Math.max(0, Math.round((sent.tick - tick) * match.tickMs)) : null, isHidden);
  }

  private start(offer: Offer): void {
    const { lobby, surroundings } = this;
    const { players } = lobby;
    const names = players.map((player) => player?.name ?? null);
    const referee = new Referee(offer, surroundings.newSeed().toString(36), names, surroundings.newSeed());
    this.match = new Match((this.match?.id ?? 0) + 1, referee, players, surroundings);
    lobby.unready();
  }

  private welcome(member: Member): void {
    member.takeMessages();
    const { lastId } = member.orders;
    member.send({ type: 'welcome', ...(lastId !== undefined && { lastOrder: lastId }) });
    if (this.offerJson !== undefined) member.send({ type: 'offer', json: this.offerJson });
    this.shown = '';
  }

  private announce(notice: Notice, { name }: Member): void {
    this.broadcast({ type: 'notice', notice, name });
  }

  private broadcast(message: ServerMessage): void {
    for (const member of this.lobby.members) member.send(message);
  }

  /** The room goes out when it has changed, and with each ping. */
  private sendViews(): void {
    const { lobby, match } = this;
    const now = this.surroundings.now();
    if (lobby.members.length === 0) return;
    const members = lobby.members.map((member) => member.view(now, this.isPlaying));
    const common = {
      name: this.name,
      owner: lobby.owner.id,
      hasPassword: lobby.password !== '',
      offer: lobby.revision,
    };
    const steady = members.map(({ pingMs, behindMs, ...rest }) => rest);
    const state = JSON.stringify([common, steady, match?.viewFor(lobby.owner)]);
    const ping = this.nextPing(now);
    if (state === this.shown && ping === undefined) return;
    this.shown = state;
    for (const member of lobby.members) {
      const room: RoomView = { ...common, you: member.id, members, match: match?.viewFor(member) ?? null };
      member.send({ type: 'room', room, ...(ping !== undefined && { ping }) });
    }
  }

  private nextPing(now: number): number | undefined {
    const { pings, match } = this;
    if (now - (pings.get(this.lastPing)?.at ?? -Infinity) < PING_MS) return undefined;
    pings.delete(++this.lastPing - PINGS_KEPT);
    pings.set(this.lastPing, { at: now, match, tick: match?.tick ?? 0 });
    return this.lastPing;
  }
}
