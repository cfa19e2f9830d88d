import { elementAt } from '../../../element-at.ts';
import type { Player } from '../../../play/game.ts';
import { seededRandom } from '../../../play/random.ts';
import type { DefenceCommand } from '../commands.ts';
import type { War } from '../rules/rules.ts';
import type { Seat } from '../seat.ts';
import { spellsToCast } from './spell-caster.ts';
import { attack } from './war/attack.ts';
import { defend } from './war/defend.ts';
import { offersIn } from './war/offers.ts';
import type { Outlook } from './war/outlook.ts';
import { Scout } from './war/scout.ts';
import { invest, makeRoom } from './war/upkeep.ts';

/** With less than this share of its income in hand, it waits to be paid. */
const SMALL_CHANGE = 0.1;

/**
 * A computer player of Tower Wars. It keeps no memory and draws its chances from the tick, so a loaded game goes on
 * exactly as the saved one would have. Of the others it sees what a person does: towers, creeps, lives and income.
 * The seats think on different ticks, in the order of their `phase`. That rotates each round, since the first has an edge.
 */
export function warPlayer(war: War, seat: Seat, seed: number, phase = seat.index): Player<DefenceCommand> {
  const { board, index } = seat;
  const { state, rules } = board;
  const skill = elementAt(war.skills, index);
  const random = seededRandom(0);
  const scouts = state.seats.map((each) => new Scout(war, each, random, skill.whim));
  const scout = elementAt(scouts, index);
  const outlook: Outlook = { war, seat, skill, random, offers: offersIn(rules), scout, scouts };

  return () => {
    const turn = (phase + state.wave) % state.seats.length;
    if (board.lives === 0 || (state.tick + turn) % skill.thinkTicks !== 0) return [];
    const casts = spellsToCast(seat);
    if (casts.length > 0 || seat.money < seat.income * SMALL_CHANGE) return casts;
    Object.assign(random, seededRandom(seed + index, state.tick));
    return defend(outlook) ?? invest(outlook) ?? [...makeRoom(outlook), ...attack(outlook)];
  };
}
