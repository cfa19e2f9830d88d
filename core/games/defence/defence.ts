import { elementAt } from '../../element-at.ts';
import type { Achievement, CommonRefusal, Game, Outcome } from '../../play/game.ts';
import { SteppedGame } from '../../play/stepped-game.ts';
import { tickBoard } from './board-tick.ts';
import { isTeamAlive, type Board, type DefenceState } from './board.ts';
import { CommandSchema, type DefenceCommand } from './commands.ts';
import { aim, build, sell, upgrade, withIdleTower } from './construction.ts';
import { stagesCleared, type Director } from './director.ts';
import type { DefenceEvent } from './events.ts';
import { medalFor } from './medals.ts';
import { TICK_MS } from './quantities.ts';
import type { DefenceRefusal } from './refusals.ts';
import { clearCreeps, spawnBatch } from './sandbox.ts';
import type { Seat } from './seat.ts';
import type { DefenceSetup } from './setup.ts';
import { fromStored, initialState, toStored } from './snapshot.ts';
import { cast } from './spells.ts';
import type { StoredState } from './state.ts';
import { undo } from './undo.ts';
import { WarDirector } from './war/war-director.ts';
import { WaveDirector } from './waves/wave-director.ts';

const POINTS_PER_LIFE = 100;

/** The one tower-defence engine. Given a stored state, it carries on from there. */
export class Defence
  extends SteppedGame<DefenceSetup, DefenceState, DefenceCommand, DefenceEvent, DefenceRefusal, StoredState>
  implements Game<DefenceState, DefenceCommand, DefenceEvent, DefenceRefusal>
{
  readonly tickMs = TICK_MS;
  readonly commandSchema = CommandSchema;
  readonly seats: readonly Seat[] = this.state.seats;
  readonly boards: readonly Board[] = this.state.boards;
  readonly director: Director;

  constructor(setup: DefenceSetup, stored: StoredState = initialState(setup)) {
    super(
      setup,
      fromStored(stored, setup, (event) => this.emit(event)),
    );
    const { war } = setup.rules;
    this.director = war ? new WarDirector(war, this.state, setup.seed) : new WaveDirector(setup, this.state);
  }

  override snapshot(): StoredState {
    return toStored(this.state);
  }

  get isOver(): boolean {
    return this.state.isOver;
  }

  get stage(): Game['stage'] {
    return { unit: this.director.stageUnit, number: this.state.wave };
  }

  get stagesCleared(): number {
    return stagesCleared(this.state);
  }

  /** A seat wins and loses with its team. */
  outcomeFor(seat: number): Outcome {
    if (!isTeamAlive(this.state, elementAt(this.seats, seat).team)) return 'lost';
    return this.isOver ? 'won' : 'playing';
  }

  scoreFor(index: number): number {
    const seat = elementAt(this.seats, index);
    return this.director.score(seat, this.outcomeFor(index) === 'won') + seat.board.lives * POINTS_PER_LIFE;
  }

  /** Lives count only in a win, or leaving early would beat a long fight that was lost. */
  achievementFor(index: number): Achievement | null {
    const [seat, hasWon] = [elementAt(this.seats, index), this.outcomeFor(index) === 'won'];
    if (this.setup.rules.sandbox || (this.stagesCleared === 0 && !hasWon)) return null;
    const { reached } = this.director;
    return hasWon
      ? { reached, medal: medalFor(seat.board), score: this.scoreFor(index) }
      : { reached, medal: null, score: this.director.score(seat, false) };
  }

  step(): void {
    if (this.isOver) return;
    this.state.tick++;
    this.director.afterTick(this.boards.map(tickBoard));
  }

  protected execute(index: number, command: DefenceCommand): DefenceRefusal | CommonRefusal | null {
    const seat = elementAt(this.seats, index);
    if (command.type !== 'continueEndless' && (this.isOver || seat.board.lives === 0)) return { code: 'gameOver' };
    switch (command.type) {
      case 'build':
        return build(seat, command.kind, command);
      case 'upgrade':
        return withIdleTower(seat, command.tower, (tower) => upgrade(seat, tower, command.line));
      case 'sell':
        return withIdleTower(seat, command.tower, (tower) => sell(seat.board, tower));
      case 'aim':
        return withIdleTower(seat, command.tower, (tower) => aim(seat.board, tower, command.strategy, command.lock));
      case 'undo':
        return undo(seat);
      case 'cast':
        return cast(seat, command.spell, command);
      case 'spawn':
        return spawnBatch(seat.board, command.batch);
      case 'clearCreeps':
        return clearCreeps(seat.board);
      default:
        return this.director.execute(seat, command);
    }
  }
}
