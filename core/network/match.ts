import type { DefenceCommand } from '../games/defence/commands.ts';
import { TICK_MS } from '../games/defence/quantities.ts';
import { STAND_IN_MS, USUAL_PACE, type Member } from './member.ts';
import { MATCH_SPEEDS, type Pace, type RoomView, type Turn } from './protocol.ts';
import type { Referee } from './referee.ts';

/** One match plays ticks for no longer than this at a stretch, so that the others get their turn. */
export const SLICE_MS = 10;
/** After a longer stall of the server, a match goes on from where it was. */
const LONGEST_CATCH_UP_MS = 250;

export interface Surroundings {
  /** In milliseconds. */
  now(): number;
  newSeed(): number;
  /** Matches run this many times faster. */
  speed: number;
}

/** How much of a match one connection has been sent. A null `commands` waits for a snapshot. */
interface Feed {
  commands: number | null;
  tick: number;
  answers: NonNullable<Turn['answers']>;
  hasEnded: boolean;
}

/** A match on the server: its clock, which waits for nobody, and the turns that go to each member. */
export class Match {
  private readonly feeds = new Map<Member, Feed>();
  /** The players whose games have not started yet. Loading takes a moment, and the first round should not pass unseen. */
  private readonly loading: Set<Member>;
  private readonly startedAt: number;
  private updatedAt: number;
  private owedMs = 0;
  private pace = USUAL_PACE;

  constructor(
    readonly id: number,
    private readonly referee: Referee,
    /** By seat; undefined is the computer. */
    private readonly players: readonly (Member | undefined)[],
    private readonly surroundings: Surroundings,
  ) {
    this.startedAt = this.updatedAt = surroundings.now();
    this.loading = new Set(players.filter((player) => player !== undefined));
    for (const player of this.loading) {
      player.pace = USUAL_PACE;
      player.markActive(this.startedAt + STAND_IN_MS);
    }
  }

  get isOver(): boolean {
    return this.referee.isOver;
  }

  get tick(): number {
    return this.referee.game.tick;
  }

  /** In real time. */
  get tickMs(): number {
    return TICK_MS / this.pace.speed / this.surroundings.speed;
  }

  viewFor(member: Member): RoomView['match'] {
    const { id, isOver, pace } = this;
    return { id, seat: this.seatOf(member), isOver, pace, serverSpeed: this.surroundings.speed };
  }

  follow(member: Member, commands: number | null): void {
    // A request from before a cut may arrive beside the new one, and must not have the same commands sent twice.
    if (commands !== null && this.feeds.has(member)) return;
    if (!this.feeds.has(member)) member.markActive(this.surroundings.now());
    const isPossible = commands !== null && commands <= this.referee.commandCount;
    const answers = this.feeds.get(member)?.answers ?? [];
    this.feeds.set(member, { commands: isPossible ? commands : null, tick: -1, answers, hasEnded: false });
  }

  unfollow(member: Member): void {
    this.feeds.delete(member);
  }

  markLoaded(member: Member): void {
    this.loading.delete(member);
  }

  /** The seat is the server's word, never the client's. */
  order(member: Member, id: number, command: DefenceCommand): void {
    const [seat, feed, now] = [this.seatOf(member), this.feeds.get(member), this.surroundings.now()];
    if (!feed) return;
    member.markActive(now);
    const answer = member.orders.answer(id, () => {
      if (seat === null) return { code: 'noSuchSeat' };
      return member.orderRate.take(now) ? this.referee.apply(seat, command) : { code: 'tooFast' };
    });
    feed.answers.push([id, answer]);
  }

  /** Anyone may end a pause, and a new one then needs everybody's word again. */
  askPace(member: Member, pace: Pace): void {
    if (!this.contenders.includes(member)) return;
    if (this.pace.isPaused && !pace.isPaused)
      for (const player of this.players) if (player) player.pace = { ...player.pace, isPaused: false };
    member.pace = pace;
  }

  /** Plays the ticks that are due, and sends each follower its turn. */
  update(): void {
    const { referee, surroundings } = this;
    const now = surroundings.now();
    const isDeserted = this.isDeserted(now);
    this.players.forEach((player, seat) => {
      const isComputer = !player || player.needsStandIn(now);
      referee.setComputer(seat, isComputer ? (isDeserted ? 'auto' : 'partner') : null);
    });
    // Players who have agreed on a break keep it for as long as one of them is connected.
    const isAbandoned = isDeserted && this.contenders.every(({ isConnected }) => !isConnected);
    this.pace = isAbandoned ? { ...this.pace, isPaused: false } : this.agreedPace(now);
    this.owedMs = this.isHeld(now) ? 0 : Math.min(this.owedMs + now - this.updatedAt, LONGEST_CATCH_UP_MS);
    this.updatedAt = now;
    for (const { tickMs } = this; this.owedMs >= tickMs && !this.isOver; this.owedMs -= tickMs) {
      if (surroundings.now() - now > SLICE_MS) break;
      referee.step();
    }
    const checksums = referee.takeChecksums();
    for (const [member, feed] of this.feeds) {
      if (feed.commands !== null) this.sendTurn(member, feed, feed.commands, checksums);
      else if (member.snapshotRate.take(now)) this.sendSnapshot(member, feed);
    }
  }

  private seatOf(member: Member): number | null {
    const seat = this.players.indexOf(member);
    return seat < 0 ? null : seat;
  }

  /** The players who are not out. */
  private get contenders(): Member[] {
    return this.players.flatMap((player, seat) => (player && !this.referee.isOut(seat) ? player : []));
  }

  /** Only onlookers are left, who can neither end a pause nor start a wave. */
  private isDeserted(now: number): boolean {
    const { feeds, contenders } = this;
    const hasOnlookers = [...feeds.keys()].some((member) => !contenders.includes(member));
    return hasOnlookers && contenders.every((player) => player.needsStandIn(now));
  }

  /** A match with nobody to see it waits for them to come back. */
  private isHeld(now: number): boolean {
    const isLoading = this.loading.size > 0 && now - this.startedAt < STAND_IN_MS;
    return isLoading || this.pace.isPaused || this.feeds.size === 0;
  }

  /** The slowest speed that anyone asks for, and a pause if all do. A player with a stand-in has no say. */
  private agreedPace(now: number): Pace {
    const asked = this.contenders.flatMap((player) => (player.needsStandIn(now) ? [] : player.pace));
    // Players who have agreed on a pause may all look away.
    if (asked.length === 0) return this.pace;
    const speed = MATCH_SPEEDS.find((each) => asked.some((pace) => pace.speed === each)) ?? USUAL_PACE.speed;
    return { speed, isPaused: asked.every(({ isPaused }) => isPaused) };
  }

  private sendSnapshot(member: Member, feed: Feed): void {
    member.send({ type: 'snapshot', match: this.id, json: JSON.stringify(this.referee.recording()) });
    feed.commands = this.referee.commandCount;
  }

  private sendTurn(member: Member, feed: Feed, sent: number, checksums: NonNullable<Turn['checksums']>): void {
    const { referee, tick } = this;
    const [commands, answers, hash] = [referee.commandsAfter(sent), feed.answers.splice(0), referee.hash];
    const isNews = tick !== feed.tick || commands.length + answers.length > 0 || this.isOver !== feed.hasEnded;
    if (!isNews) return;
    Object.assign(feed, { commands: sent + commands.length, tick, hasEnded: this.isOver });
    member.send({
      type: 'turn',
      tick,
      ...(commands.length > 0 && { commands }),
      ...(checksums.length > 0 && { checksums }),
      ...(answers.length > 0 && { answers }),
      ...(hash && { hash }),
    });
  }
}
