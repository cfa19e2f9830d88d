import { repeated } from '../../../formats/waves.ts';
import type { PlayerName } from '../../../play/definition.ts';
import type { Player } from '../../../play/game.ts';
import type { DefenceState } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import { endGame, stagesCleared, type Director, type DirectorCommand } from '../director.ts';
import { idlePlayer, wavePlayer } from '../player/wave-player.ts';
import type { DefenceRefusal } from '../refusals.ts';
import { updateWaveResult, type Seat } from '../seat.ts';
import type { DefenceSetup } from '../setup.ts';
import { addStream } from '../spawning.ts';

const POINTS = { wave: 1000, kill: 1 };

/** Written waves. Each comes to every board at once, and the next can start only when all boards are clear. */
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
    const { waves, sandbox } = this.setup.rules;
    if (state.waveRunning) state.seats.forEach(updateWaveResult);
    if (state.boards.every(({ lives }) => lives === 0)) return endGame(state);
    if (!state.waveRunning || state.boards.some(({ creeps, streams }) => creeps.size + streams.length > 0)) return;

    state.waveRunning = false;
    for (const board of state.boards) board.emit({ type: 'waveCleared', wave: state.wave });
    if (state.wave >= waves.waves.length && !state.endless && !sandbox) endGame(state);
  }

  score({ tally }: Seat): number {
    return stagesCleared(this.state) * POINTS.wave + tally.kills * POINTS.kill;
  }

  player(seat: Seat, name: PlayerName): Player<DefenceCommand> {
    return name === 'auto' ? wavePlayer(seat, this.setup.seed) : idlePlayer(this.state);
  }

  private startWave(): DefenceRefusal | null {
    const { state } = this;
    const wave = state.nextWave;
    if (state.waveRunning) return { code: 'waveRunning' };
    if (!wave) return { code: 'noMoreWaves' };

    state.wave++;
    state.waveRunning = true;
    state.waveStart = state.tick;
    const { waves, repeat } = this.setup.rules.waves;
    state.nextWave = waves[state.wave] ?? (repeat && repeated(wave, repeat));
    for (const { board, money, tally } of state.seats) tally.waves.push({ leaks: 0, lives: board.lives, money });
    for (const board of state.boards) {
      addStream(board, wave.batches);
      board.emit({ type: 'waveStarted', wave: state.wave });
    }
    return null;
  }
}
