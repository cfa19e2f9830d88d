import { looping, section, soundEntries, still } from '../extras.ts';
import type { SectionWithFiles } from '../extras.ts';
import { PILOT_SOUNDS } from './sounds.ts';
import { alienBolt, bolt, explosion, ship } from './sprites.ts';

export function pilotSection(): SectionWithFiles {
  return section('PILOT', 'pilot', "The ship, shots and sounds of Pilot. This section is Redoubt's own", [
    looping('ship', 2, 2, ship),
    still('bolt', bolt()),
    still('alienBolt', alienBolt()),
    looping('explosion', 6, 2, explosion),
    ...soundEntries(PILOT_SOUNDS),
  ]);
}
