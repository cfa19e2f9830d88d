import type { Variant } from '../core/content.ts';
import { Defence } from '../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../core/games/defence/definition.ts';
import { classicRules } from '../core/games/defence/rules/classic.ts';
import { withOnly } from '../core/games/defence/trial.ts';
import { FIRST_SEAT } from '../core/play/game.ts';
import { simulate } from '../core/play/simulate.ts';

/** The shop that has every tower. Any other is towers' ids joined by "+". */
export const ALL = 'all';

/** How the computer player did with one shop on each map. */
export interface Row {
  shop: string;
  seed: number;
  games: { isWon: boolean; wave: number; lives: number }[];
}

export function playRow({ config, maps }: Pick<Variant, 'config' | 'maps'>, shop: string, seed: number): Row {
  const rules = classicRules(config);
  const games = maps.map(({ map }) => {
    const setup = { rules, map, seed };
    const game = simulate(DEFENCE_GAME, new Defence(shop === ALL ? setup : withOnly(setup, shop.split('+'))));
    return { isWon: game.outcomeFor(FIRST_SEAT) === 'won', wave: game.state.wave, lives: game.boards[0]?.lives ?? 0 };
  });
  return { shop, seed, games };
}

const SHOP_WIDTH = 14;
const CELL_WIDTH = 10;

function line(first: string, cells: readonly string[]): string {
  return first.padEnd(SHOP_WIDTH) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join('');
}

export function formatHeading(maps: readonly { id: string }[]): string {
  return line('towers, seed', [...maps.map(({ id }) => id), 'wins']);
}

/** A win shows the lives left, and a loss its wave. */
export function formatRow({ shop, seed, games }: Row): string {
  const cells = games.map(({ isWon, lives, wave }) => (isWon ? `won ${lives}` : `wave ${wave}`));
  return line(`${shop}, ${seed}`, [...cells, `${games.filter(({ isWon }) => isWon).length} of ${games.length}`]);
}
