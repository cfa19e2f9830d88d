import type { DefenceCommand } from '../games/defence/commands.ts';
import { Defence } from '../games/defence/defence.ts';
import { DEFENCE_GAME } from '../games/defence/definition.ts';
import type { Player, RefusalOf } from '../play/game.ts';
import { Recorder } from '../play/recorder.ts';
import type { About, Recording } from '../play/recording.ts';
import { stateHash } from '../play/result.ts';
import { partnerFor, takeTurns } from '../play/simulate.ts';
import { CHECKSUM_TICKS, checksumOf } from './checksum.ts';
import { NETWORK_LIMITS } from './limits.ts';
import type { Offer } from './offer.ts';
import type { Turn } from './protocol.ts';

/** A partner leaves it to the people to start each wave. */
type ComputerRole = 'partner' | 'auto';

/** The server's copy of a match, which is the true one. It also plays the computer's seats. */
export class Referee {
  readonly game: Defence;
  private readonly recorder: Recorder<Defence>;
  private readonly computers = new Map<number, Player<DefenceCommand>>();
  private readonly roles: (ComputerRole | null)[] = [];
  private checksums: [tick: number, checksum: number][] = [];
  private finalHash: string | undefined;

  /** `names` has null for each seat that nobody took. */
  constructor(
    private readonly offer: Offer,
    id: string,
    names: (string | null)[],
    seed: number,
  ) {
    const { setup, mode, title, background, mod, keepsSeed } = offer;
    const seats = setup.rules.seats.map((seat, index) => ({ ...seat, isComputer: names[index] === null }));
    this.game = new Defence({ ...setup, rules: { ...setup.rules, seats }, seed: keepsSeed ? setup.seed : seed });
    const record = { game: mode, map: '', variant: '', mods: '' };
    const about: About = { id, title, record, rewound: false, background, mod, match: { seat: 0, names } };
    this.recorder = new Recorder(this.game, about);
  }

  get commandCount(): number {
    return this.recorder.position.commands;
  }

  get isOver(): boolean {
    const { game, offer } = this;
    return game.isOver || game.tick >= offer.tickLimit || this.commandCount >= NETWORK_LIMITS.matchCommands;
  }

  get hash(): string | undefined {
    return this.isOver ? (this.finalHash ??= stateHash(this.game)) : undefined;
  }

  apply(seat: number, command: DefenceCommand): RefusalOf<Defence> | null {
    return this.isOver ? { code: 'gameOver' } : this.recorder.apply(seat, command);
  }

  isOut(seat: number): boolean {
    return this.game.seats[seat]?.board.lives === 0;
  }

  /** Hands a seat to the computer, or with null back. */
  setComputer(seat: number, role: ComputerRole | null): void {
    const { game, computers, roles } = this;
    if (role === (roles[seat] ?? null)) return;
    roles[seat] = role;
    if (role === null) computers.delete(seat);
    else if (role === 'partner') computers.set(seat, partnerFor(DEFENCE_GAME, game, seat));
    else computers.set(seat, DEFENCE_GAME.player(game, seat, role));
  }

  step(): void {
    const { game } = this;
    takeTurns<Defence>(this.computers, this);
    this.recorder.step();
    game.takeEvents();
    if (game.tick % CHECKSUM_TICKS === 0) this.checksums.push([game.tick, checksumOf(game)]);
  }

  takeChecksums(): NonNullable<Turn['checksums']> {
    return this.checksums.splice(0);
  }

  commandsAfter(count: number): NonNullable<Turn['commands']> {
    return this.recorder.commandsAfter(count) as NonNullable<Turn['commands']>;
  }

  /** The match from its start, so that whoever comes late has the whole replay. */
  recording(): Recording {
    const recording = this.recorder.recording();
    return { ...recording, snapshots: [recording.snapshots[0]] };
  }
}
