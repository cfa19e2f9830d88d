import { looping, section, soundEntries, still } from '../extras.ts';
import type { SectionWithFiles } from '../extras.ts';
import { dragon, hero } from './characters.ts';
import { boulder, fireball, knife, orb, pillar, slash } from './items.ts';
import { HORDE_SOUNDS } from './sounds.ts';

export function hordeSection(): SectionWithFiles {
  return section('HORDE', 'horde', "The hero, weapons and sounds of Horde. This section is Redoubt's own", [
    looping('hero', 4, 3, hero),
    looping('dragon', 4, 3, dragon),
    ...Object.entries({ slash, fireball, pillar, knife, orb, boulder }).map(([key, draw]) => still(key, draw())),
    ...soundEntries(HORDE_SOUNDS),
  ]);
}
