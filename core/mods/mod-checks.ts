import type { EntryPlaces } from '../formats/ini-entries.ts';
import type { GameMap } from '../formats/map-file.ts';
import { quote, type ProblemLog } from '../formats/problems.ts';
import { roadsOf } from '../formats/roads.ts';
import { suggestion } from '../formats/suggestion.ts';
import { MODES } from '../games/defence/modes.ts';
import type { GameName } from '../games/defence/rules/choices.ts';
import { withoutWaves, type DefenceConfig } from '../games/defence/rules/config.ts';
import type { Rules } from '../games/defence/rules/rules.ts';
import { withTowers } from '../games/defence/trial.ts';
import { idsOf } from '../games/defence/units/entries.ts';
import type { TowerKind } from '../games/defence/units/kinds.ts';
import { unitsOf } from '../games/defence/units/units.ts';
import { UserError } from '../user-error.ts';
import type { MissionRules } from './mod.ts';

/** The checks of mod.ini that need the mod's other files. */

export interface NamedMap {
  id: string;
  map: GameMap;
}

export interface Check {
  log: ProblemLog;
  places: EntryPlaces;
  config: DefenceConfig;
  /** Each is made once, since that is slow for a mod of many units. */
  games: Map<GameName, { rules: Rules; towers: TowerKind[] }>;
}

type UnitLists = Pick<MissionRules, 'towers' | 'spells'> & Partial<Pick<MissionRules, 'locked' | 'build'>>;

export function checkUnitIds({ log, places, config }: Check, sections: string[], lists: UnitLists): void {
  const named = [
    ['towers', 'TOWER', lists.towers],
    ['spells', 'SPELL', lists.spells],
    ['locked', 'UPGRADE', lists.locked === 'all' ? null : lists.locked],
    ['build', 'TOWER', lists.build?.map(({ id }) => id)],
  ] as const;
  for (const [key, kind, ids] of named) {
    const known = idsOf(config.units, kind);
    for (const id of new Set(ids?.filter((each) => !known.includes(each))))
      log.error(places.of(sections, [key]), `units.ini has no ${quote(`[${kind} ${id}]`)}. ${suggestion(id, known)}`);
  }
}

export function checkRules(check: Check, sections: string[], rules: MissionRules, { map }: NamedMap): void {
  const { log, places } = check;
  const at = (...keys: string[]): ReturnType<EntryPlaces['of']> => places.of(sections, keys);
  if (rules.towers?.length === 0 && rules.build.length === 0)
    log.error(at('towers'), 'With no towers on sale, it needs some in build.');
  // A challenge that keeps its mission's map and waves would only repeat the mission's warnings.
  const own = places.of(sections.slice(0, 1), ['waves', 'map']);
  if (rules.game === 'wars' && rules.waves && typeof own !== 'number')
    log.warn(at('waves'), 'This is not used, since in wars the players send the creeps.');

  const roads = roadsOf(map).map(({ name }) => name);
  const named = new Set(rules.waves?.waves.flatMap(({ batches }) => batches.flatMap(({ road }) => road ?? [])));
  for (const road of typeof own === 'number' ? [] : [...named].filter((name) => !roads.includes(name)))
    log.warn(
      own,
      `The waves name the road ${quote(road)}, which the map lacks, so those creeps take turns. ${suggestion(road, roads)}`,
    );

  try {
    if (rules.build.length > 0) tryBuilding(check, rules, map);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.error(at('build'), error.message);
  }
}

function tryBuilding({ config, games }: Check, { game, build }: MissionRules, map: GameMap): void {
  const usual = games.get(game) ?? {
    rules: MODES[game].rules(withoutWaves(config)),
    towers: unitsOf(config, game).towers,
  };
  games.set(game, usual);
  withTowers({ rules: usual.rules, map, seed: 0 }, build, usual.towers);
}
