import { elementAt } from '../../../element-at.ts';
import { repeated, type Wave } from '../../../formats/waves.ts';
import type { PlayerName } from '../../../play/definition.ts';
import type { Player } from '../../../play/game.ts';
import type { Board, DefenceState } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import { endGame, stagesCleared, type Director, type DirectorCommand } from '../director.ts';
import { idlePlayer, wavePlayer } from '../player/wave-player.ts';
import { ROUNDING_GUARD } from '../quantities.ts';
import type { DefenceRefusal } from '../refusals.ts';
import { earn, payTowerIncome, promiseTowerIncome, updateWaveResult, type Seat } from '../seat.ts';
import type { DefenceSetup } from '../setup.ts';
import { addStream } from '../spawning.ts';

const POINTS = { wave: 1000, kill: 1 };

function hasStragglers({ creeps, broods }: Board): boolean {
  return broods.some(({ isStraggler }) => isStraggler) || creeps.some(({ isStraggler }) => isStraggler);
}

/** Written waves. Each comes to every board at once, and the next may be called when it has all come on and is alone. */
export class WaveDirector implements Director {
  readonly stageUnit = 'Wave';

  constructor(
    private readonly setup: DefenceSetup,
    private readonly state: DefenceState,
  ) {}

  get reached(): number {
    return stagesCleared(this.state);
  }

  execute({ board }: Seat, { type }: DirectorCommand): DefenceRefusal | null {
    if (type === 'startWave') return this.startWave();
    if (type !== 'continueEndless') return { code: 'notInThisMode' };
    if (!this.state.isOver || board.lives === 0 || !this.state.nextWave) return { code: 'noEndlessWaves' };
    Object.assign(this.state, { endless: true, isOver: false });
    return null;
  }

  /** Ends the wave when nothing of it is left, and the game when it is won or lost. */
  afterTick(): void {
    const { state } = this;
    if (state.waveRunning) state.seats.forEach(updateWaveResult);
    if (state.boards.every(({ lives }) => lives === 0)) return endGame(state);
    if (!state.waveRunning) return;
    if (state.wavesOverlap && !state.boards.some(hasStragglers)) {
      state.wavesOverlap = false;
      this.clearWave();
    }
    if (state.boards.some(({ creeps, streams, broods }) => creeps.size + streams.length + broods.length > 0)) return;

    state.waveRunning = false;
    this.clearWave();
    if (this.isLastWave) endGame(state);
  }

  /** Why the next wave cannot be started now, or null. */
  startRefusal(): DefenceRefusal | null {
    const { waveRunning, wavesOverlap, nextWave, boards } = this.state;
    if (waveRunning && (this.isLastWave || wavesOverlap || boards.some(({ streams }) => streams.length > 0)))
      return { code: 'waveRunning' };
    return nextWave ? null : { code: 'noMoreWaves' };
  }

  /** What each seat of a board would get for calling the next wave now. */
  earlyBonus({ creeps, seats, rules }: Board): number {
    const rewards = this.state.waveRunning ? creeps.all().reduce((sum, { reward }) => sum + reward, 0) : 0;
    return Math.floor((rewards * rules.earlyCallShare) / seats.length + ROUNDING_GUARD);
  }

  /** The next `count` waves, as far as they are known. */
  upcoming(count: number): Wave[] {
    const { waves, repeat } = this.setup.rules.waves;
    const { wave, nextWave, endless } = this.state;
    const goesOn = endless || this.setup.rules.sandbox;
    const coming: Wave[] = [];
    for (let next = nextWave; next && coming.length < count && (goesOn || wave + coming.length < waves.length);) {
      coming.push(next);
      next = waves[wave + coming.length] ?? (repeat && repeated(next, repeat));
    }
    return coming;
  }

  score({ tally }: Seat): number {
    return stagesCleared(this.state) * POINTS.wave + tally.kills * POINTS.kill;
  }

  player(seat: Seat, name: PlayerName | 'partner'): Player<DefenceCommand> {
    return name === 'none' ? idlePlayer(this.state) : wavePlayer(seat, this.setup.seed, name === 'auto');
  }

  private get isLastWave(): boolean {
    const { waves, sandbox } = this.setup.rules;
    return this.state.wave >= waves.waves.length && !this.state.endless && !sandbox;
  }

  private clearWave(): void {
    const { state } = this;
    state.seats.forEach(payTowerIncome);
    state.seats.forEach(updateWaveResult);
    for (const board of state.boards) board.emit({ type: 'waveCleared', wave: stagesCleared(state) });
  }

  private startWave(): DefenceRefusal | null {
    const { state } = this;
    const wave = state.nextWave;
    const refusal = this.startRefusal();
    if (refusal || !wave) return refusal;

    const bonuses = state.boards.map((board) => this.earlyBonus(board));
    for (const seat of state.seats) {
      const bonus = elementAt(bonuses, seat.board.index);
      earn(seat, bonus);
      seat.tally.earned += bonus;
      seat.purchases = [];
      promiseTowerIncome(seat);
    }
    state.wavesOverlap = state.waveRunning;
    for (const { creeps, broods } of state.wavesOverlap ? state.boards : [])
      for (const each of [...creeps.all(), ...broods]) each.isStraggler = true;
    state.wave++;
    state.waveRunning = true;
    state.waveStart = state.tick;
    const { waves, repeat } = this.setup.rules.waves;
    state.nextWave = waves[state.wave] ?? (repeat && repeated(wave, repeat));
    for (const { board, money, tally } of state.seats) tally.waves.push({ leaks: 0, lives: board.lives, money });
    for (const board of state.boards) {
      addStream(board, wave.batches);
      board.emit({ type: 'waveStarted', wave: state.wave, bonus: elementAt(bonuses, board.index) });
    }
    return null;
  }
}
