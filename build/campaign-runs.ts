import type { Variant } from '../core/content.ts';
import { towerKindOf } from '../core/games/defence/board.ts';
import { Defence } from '../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../core/games/defence/definition.ts';
import type { DefenceEvent } from '../core/games/defence/events.ts';
import { TICKS_PER_SECOND } from '../core/games/defence/quantities.ts';
import type { Level } from '../core/games/defence/rules/choices.ts';
import type { DefenceSetup } from '../core/games/defence/setup.ts';
import { difficultyOf } from '../core/mods/difficulty.ts';
import { missionSetup } from '../core/mods/mission-setup.ts';
import type { MissionRules, Perk } from '../core/mods/mod.ts';
import { elementAt } from '../core/element-at.ts';
import type { PlayerName } from '../core/play/definition.ts';
import { FIRST_SEAT } from '../core/play/game.ts';
import { simulate } from '../core/play/simulate.ts';

export interface Campaign {
  variants: readonly [Variant, ...Variant[]];
  variant: Variant;
}

/** How one game of a mission came out. */
export interface Run {
  isWon: boolean;
  lives: number;
  score: number;
  spent: number;
  minutes: number;
  /** The longest that nothing was hit, in seconds. */
  lull: number;
  /** For each tower that stood at the end, its id and then those of its upgrades. */
  build: string[][];
}

export function setupFor(
  { variants, variant: { config, maps } }: Campaign,
  rules: MissionRules,
  level: Level,
  seed: number,
  perks: readonly Perk[] = [],
): DefenceSetup {
  const map = maps.find(({ id }) => id === rules.map)?.map;
  if (!map) throw new Error(`There is no map ${rules.map}.`);
  return missionSetup({ config, map, rules, difficulty: difficultyOf(variants, level), perks, seed });
}

export function play(setup: DefenceSetup, player: PlayerName = 'auto'): Run {
  const game = new Defence(setup);
  let [lastHit, lull] = [0, 0];
  const onEvent = ({ type }: DefenceEvent): void => {
    if (type === 'impact') [lastHit, lull] = [game.tick, Math.max(lull, game.tick - lastHit)];
  };
  simulate(DEFENCE_GAME, game, { player, onEvent });
  const { board, tally } = elementAt(game.seats, FIRST_SEAT);
  return {
    isWon: game.outcomeFor(FIRST_SEAT) === 'won',
    lives: board.lives,
    score: game.scoreFor(FIRST_SEAT),
    spent: tally.spent,
    minutes: game.tick / TICKS_PER_SECOND / 60,
    lull: lull / TICKS_PER_SECOND,
    build: board.towers.map((tower) => {
      const { id, upgrades } = towerKindOf(board, tower);
      return [id, ...upgrades.flatMap((line, index) => (tower.levels[index] && line.id) || [])];
    }),
  };
}

/** The win with the highest score; of equals, the cheapest. */
export function bestOf(runs: readonly Run[]): Run | undefined {
  return runs.filter(({ isWon }) => isWon).toSorted((a, b) => b.score - a.score || a.spent - b.spent)[0];
}
