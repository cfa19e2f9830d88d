import type { Player } from '../../../play/game.ts';
import { seededRandom } from '../../../play/random.ts';
import type { DefenceState } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import type { Seat } from '../seat.ts';
import { aimsFor } from './aiming.ts';
import { Builder, type Purchase } from './builder.ts';
import { forecastFor, type Forecast } from './forecast.ts';
import { spellsToCast } from './spell-caster.ts';

const THINK_EVERY_TICKS = 20;
const MOST_PURCHASES_AT_ONCE = 30;
/** It saves up for the best purchase unless one that it can afford is at least this share as good. */
const GOOD_ENOUGH = 0.8;
/** Below this strength it cannot wait, and buys whatever helps most. */
const SAFE_STRENGTH = 1.5;
/** Below this strength it expects to lose lives, and sells what does not help. */
const HOLDING = 1.1;
/** It sells a tower when the refund buys this many times what the tower is worth. */
const SALE_ADVANTAGE = 3;
const MOST_SALES_A_WAVE = 4;
/** A place is worth this share of all that it has spent, which steers it from filling the field with cheap towers. */
const OVERHEAD = 0.0015;
const PLAYER_STREAM = 1;

/** Builds nothing, and starts each wave as soon as it may. */
export function idlePlayer(state: DefenceState): Player<DefenceCommand> {
  return () => (state.waveRunning ? [] : [{ type: 'startWave' }]);
}

/** Buys whatever adds the most for its price against the coming waves, and then starts them if it is to. */
export function wavePlayer(seat: Seat, seed: number, startsWaves = true): Player<DefenceCommand> {
  const player = new WavePlayer(seat, seed, startsWaves);
  return () => player.decide();
}

/** Each command is carried out before the next is thought of. */
type Commands = Generator<DefenceCommand, void>;

class WavePlayer {
  private readonly builder: Builder;
  private savingFor = 0;
  private salesLeft = MOST_SALES_A_WAVE;
  private known: Forecast | undefined;
  /** The wave after which it last made ready, if it is waiting for someone else to start the next. */
  private readyAfter: number | undefined;

  constructor(
    private readonly seat: Seat,
    seed: number,
    private readonly startsWaves: boolean,
  ) {
    this.builder = new Builder(seat, seededRandom(seed, PLAYER_STREAM + seat.index));
  }

  decide(): Iterable<DefenceCommand> {
    const { waveRunning, wave, tick } = this.seat.board.state;
    if (!waveRunning) return this.readyAfter === wave ? [] : this.prepare();
    return tick % THINK_EVERY_TICKS === 0 ? this.fight() : [];
  }

  private *fight(): Commands {
    yield* spellsToCast(this.seat);
    if (this.seat.money >= this.savingFor) yield* this.buy();
  }

  private *prepare(): Commands {
    const { board } = this.seat;
    // Work that takes time is waited for, and nothing changes meanwhile.
    if (board.towers.some(({ busy }) => busy)) return;
    yield* this.buy();
    yield* this.replace();
    yield* aimsFor(this.seat, this.forecast().next);
    if (board.towers.some(({ busy }) => busy)) return;
    this.salesLeft = MOST_SALES_A_WAVE;
    if (this.startsWaves) yield { type: 'startWave' };
    else this.readyAfter = board.state.wave;
  }

  private *buy(): Commands {
    const { seat, builder } = this;
    const { threats, paydays } = this.forecast();
    for (let bought = 0; bought < MOST_PURCHASES_AT_ONCE; bought++) {
      const strength = this.strength();
      const purchases = builder.purchases(threats, seat.tally.spent * OVERHEAD, strength < HOLDING ? 0 : paydays);
      const [best] = purchases;
      const affordable = purchases.find(({ cost }) => cost <= seat.money);
      this.savingFor = best?.cost ?? Infinity;
      if (!best || !affordable) return;
      const isUrgent = !seat.board.state.waveRunning && strength < SAFE_STRENGTH;
      if (affordable.merit < best.merit * GOOD_ENOUGH && !isUrgent) return;
      yield affordable.command;
    }
  }

  /** Sells what does not help against the coming waves, when the refund buys something that does. */
  private *replace(): Commands {
    const { seat, builder } = this;
    const { threats } = this.forecast();
    while (seat.board.rules.canSell !== false && this.salesLeft > 0 && this.strength() < HOLDING) {
      const [sale] = builder.sales(threats);
      if (!sale) return;
      const isLeftToBuy = ({ cost, command }: Purchase): boolean =>
        cost <= seat.money + sale.refund && (command.type === 'build' || command.tower !== sale.tower.id);
      const better = builder.purchases(threats).find(isLeftToBuy);
      if (!better || better.merit < sale.merit * SALE_ADVANTAGE) return;
      this.salesLeft--;
      yield { type: 'sell', tower: sale.tower.id };
      yield* this.buy();
    }
  }

  /** Against the part of the next wave, or of the one that is on, that it handles worst. */
  private strength(): number {
    return Math.min(...this.builder.strengths(this.forecast().next));
  }

  private forecast(): Forecast {
    const { wave, waveRunning } = this.seat.board.state;
    const index = waveRunning ? wave - 1 : wave;
    if (this.known?.index !== index) this.known = forecastFor(this.seat, index);
    return this.known;
  }
}
