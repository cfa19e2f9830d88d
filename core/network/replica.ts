import * as v from 'valibot';
import type { Defence } from '../games/defence/defence.ts';
import { DEFENCE_GAME } from '../games/defence/definition.ts';
import { SCORED_MODES } from '../games/defence/modes.ts';
import { PlayableSchema } from '../games/index.ts';
import { FIRST_SEAT } from '../play/game.ts';
import { hashOf } from '../play/hash.ts';
import { Recorder } from '../play/recorder.ts';
import type { Recording } from '../play/recording.ts';
import { stateHash } from '../play/result.ts';
import { TICK_BUDGET } from '../play/simulate.ts';
import { checksumOf } from './checksum.ts';
import { NetworkError } from './failures.ts';
import { NETWORK_LIMITS } from './limits.ts';
import { BackgroundSchema } from './offer.ts';
import { cleanText, NameSchema, type Turn } from './protocol.ts';

/** What a recording from a server has to have, beyond being one that a game could have written. */
const MatchAboutSchema = v.object({
  record: v.object({ game: v.picklist(SCORED_MODES) }),
  background: BackgroundSchema,
  match: v.object({ names: v.array(v.nullable(NameSchema)) }),
});

/** Checks a server's snapshot, and makes it this player's own recording. */
function recordingFrom(json: string, seat: number | null): Recording {
  const recording = v.parse(PlayableSchema, JSON.parse(json), { abortEarly: true });
  const { id, title, mod } = recording.about;
  const { record, background, match } = v.parse(MatchAboutSchema, recording.about);
  const about = {
    // The same on rejoining, so that the replay is replaced; never one that the server could aim at another file.
    id: `network ${hashOf([id, recording.setup, seat])}`,
    title: cleanText(title),
    // Whoever takes the replay over earns no stars, and keeps records apart from those of real games.
    record: { ...record, map: '', variant: '', mods: 'network' },
    mod: mod && { ...mod, mission: mod.mission && { ...mod.mission, isTrial: true } },
    rewound: false,
    background,
    match: { ...match, seat: seat ?? FIRST_SEAT },
  };
  return { ...recording, about };
}

/** A client's copy of a match. It plays the server's turns, and notices when it no longer agrees with the server. */
export class Replica {
  readonly recorder: Recorder<Defence>;
  readonly game: Defence;
  /** It waits to be replaced. */
  hasDiverged = false;
  /** It has reached the end of the match with the server's hash. */
  isFinished = false;
  private serverTick: number;
  /** Received and not yet applied, from `next` on. */
  private commands: NonNullable<Turn['commands']> = [];
  private next = 0;
  private readonly checksums = new Map<number, number>();
  private finalHash: string | undefined;

  /** Throws for a snapshot that no game could have led to. */
  constructor(
    readonly matchId: number,
    /** Null for a spectator. */
    readonly seat: number | null,
    json: string,
  ) {
    this.recorder = Recorder.resume(DEFENCE_GAME, recordingFrom(json, seat));
    this.game = this.recorder.game;
    this.serverTick = this.game.tick;
    if (seat !== null && !this.game.seats[seat]) throw new NetworkError('badServer');
  }

  /** All that it has been sent, applied or not. */
  get commandsReceived(): number {
    return this.recorder.position.commands + this.commands.length - this.next;
  }

  /** The ticks that it may play now. */
  get backlog(): number {
    return this.hasDiverged ? 0 : this.serverTick - this.game.tick;
  }

  receive({ tick, commands = [], checksums = [], hash }: Turn): void {
    const ticks = [this.serverTick, ...commands.map(([given]) => given), tick];
    const isInOrder = ticks.every((each, index) => each >= (ticks[index - 1] ?? 0));
    if (!isInOrder || tick > TICK_BUDGET || this.commandsReceived + commands.length > NETWORK_LIMITS.matchCommands)
      throw new NetworkError('badServer');
    if (commands.length > 0) [this.commands, this.next] = [this.commands.slice(this.next).concat(commands), 0];
    for (const [at, checksum] of checksums) if (at > this.serverTick && at <= tick) this.checksums.set(at, checksum);
    [this.serverTick, this.finalHash] = [tick, hash];
    this.applyDue();
  }

  /** Plays one tick of the backlog. */
  step(): void {
    if (this.backlog === 0) return;
    const { game } = this;
    const tick = game.tick + 1;
    this.recorder.step();
    const checksum = this.checksums.get(tick);
    this.checksums.delete(tick);
    if (game.tick !== tick || (checksum !== undefined && checksum !== checksumOf(game))) this.hasDiverged = true;
    this.applyDue();
  }

  /** The commands of a tick take effect as they arrive, so that they show in a pause too. */
  private applyDue(): void {
    for (let due = this.commands[this.next]; due?.[0] === this.game.tick; due = this.commands[this.next]) {
      if (this.hasDiverged) return;
      const [, command, seat] = due;
      this.next++;
      this.hasDiverged = this.recorder.apply(seat, command) !== null;
    }
    if (this.hasDiverged || this.finalHash === undefined || this.backlog > 0) return;
    this.isFinished = stateHash(this.game) === this.finalHash;
    this.hasDiverged = !this.isFinished;
  }
}
