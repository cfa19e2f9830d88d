import type { GameMap } from '../formats/map-file.ts';
import { MODES } from '../games/defence/modes.ts';
import type { DefenceConfig } from '../games/defence/rules/config.ts';
import { DEFAULT_LINEUP } from '../games/defence/rules/grid-games.ts';
import type { Rules } from '../games/defence/rules/rules.ts';
import type { DefenceSetup } from '../games/defence/setup.ts';
import { withTowers } from '../games/defence/trial.ts';
import { ownKeys } from '../games/defence/units/entries.ts';
import type { TowerKind } from '../games/defence/units/kinds.ts';
import { unitsOf, withoutGames } from '../games/defence/units/units.ts';
import { withDifficulty, type Difficulty } from './difficulty.ts';
import type { MissionRules, Perk } from './mod.ts';
import { withPerk } from './perks.ts';

export interface MissionRequest {
  config: DefenceConfig;
  map: GameMap;
  /** A mission's, or its challenge's. */
  rules: MissionRules;
  /** Normal, unless given. */
  difficulty?: Difficulty;
  perks?: readonly Perk[];
  seed: number;
}

/** Throws a `UserError` for a starting tower that cannot stand where it is put. */
export function missionSetup(request: MissionRequest): DefenceSetup {
  const { rules: mission, difficulty, map, seed } = request;
  const own = missionConfig(request.config, mission);
  const config = difficulty ? withDifficulty(own, difficulty) : own;
  const lineup = { ...DEFAULT_LINEUP, opponents: mission.opponents, level: difficulty?.level ?? 'normal' };
  const usual = MODES[mission.game].rules(config, lineup);
  const units = unitsOf(config, mission.game);
  const unlocked = (tower: TowerKind): TowerKind => (mission.locked === 'all' ? { ...tower, upgrades: [] } : tower);
  const known = units.towers.map(withoutGames);
  const [silver, gold] = mission.stars;
  const rules: Rules = {
    ...usual,
    towers: (pick(known, mission.towers) ?? usual.towers).map(unlocked),
    spells: pick(units.spells.map(withoutGames), mission.spells) ?? usual.spells,
    canSell: mission.selling,
    medals: { silver, gold },
  };
  const setup = withTowers({ rules, map, seed }, mission.build, known.map(unlocked));
  // In a war every seat plays by the same rules, so a perk would help the opponents as much.
  const helped = (rules.war ? [] : (request.perks ?? [])).reduce(withPerk, setup.rules);
  const exact = Object.fromEntries(mission.exact.map((name) => [name, mission[name]]));
  return { ...setup, rules: { ...helped, ...exact } };
}

function pick<T extends { id: string }>(units: readonly T[], ids: readonly string[] | null): T[] | undefined {
  return ids ? [...new Set(ids)].flatMap((id) => units.filter((unit) => unit.id === id)) : undefined;
}

/** The config as it would be if the mission were written in the files of its game. */
function missionConfig(config: DefenceConfig, { waves, money, lives, locked }: MissionRules): DefenceConfig {
  const start = { ...(money !== null && { money }), ...(lives !== null && { lives }) };
  const withdrawn = (locked === 'all' ? [] : locked).map((id): [string, object] => [
    `UPGRADE ${id}`,
    { ...ownKeys(config.units, 'UPGRADE', id), games: [] },
  ]);
  return {
    ...config,
    ...(waves && { waves, survivorWaves: waves }),
    units: { ...config.units, ...Object.fromEntries(withdrawn) },
    towers: { ...config.towers, ...start },
    survivor: { ...config.survivor, START: { ...config.survivor.START, ...start } },
    wars: { ...config.wars, START: { ...config.wars.START, ...start } },
  };
}
