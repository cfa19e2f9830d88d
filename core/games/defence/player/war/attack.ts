import { elementAt } from '../../../../element-at.ts';
import { leastBy } from '../../../../play/bodies.ts';
import { nextFraction } from '../../../../play/random.ts';
import type { DefenceCommand } from '../../commands.ts';
import { isSendPending } from '../../war/sending.ts';
import { possibleTargets } from '../../war/targets.ts';
import { offersFor, returnOn, type Offer } from './offers.ts';
import type { Outlook } from './outlook.ts';

/** A wave gets through when the defence's strength against it is below this, and is worth more the further below. */
const BREAKING = 0.9;
/** Money that is held earns no income, so for each round of waiting a wave must do this much more for a coin. */
const COST_OF_WAITING = 0.1;
/** However patient it is, it weighs no more than this many lengths of wait. */
const MOST_WAITS = 4;

interface Strike {
  offer: Offer;
  /** Rises with the lives that it would take, for each coin of the budget. */
  harm: number;
}

/** Sends a wave that would get through, or saves for a better one, or else sends whatever adds the most income. */
export function attack(outlook: Outlook): DefenceCommand[] {
  const { war, seat, skill, offers, random } = outlook;
  if (seat.board.state.wave === 0 || isSendPending(seat)) return [];
  const choices = offersFor(seat.money, offers, war);
  if (choices.length === 0) return [];

  const strike = bestStrike(outlook, seat.money);
  if (isWorthWaiting(outlook, strike?.harm ?? 0)) return [];
  const offer = skill.cunning
    ? (strike?.offer ?? leastBy(choices, (each) => -returnOn(each)))
    : choices[Math.floor(nextFraction(random) * choices.length)];
  return offer ? [{ type: 'send', kind: offer.kind, wave: true }] : [];
}

function isWorthWaiting(outlook: Outlook, harmNow: number): boolean {
  const { money, income } = outlook.seat;
  if (income === 0) return false;
  const roundsHeld = Math.max(0, Math.round(money / income) - 1);
  const longest = outlook.skill.patience - roundsHeld;
  for (let rounds = longest; rounds > 0; rounds -= Math.ceil(longest / MOST_WAITS)) {
    const harm = bestStrike(outlook, money + income * rounds)?.harm ?? 0;
    if (harm > harmNow * (1 + COST_OF_WAITING * rounds)) return true;
  }
  return false;
}

/** The wave within a budget that would do the most harm, if any would get through. */
function bestStrike({ war, seat, offers, scouts }: Outlook, budget: number): Strike | undefined {
  const targets = possibleTargets(war, seat.board).map(({ seats }) => elementAt(scouts, elementAt(seats, 0).index));
  const strikes = offersFor(budget, offers, war).flatMap((offer) => {
    const count = Math.min(war.waveSize, Math.floor(budget / offer.creep.price));
    const harm = targets
      .flatMap((target) => target.againstWave(offer.kind, count))
      .reduce(
        (sum, { threat, strength }) => sum + threat.count * threat.kind.lives * Math.max(0, BREAKING - strength),
        0,
      );
    return harm > 0 ? { offer, harm: harm / budget } : [];
  });
  return leastBy(strikes, ({ harm }) => -harm);
}
