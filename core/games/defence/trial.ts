import { entryId } from '../../formats/ini-entries.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { Point } from '../../formats/map-file.ts';
import { quote } from '../../formats/problems.ts';
import { suggestion } from '../../formats/suggestion.ts';
import { decimal, type ValueType } from '../../formats/values.ts';
import { FIRST_SEAT } from '../../play/game.ts';
import { UserError } from '../../user-error.ts';
import { groundRefusal, isCrowded, snap } from './placement.ts';
import { cellCentre, routesOf } from './route.ts';
import type { GameName } from './rules/choices.ts';
import type { DefenceConfig } from './rules/config.ts';
import type { DefenceSetup } from './setup.ts';
import type { TowerKind } from './units/kinds.ts';
import { unitsOf, withoutGames } from './units/units.ts';

/** Setups for trying a layout or a single tower: `--build` and `--only`. */

export interface Placement extends Point {
  id: string;
}

const coordinate = decimal(0, LIMITS.mapSide);

/** A list of one, which the option's repeats add to. */
export const placements: ValueType<Placement[]> = {
  accepts: "ID@X,Y: a tower's id and its cell, counted from 0 as in a map",
  parse(text) {
    const [, name = '', column = '', row = ''] = /^([^@]+)@([^,]+),([^,]+)$/.exec(text) ?? [];
    const [id, x, y] = [entryId.parse(name.trim()), coordinate.parse(column.trim()), coordinate.parse(row.trim())];
    return id === undefined || x === undefined || y === undefined ? undefined : [{ id, x, y }];
  },
};

const BAD_GROUND: Record<string, string> = {
  outsideField: 'outside the field',
  nearRoad: 'too close to the road',
  blockedGround: 'on blocked ground',
};

function towerNamed(towers: readonly TowerKind[], id: string): TowerKind {
  const found = towers.find((tower) => tower.id === id);
  if (found) return found;
  throw new UserError(
    `There is no tower ${quote(id)} here. ${suggestion(
      id,
      towers.map((tower) => tower.id),
    )}`.trim(),
  );
}

export interface Trial {
  only?: string[] | undefined;
  build?: Placement[] | undefined;
}

export function withTrial(
  plain: DefenceSetup,
  { only, build }: Trial,
  config: DefenceConfig,
  game: GameName,
): DefenceSetup {
  const setup = only ? withOnly(plain, only) : plain;
  return build ? withTowers(setup, build, unitsOf(config, game).towers.map(withoutGames)) : setup;
}

/** The first seat can buy only these. */
export function withOnly(setup: DefenceSetup, ids: readonly string[]): DefenceSetup {
  const { rules } = setup;
  const shop = ids.map((id) => rules.towers.indexOf(towerNamed(rules.towers, id)));
  const seats = rules.seats.map((seat, index) => (index === FIRST_SEAT ? { ...seat, shop } : seat));
  return { ...setup, rules: { ...rules, seats } };
}

/** The first seat starts with these towers. They may be any of `known`, whether or not this game sells them. */
export function withTowers(
  setup: DefenceSetup,
  placements: readonly Placement[],
  known: readonly TowerKind[],
): DefenceSetup {
  const { rules, map } = setup;
  const ground = { rules, map, routes: routesOf(map) };
  const [towers, startingTowers] = [[...rules.towers], [...rules.startingTowers]];
  for (const { id, ...cell } of placements) {
    if (!towers.some((tower) => tower.id === id)) towers.push(towerNamed(known, id));
    const at = snap(ground, cellCentre(cell));
    const fault =
      BAD_GROUND[groundRefusal(ground, at)?.code ?? ''] ??
      (isCrowded(startingTowers, at) && 'too close to another tower');
    if (fault) throw new UserError(`${id}@${cell.x},${cell.y} is ${fault}.`);
    startingTowers.push({ kind: towers.findIndex((tower) => tower.id === id), ...at });
  }
  const seats = rules.seats.map((seat) => ({ ...seat, shop: seat.shop ?? [...rules.towers.keys()] }));
  return { ...setup, rules: { ...rules, towers, startingTowers, seats } };
}
