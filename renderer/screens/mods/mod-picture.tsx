import type { JSX } from 'preact';
import { ASSET_ROUTE } from '../../../core/api.ts';
import type { ModContents } from '../../../core/mods/contents.ts';
import { BoardFrame } from '../../games/defence/board-frame.tsx';
import { badgeOf } from '../../games/index.ts';
import modsBadge from '../../ui/art/badge-mods.svg';
import { Badge } from '../../ui/badge.tsx';

/** Its own picture, or else its first map, or else the badge of the game that it changes. */
export function ModPicture({ contents: { picture, maps, games } }: { contents: ModContents }): JSX.Element {
  const [[map], [game]] = [maps, games];
  return (
    <div class="mod-picture">
      {picture ? (
        <img src={ASSET_ROUTE + picture} alt="" draggable={false} />
      ) : map ? (
        <BoardFrame map={map.map} background={map.background} />
      ) : (
        <Badge picture={(game && badgeOf(game)) ?? modsBadge} />
      )}
    </div>
  );
}
