import { elementAt } from '../element-at.ts';
import { NetworkError } from './failures.ts';
import { NETWORK_LIMITS } from './limits.ts';
import { Member } from './member.ts';
import type { Offer } from './offer.ts';
import type { Hello } from './protocol.ts';
import { likenessOf } from './text.ts';

/** Who is in a room, who sits where, and who is ready. */
export class Lobby {
  /** In line to be the owner, which begins as the order that they came in. */
  readonly members: Member[] = [];
  offer: Offer | undefined;
  /** Counts the offers. */
  revision = 0;
  /** The owner has asked to start, with the computer in any empty seat. */
  isStartAsked = false;
  private readonly banned: Member[] = [];
  private lastId = 0;

  constructor(public password: string) {}

  /** The first in line. There is one whenever there is anyone to ask. */
  get owner(): Member {
    return this.members.find(({ hasLeft }) => !hasLeft) ?? elementAt(this.members, 0);
  }

  /** By seat; undefined is an empty one. */
  get players(): (Member | undefined)[] {
    return (this.offer?.setup.rules.seats ?? []).map((_, seat) => this.members.find((member) => member.seat === seat));
  }

  get canStart(): boolean {
    const { players } = this;
    const people = players.filter((player) => player !== undefined);
    const isAgreed = people.length > 0 && people.every(({ isReady, isConnected }) => isReady && isConnected);
    return isAgreed && (people.length === players.length || this.isStartAsked);
  }

  /** Adds a new member, or throws a `NetworkError`. */
  admit({ player, password, key }: Hello, address: string | null, serverSpeed: number, now: number): Member {
    if (this.banned.some((other) => other.key === key || (address !== null && other.address === address)))
      throw new NetworkError('kicked');
    if (this.password !== '' && password !== this.password) throw new NetworkError('password');
    if (this.members.length >= NETWORK_LIMITS.members) throw new NetworkError('roomFull');
    const member = new Member(++this.lastId, this.unusedName(player), key, address, serverSpeed, now);
    this.members.push(member);
    return member;
  }

  remove(member: Member): void {
    const index = this.members.indexOf(member);
    if (index === 0) this.isStartAsked = false;
    if (index >= 0) this.members.splice(index, 1);
    if (member.seat !== null) this.unready();
  }

  /** The next in line becomes the owner. */
  moveToBack(member: Member): void {
    this.members.push(...this.members.splice(this.members.indexOf(member), 1));
  }

  ban(member: Member): void {
    this.banned.push(member);
  }

  /** Players whose seats are gone take free ones, as do members who have not had the chance of one. */
  putUp(offer: Offer): void {
    const [before, after] = [this.players.length, offer.setup.rules.seats.length];
    const wasFull = this.players.every((player) => player !== undefined);
    this.offer = offer;
    this.revision++;
    const unseated = this.members.filter(({ seat }) => (seat === null ? wasFull && after > before : seat >= after));
    for (const member of unseated) this.takeFreeSeat(member);
    this.unready();
  }

  takeFreeSeat(member: Member): void {
    const seat = this.players.indexOf(undefined);
    member.seat = seat < 0 ? null : seat;
  }

  /** A member moves to a free seat. The owner may also move others, and swap two. */
  move(by: Member, member: Member, seat: number | null): void {
    const { players } = this;
    const holder = seat === null ? undefined : players[seat];
    const isAllowed = by === this.owner || (by === member && !holder);
    if (!isAllowed || seat === member.seat || (seat !== null && seat >= players.length)) return;
    if (holder) holder.seat = member.seat;
    member.seat = seat;
    this.unready();
  }

  /** Being ready is for one game with one set of players. */
  unready(): void {
    for (const member of this.members) member.isReady = false;
    this.isStartAsked = false;
  }

  private unusedName(wanted: string): string {
    const isTaken = (name: string): boolean =>
      this.members.some((member) => likenessOf(member.name) === likenessOf(name));
    let name = wanted;
    for (let number = 2; isTaken(name); number++) {
      const ending = ` ${number}`;
      // The cut may fall within an emoji, or after a space.
      name = wanted.slice(0, NETWORK_LIMITS.nameLength - ending.length).replace(/[\p{Cs} ]+$/u, '') + ending;
    }
    return name;
  }
}
