import type { DefenceCommand } from '../core/games/defence/commands.ts';
import { warPlayer } from '../core/games/defence/player/war-player.ts';
import { offersIn } from '../core/games/defence/player/war/offers.ts';
import { Scout } from '../core/games/defence/player/war/scout.ts';
import type { DefenceConfig } from '../core/games/defence/rules/config.ts';
import type { Skill, War } from '../core/games/defence/rules/rules.ts';
import type { Seat } from '../core/games/defence/seat.ts';
import type { Player } from '../core/play/game.ts';
import { seededRandom } from '../core/play/random.ts';

/** A way to play Tower Wars. */
export interface Style {
  skill: Skill;
  player: (war: War, seat: Seat, seed: number, phase: number) => Player<DefenceCommand>;
}

type Sends = (seat: Seat, seed: number) => DefenceCommand[];

/** The computer's levels, and scripts for people who cannot be bothered. The seed varies the scripts. */
export function stylesFor({ wars: { EASY, NORMAL, HARD } }: DefenceConfig): Record<string, Style> {
  // A computer that saved up would hold the script's sends back too.
  const builder = { ...NORMAL, patience: 0 };
  return {
    easy: { skill: EASY, player: warPlayer },
    normal: { skill: NORMAL, player: warPlayer },
    hard: { skill: HARD, player: warPlayer },
    'never-sends': { skill: { ...HARD, foresight: 10 }, player: buildingAnd(() => []) },
    'only-sends': { skill: NORMAL, player: (_war, seat, seed) => () => sendFirst(seat, seed) },
    cheapest: { skill: builder, player: buildingAnd((seat) => wave(seat, Infinity)) },
    'sends-first': { skill: builder, player: buildingAnd(sendFirst) },
    saver: { skill: builder, player: buildingAnd(saveUp) },
    newcomer: { skill: EASY, player: newcomer },
  };
}

/** A wave of the dearest creep of which the seat can pay for `count`, or else of the cheapest. */
function wave(seat: Seat, count: number): DefenceCommand[] {
  const offers = offersIn(seat.board.rules);
  const offer = offers.findLast(({ creep }) => creep.price * count <= seat.money) ?? offers[0];
  return offer ? [{ type: 'send', kind: offer.kind, wave: true }] : [];
}

function onIncome(seat: Seat, count: number): DefenceCommand[] {
  return seat.board.state.tick === seat.board.state.waveStart ? wave(seat, count) : [];
}

/** Sends all that it has the moment that it is paid, as about 1, 4 or 12 creeps. */
function sendFirst(seat: Seat, seed: number): DefenceCommand[] {
  return onIncome(seat, [1, 4, 12][seed % 3] ?? 1);
}

/** Raises its income for 0 to 20 rounds, saves for 6 or 12, sends it all in one wave, and starts again. */
function saveUp(seat: Seat, seed: number): DefenceCommand[] {
  const [growing, saving] = [10 * (seed % 3), seed % 5 < 2 ? 6 : 12];
  const round = (seat.board.state.wave - 1) % (growing + saving);
  return round < growing ? onIncome(seat, 12) : round === growing + saving - 1 ? wave(seat, 10) : [];
}

/** Builds as the computer does, and sends by a script. */
function buildingAnd(sends: Sends): Style['player'] {
  return (war, seat, seed, phase) => {
    const computer = warPlayer(war, seat, seed, phase);
    // The computer sends only when its towers need nothing, so the script waits for that.
    let isBuilding = false;
    return () => {
      const commands = [...computer()];
      if (commands.length > 0) isBuilding = commands.some(({ type }) => type === 'build' || type === 'upgrade');
      return [...commands.filter(({ type }) => type !== 'send'), ...(isBuilding ? [] : sends(seat, seed))];
    };
  };
}

/**
 * Acts every four seconds. It buys towers with poor judgement in every third round and after a leak,
 * and otherwise sends the dearest creep that it can.
 */
function newcomer(war: War, seat: Seat, seed: number): Player<DefenceCommand> {
  const { state } = seat.board;
  const scout = new Scout(war, seat, seededRandom(seed), 0.9);
  return () => {
    if (state.tick % 80 !== 0) return [];
    const hasLeaked = seat.tally.waves.slice(-2).some(({ leaks }) => leaks > 0);
    if (state.wave % 3 !== 0 && state.wave > 1 && !hasLeaked) return wave(seat, 1);
    const threats = scout.against(0, 5, seat.income).map(({ threat }) => threat);
    const purchase = scout.builder.purchases(threats, seat.money / 4).find(({ cost }) => cost <= seat.money);
    return purchase ? [purchase.command] : [];
  };
}
