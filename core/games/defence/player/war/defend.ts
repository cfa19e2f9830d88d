import type { DefenceCommand } from '../../commands.ts';
import type { Seat } from '../../seat.ts';
import { normalised } from '../threat.ts';
import { attackersOf, expectedDangers, presentDangers } from './dangers.ts';
import { lastIncome, type Outlook } from './outlook.ts';
import type { Matchup } from './scout.ts';

/** The strength that it is content with against a few creeps, and the margin that it adds against a large wave. */
const HOLDING = 0.85;
const MARGIN = 0.25;
/** A player with a whim of 1 overrates its own towers by this share. */
const OVERRATING = 0.4;
/** With all its lives, it pays this many rounds of income to save one. It pays more as they run out. */
const LIFE_PRICE = 0.23;
/** An escaped creep walks again with its wounds. One that is hardly hurt is counted for this many laps. */
const MOST_LAPS = 3;
/** A place and a moment's attention are worth about this share of the largest income, which steers it from many cheap towers. */
const OVERHEAD = 0.04;
/** It saves for the best defence unless one that it can afford is this share as good. */
const GOOD_ENOUGH = 0.5;

/**
 * What to buy for the defence, where an empty list saves the money for it. Undefined leaves the money for sending.
 * A player who answered every attack would never attack again, so it lets creeps through when that is cheaper.
 */
export function defend(outlook: Outlook): DefenceCommand[] | undefined {
  return (
    answer(outlook, presentDangers(outlook), outlook.seat.board.lives) ??
    answer(outlook, expectedDangers(outlook), Infinity)
  );
}

/** No price is too high when `fatalLoss` lives or more are at stake. */
function answer(outlook: Outlook, dangers: Matchup[], fatalLoss: number): DefenceCommand[] | undefined {
  const { seat, skill, scout } = outlook;
  const optimism = (1 + skill.whim * OVERRATING) * growthUnderWay(seat);
  const weakSpots = dangers.flatMap(({ threat, strength }) => {
    const atStake = threat.count * threat.kind.lives;
    const wanted = (HOLDING + MARGIN * Math.min(1, atStake / seat.board.rules.lives)) / optimism;
    if (strength >= wanted || atStake === 0) return [];
    return { threat, shortfall: wanted - strength, loss: atStake * Math.min(MOST_LAPS, Math.floor(wanted / strength)) };
  });
  if (weakSpots.length === 0) return undefined;

  const overhead = Math.max(...seat.board.state.seats.map(lastIncome)) * OVERHEAD;
  const purchases = scout.builder
    .purchases(normalised(weakSpots.map(({ threat }) => threat)), overhead)
    .filter(({ cost }) => cost <= seat.money + seat.income);
  const [best] = purchases;
  if (!best) return undefined;

  const bill = best.cost * Math.max(1, ...weakSpots.map(({ shortfall }) => shortfall / best.gain));
  const loss = weakSpots.reduce((sum, spot) => sum + spot.loss, 0);
  if (loss < fatalLoss && bill > loss * priceOfLife(outlook)) return undefined;

  const affordable = purchases.find(({ cost }) => cost <= seat.money);
  return affordable && affordable.merit >= best.merit * GOOD_ENOUGH ? [affordable.command] : [];
}

/** About how many times stronger the towers will be once the upgrades that are paid for are done. */
function growthUnderWay({ board: { towers } }: Seat): number {
  const paid = towers.reduce((sum, tower) => sum + tower.paid, 0);
  const underWay = towers.reduce((sum, { busy }) => sum + (busy?.action.kind === 'upgrade' ? busy.action.cost : 0), 0);
  return 1 + underWay / Math.max(1, paid);
}

/** With several attackers, a weakness costs lives more often, so mending it is worth more. */
function priceOfLife(outlook: Outlook): number {
  const { board, income } = outlook.seat;
  const attackers = attackersOf(outlook).reduce((sum, { share }) => sum + share, 0);
  return income * LIFE_PRICE * Math.sqrt((Math.max(1, attackers) * board.rules.lives) / board.lives);
}
