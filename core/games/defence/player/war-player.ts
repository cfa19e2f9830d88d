import { elementAt } from '../../../element-at.ts';
import type { Player } from '../../../play/game.ts';
import { nextFraction, seededRandom, type Random } from '../../../play/random.ts';
import { creepKindOf, type Board } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import { SECOND, STEP } from '../quantities.ts';
import type { Skill, War } from '../rules/rules.ts';
import type { Seat } from '../seat.ts';
import { slows } from '../targeting.ts';
import { healthOfSent, isSendPending } from '../war/sending.ts';
import { opponentsOf, possibleTargets } from '../war/targets.ts';
import { Builder } from './builder.ts';
import { normalised, type Threat } from './threat.ts';

/** The strength that it wants against creeps that are already here. */
const HOLDING = 1.15;
/** A wave gets through when the defence's strength against it is below this. */
const BREAKING = 0.8;
/** A place and a moment's attention are worth about this share of the largest income, which steers it from many cheap towers. */
const OVERHEAD = 0.04;
/** A tower that cost less than this share of its income only takes up room. */
const OUTGROWN = 0.02;
/** It expects an attack to be made of about this many creeps. */
const EXPECTED_COUNTS = [5, 16];
/** What it can send in a round is limited by time, so it passes over creeps too cheap to use up its money. */
const MOST_WAVES_AT_ONCE = 2;
/** It saves for the best defence unless one that it can afford is this share as good. */
const GOOD_ENOUGH = 0.5;

/**
 * A computer player of Tower Wars. It keeps no memory and draws its chances from the tick, so a loaded game goes on
 * exactly as the saved one would have. Of the others it sees what a person does: towers, creeps, lives and income.
 */
export function warPlayer(war: War, seat: Seat, seed: number): Player<DefenceCommand> {
  const player = new WarPlayer(war, seat, seed);
  return () => player.decide();
}

class WarPlayer {
  private readonly random: Random = seededRandom(0);
  private readonly board: Board;
  private readonly skill: Skill;
  /** By seat. */
  private readonly builders: Builder[];

  constructor(
    private readonly war: War,
    private readonly seat: Seat,
    private readonly seed: number,
  ) {
    this.board = seat.board;
    this.skill = elementAt(war.skills, seat.index);
    this.builders = seat.board.state.seats.map((each) => new Builder(each, this.random, this.skill.whim));
  }

  decide(): DefenceCommand[] {
    const { state, lives } = this.board;
    const { index } = this.seat;
    if (lives === 0 || (state.tick + index) % this.skill.thinkTicks !== 0) return [];
    Object.assign(this.random, seededRandom(this.seed + index, state.tick));
    return (
      this.defend(this.present(), HOLDING) ?? this.defend(this.expected(), 1) ?? [...this.makeRoom(), ...this.attack()]
    );
  }

  /** Undefined when the defence holds already, or nothing would help. An empty list saves the money. */
  private defend(threats: Threat[], wanted: number): DefenceCommand[] | undefined {
    const { seat } = this;
    const { state } = this.board;
    const builder = elementAt(this.builders, seat.index);
    const weakSpots = threats.filter((threat) => builder.strength([threat]) < wanted);
    if (weakSpots.length === 0) return undefined;
    const purchases = builder
      .purchases(normalised(weakSpots), Math.max(...state.seats.map(({ income }) => income)) * OVERHEAD)
      .filter(({ cost }) => cost <= seat.money + seat.income);
    const [best] = purchases;
    const affordable = purchases.find(({ cost }) => cost <= seat.money);
    return best && (affordable && affordable.merit >= best.merit * GOOD_ENOUGH ? [affordable.command] : []);
  }

  /** All that is on its board or on the way there, taken as one crowd. */
  private present(): Threat[] {
    const { creeps, streams } = this.board;
    const walking = creeps
      .all()
      .filter(({ progress, crowd }) => progress < crowd.route.end / 2 + STEP)
      .map(({ kind, health }) => ({ kind, health }));
    const all = [
      ...walking,
      ...streams.flatMap(({ batches, origin }) =>
        batches.map(({ type, health }) => ({ kind: type, health: origin?.health ?? health })),
      ),
    ];
    if (all.length === 0) return [];
    const toughest = all.reduce((a, b) => (b.health > a.health ? b : a));
    const count = Math.ceil(all.reduce((sum, { health }) => sum + health, 0) / toughest.health);
    return [{ ...this.waveOf(toughest.kind, count), health: toughest.health }];
  }

  /** What its attackers could afford to send. */
  private expected(): Threat[] {
    const { rules } = this.board;
    const budget = opponentsOf(this.board)
      .flatMap(({ seats }) => seats)
      .reduce((sum, { board, income }) => {
        const targets = possibleTargets(this.war, board);
        const share = targets.includes(this.board) ? (this.war.sending === 'random' ? 1 / targets.length : 1) : 0;
        return sum + income * share * this.skill.foresight;
      }, 0);
    return EXPECTED_COUNTS.flatMap((count) => {
      const kind = Math.max(
        0,
        rules.creeps.findLastIndex(({ price }) => price > 0 && price * count <= budget),
      );
      const affordable = Math.floor(budget / elementAt(rules.creeps, kind).price);
      return affordable > 0 ? [this.waveOf(kind, affordable)] : [];
    });
  }

  private waveOf(kind: number, count: number): Threat {
    const creep = creepKindOf(this.board, { kind });
    const { health, speed } = creep;
    return {
      count,
      health: healthOfSent(this.war, this.board.state.wave, health),
      speed,
      kind: creep,
      spacing: Math.max(0.01, (speed * this.war.gap) / SECOND),
      weight: 1,
    };
  }

  private makeRoom(): DefenceCommand[] {
    const { index, income } = this.seat;
    const towers = this.board.towers.filter(({ owner }) => owner === index);
    const outgrown = towers.find(({ paid, busy, stats }) => !busy && paid < income * OUTGROWN && !slows(stats));
    return this.skill.replaces && outgrown ? [{ type: 'sell', tower: outgrown.id }] : [];
  }

  private attack(): DefenceCommand[] {
    const { seat } = this;
    const { state, rules } = this.board;
    const { cunning, patience } = this.skill;
    const spare = seat.money;
    if (state.wave === 0 || isSendPending(seat)) return [];

    const now = cunning ? this.bestStrike(spare) : undefined;
    if (now) return [{ type: 'send', kind: now.kind, wave: true }];
    // Money that is held earns no income, so it is held only for a wave that would get through.
    if (patience > 0 && spare < seat.income * patience && this.bestStrike(seat.income * (1 + patience))) return [];

    const affordable = rules.creeps
      .map((creep, kind) => ({ ...creep, kind }))
      .filter(({ price }) => price > 0 && price <= spare);
    const fitting = affordable.filter(({ price }) => price * this.war.waveSize * MOST_WAVES_AT_ONCE >= spare);
    const merit = ({ price, income }: (typeof affordable)[number]): number =>
      income / price + (cunning ? 0 : nextFraction(this.random));
    const [choice] = (fitting.length > 0 ? fitting : affordable.slice(-1))
      .map((creep) => ({ ...creep, merit: merit(creep) }))
      .sort((a, b) => b.merit - a.merit);
    return choice ? [{ type: 'send', kind: choice.kind, wave: true }] : [];
  }

  /** The wave within a budget that would take the most lives, if any would get through. */
  private bestStrike(budget: number): { kind: number; leaks: number } | undefined {
    const { rules } = this.board;
    const targets = possibleTargets(this.war, this.board).map(({ seats }) =>
      elementAt(this.builders, elementAt(seats, 0).index),
    );
    const strikes = rules.creeps.flatMap(({ price }, kind) => {
      const count = Math.min(this.war.waveSize, Math.floor(budget / price));
      if (price === 0 || count === 0 || price * this.war.waveSize * MOST_WAVES_AT_ONCE < budget) return [];
      const strengths = targets.map((target) => target.strength([this.waveOf(kind, count)]));
      const leaks = strengths.reduce((sum, strength) => sum + (strength < BREAKING ? count * (1 - strength) : 0), 0);
      return leaks > 0 ? [{ kind, leaks }] : [];
    });
    return strikes.sort((a, b) => b.leaks - a.leaks)[0];
  }
}
