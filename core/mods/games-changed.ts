import type { Variant } from '../content.ts';
import { keysOf } from '../formats/text.ts';
import { GAMES } from '../games/index.ts';
import { memoize } from '../memoize.ts';
import { hashOf } from '../play/hash.ts';
import { changedMaps } from './changed-maps.ts';

type Content = Pick<Variant, 'config' | 'maps'>;

const hashOnce = memoize<object, string>(hashOf);

/** The modes that play differently with a mod than without, which are those that it is offered for. */
export function gamesChanged(plain: Content, modded: Content): string[] {
  const differs = (a: object, b: object): boolean => a !== b && hashOnce(a) !== hashOnce(b);
  const files = keysOf(plain.config).filter((name) => differs(plain.config[name], modded.config[name]));
  const hasOwnMaps = changedMaps(plain.maps, modded.maps).length > 0;
  const change = { from: plain.config, to: modded.config, files, hasOwnMaps };
  return GAMES.flatMap((game) =>
    keysOf(game.modes).filter((mode) => game.isChanged?.(mode, change) ?? files.some((name) => name in game.files)),
  );
}
