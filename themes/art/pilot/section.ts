import { fullColourPicture, picture } from '../cel/entries.ts';
import { figure, posed, scene } from '../cel/paint.ts';
import { looping, section, soundEntries, still } from '../extras.ts';
import type { Entry, SectionWithFiles } from '../extras.ts';
import { CREEPS } from '../roster.ts';
import { evenStrip } from '../strip.ts';
import { ALIENS } from './aliens.ts';
import { hangar, planet, space } from './backdrops.ts';
import { DRIVES, HULLS, ship, WEAPONS } from './ship.ts';
import { PILOT_SOUNDS } from './sounds.ts';
import { alienBolt, bolt, explosion } from './sprites.ts';

/** In pixels. The ship is large for the hangar's sake. */
const SIZES = { ship: 480, alien: 152, toughAlien: 224, queen: 448, planet: 500, backdrop: 900 };
const BEAT_TICKS = 4;

function shipPart(key: string, noseUp: string): Entry {
  return picture(key, figure(posed(0, 0, 90, 1, noseUp), SIZES.ship));
}

function alien(draw: (beat: number) => string, index: number): Entry {
  const size =
    index === ALIENS.length - 1 ? SIZES.queen : CREEPS[index]?.hue === 'red' ? SIZES.toughAlien : SIZES.alien;
  const frames = [1, -1].map((beat) => figure(posed(0, 0, -90, 1, draw(beat)), size));
  return picture(`alien${index + 1}`, evenStrip(frames, BEAT_TICKS));
}

export function pilotSection(): SectionWithFiles {
  const modules = Object.entries({ Drive: DRIVES, Hull: HULLS, Weapon: WEAPONS }).flatMap(([slot, kinds]) =>
    Object.entries(kinds).map(([kind, draw]) => shipPart(`${kind}${slot}`, draw())),
  );
  return section('PILOT', 'pilot', "The ships, backdrops and sounds of Pilot. This section is Redoubt's own", [
    shipPart('ship', ship()),
    ...modules,
    still('bolt', bolt()),
    still('alienBolt', alienBolt()),
    looping('explosion', 6, 2, explosion),
    ...ALIENS.map(alien),
    fullColourPicture('space', scene(space(), SIZES.backdrop)),
    picture('planet', figure(planet(), SIZES.planet)),
    picture('hangar', scene(hangar(), SIZES.backdrop)),
    ...soundEntries(PILOT_SOUNDS),
  ]);
}
