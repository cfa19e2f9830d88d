import { elementAt } from '../../../element-at.ts';
import type { PlayerName } from '../../../play/definition.ts';
import type { Player } from '../../../play/game.ts';
import { isTeamAlive, type DefenceState } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import type { Traveller } from '../creep-fields.ts';
import { endGame, stagesCleared, type Director, type DirectorCommand } from '../director.ts';
import { warPlayer } from '../player/war-player.ts';
import type { DefenceRefusal } from '../refusals.ts';
import type { War } from '../rules/rules.ts';
import { earn, payTowerIncome, promiseTowerIncome, updateWaveResult, type Seat } from '../seat.ts';
import { continueSending, passOn, send } from './sending.ts';

/** A match is not better for being long, so its rounds count for little and only towards a loss. */
const POINTS = { win: 10_000, round: 10 };

/** The players send each other creeps, and are paid their income each round. Round 0 is the countdown. */
export class WarDirector implements Director {
  readonly stageUnit = 'Round';
  readonly reached = 0;

  constructor(
    readonly war: War,
    private readonly state: DefenceState,
    private readonly seed: number,
  ) {}

  /** In ticks. */
  get roundLength(): number {
    return this.state.wave === 0 ? this.war.countdownTicks : this.war.roundTicks;
  }

  get ticksToIncome(): number {
    return this.state.waveStart + this.roundLength - this.state.tick;
  }

  execute(seat: Seat, command: DirectorCommand): DefenceRefusal | null {
    return command.type === 'send' ? send(this.war, seat, command.kind, command.wave) : { code: 'notInThisMode' };
  }

  afterTick(escapes: readonly Traveller[][]): void {
    const { state, war } = this;
    // Only now, so that a creep's journey takes the same time whichever board is ticked first.
    for (const board of state.boards) {
      for (const creep of elementAt(escapes, board.index)) passOn(war, board, creep);
      for (const seat of board.seats) continueSending(war, seat);
    }
    state.seats.forEach(updateWaveResult);
    if (this.isDecided()) endGame(state);
    else if (this.ticksToIncome <= 0) this.startRound();
  }

  score(_seat: Seat, hasWon: boolean): number {
    return hasWon ? POINTS.win : Math.min(POINTS.win / 2, stagesCleared(this.state) * POINTS.round);
  }

  player(seat: Seat, name: PlayerName | 'partner'): Player<DefenceCommand> {
    return name === 'none' ? () => [] : warPlayer(this.war, seat, this.seed);
  }

  /** One team is left, or no person has a stake in the rest. */
  private isDecided(): boolean {
    const { seats } = this.state;
    const living = seats.filter(({ team }) => isTeamAlive(this.state, team));
    const areAllPeopleOut = living.every(({ isComputer }) => isComputer) && seats.some(({ isComputer }) => !isComputer);
    return new Set(living.map(({ team }) => team)).size <= 1 || areAllPeopleOut;
  }

  private startRound(): void {
    const { state } = this;
    for (const seat of state.seats) {
      const { lives } = seat.board;
      if (lives > 0) earn(seat, seat.income);
      payTowerIncome(seat);
      promiseTowerIncome(seat);
      seat.purchases = [];
      seat.tally.waves.push({ leaks: 0, lives, money: seat.money, income: seat.income });
    }
    for (const board of state.boards) board.emit({ type: 'waveCleared', wave: state.wave });
    Object.assign(state, { wave: state.wave + 1, waveRunning: true, waveStart: state.tick });
  }
}
