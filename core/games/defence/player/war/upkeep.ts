import { towerKindOf } from '../../board.ts';
import type { DefenceCommand } from '../../commands.ts';
import type { Tower } from '../../state.ts';
import { slows } from '../../targeting.ts';
import { isSupport } from '../layout.ts';
import { normalised } from '../threat.ts';
import { returnOn } from './offers.ts';
import type { Outlook } from './outlook.ts';

/** A tower only takes up room once it cost less than these shares of the income, and of the dearest tower. */
const OUTGROWN = { income: 0.02, dearest: 0.1 };
/** A send does harm as well, so a tower has to earn this many times as much for a coin. */
const BETTER_RETURN = 1.5;
/** So many that the builder ranks by earnings alone. */
const ENDLESS_PAYDAYS = 1e6;

/** Sells a tower that it has outgrown, unless that helps the others or earns. */
export function makeRoom({ seat: { board, index, income }, skill }: Outlook): DefenceCommand[] {
  if (!skill.replaces || board.rules.canSell === false) return [];
  const dearest = board.towers.reduce((most, { paid }) => Math.max(most, paid), 0);
  const least = Math.min(income * OUTGROWN.income, dearest * OUTGROWN.dearest);
  const isOutgrown = ({ paid, stats }: Tower): boolean =>
    paid < least && !slows(stats) && !isSupport(stats) && stats.income === 0;
  const tower = board.towers.find((each) => each.owner === index && !each.busy && isOutgrown(each));
  return tower ? [{ type: 'sell', tower: tower.id }] : [];
}

/** Builds a tower that earns, where that pays much better than sending. */
export function invest({ seat, offers, scout }: Outlook): DefenceCommand[] | undefined {
  const wanted = BETTER_RETURN * Math.max(0, ...offers.map(returnOn));
  const pays = (kind: number): boolean => {
    const { cost, stats } = towerKindOf(seat.board, { kind });
    return cost <= seat.money && stats.income > cost * wanted;
  };
  const [cheapest] = offers;
  if (!cheapest || !seat.shop.some(pays)) return undefined;
  const threats = normalised(scout.againstWave(cheapest.kind, 1).map(({ threat }) => threat));
  const purchase = scout.builder
    .purchases(threats, 0, ENDLESS_PAYDAYS)
    .find(({ command }) => command.type === 'build' && pays(command.kind));
  return purchase && [purchase.command];
}
