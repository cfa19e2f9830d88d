import { listOf } from '../../../core/formats/text.ts';
import type { ThemeSections } from '../../../core/formats/theme/theme.ts';
import { creepKindOf, towerKindOf, type Board } from '../../../core/games/defence/board.ts';
import type { Rules } from '../../../core/games/defence/rules/rules.ts';
import { counted } from '../../ui/format.ts';
import { creepName, towerName } from './hud/wording.ts';

/** Tells of the towers and creeps on a board that other rules no longer have; or null, if all can stay. */
export function describeDepartures(board: Board, rules: Rules, sections: ThemeSections): string | null {
  const goneFrom = <Kind extends { id: string }>(kinds: Kind[], present: Kind[]): Kind[] => {
    const ids = new Set(kinds.map(({ id }) => id));
    return present.filter(({ id }) => !ids.has(id));
  };
  const towers = goneFrom(
    rules.towers,
    board.towers.map((tower) => towerKindOf(board, tower)),
  );
  const creeps = goneFrom(
    rules.creeps,
    board.creeps.all().map((creep) => creepKindOf(board, creep)),
  );
  const counts = [
    towers.length > 0 ? counted(towers.length, 'tower') : [],
    creeps.length > 0 ? counted(creeps.length, 'creep') : [],
  ].flat();
  const names = [
    ...[...new Set(towers)].map((kind) => towerName(kind, sections)),
    ...[...new Set(creeps)].map((kind) => creepName(kind, sections)),
  ];
  if (names.length === 0) return null;
  return `${listOf(counts, 'and')} left the board, because this game no longer has ${listOf(names)}.`;
}
