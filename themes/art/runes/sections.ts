/** The theme.ini sections of Runes, each with the files it names, so that the two cannot disagree. */
import { fullColourPicture, picture } from '../cel/entries.ts';
import { figure, inked, scene } from '../cel/paint.ts';
import { section, soundEntries } from '../extras.ts';
import type { Entry, SectionWithFiles } from '../extras.ts';
import { evenStrip, times } from '../strip.ts';
import { frame } from '../vector/paint.ts';
import { scaled } from '../vector/shapes.ts';
import { cavern, glade, hive } from './backdrops.ts';
import { ENEMIES } from './enemies/cast.ts';
import { burning, weathered } from './overlays.ts';
import { brook, cinder, dusk, glint, moss } from './portraits/apprentices.ts';
import { cairn, fathom, lumen, noctua, vixen } from './portraits/creatures.ts';
import { aurel, brand, marina, oakhart, vesper } from './portraits/masters.ts';
import { RUNE_SOUNDS } from './sounds.ts';
import { ELEMENTS, stone } from './stones.ts';

const SIZE = 152;
const [ENEMY_SIZE, QUEEN_SIZE, BACKDROP_SIZE] = [384, 500, 900];
/** The lobby shows portraits large. */
const PORTRAIT_SCALE = 2;
const BURNING_FRAMES = 4;
const BURNING_TICKS = 3;

/** In the order of their keys, portrait1 to portrait15. */
const CAST = {
  brook,
  cinder,
  moss,
  glint,
  dusk,
  vesper,
  marina,
  oakhart,
  brand,
  aurel,
  noctua,
  lumen,
  fathom,
  vixen,
  cairn,
};

export function runeSections(): SectionWithFiles[] {
  const flames = times(BURNING_FRAMES, (step) => frame(burning(step / BURNING_FRAMES)));
  const board: Entry[] = [
    ...ELEMENTS.map((element): Entry => [`${element}Stone`, `${element}.png`, frame(stone(element))]),
    ['weathered', 'weathered.png', frame(weathered())],
    ['burning', 'burning.png', evenStrip(flames, BURNING_TICKS)],
    ...ENEMIES.map((draw, index) =>
      picture(`enemy${index + 1}`, figure(inked(draw()), draw === ENEMIES.at(-1) ? QUEEN_SIZE : ENEMY_SIZE)),
    ),
    fullColourPicture('oddBackdrop', scene(glade(), BACKDROP_SIZE)),
    picture('evenBackdrop', scene(cavern(), BACKDROP_SIZE)),
    picture('lastBackdrop', scene(hive(), BACKDROP_SIZE)),
    ...soundEntries(RUNE_SOUNDS),
  ];
  const portraits = Object.entries(CAST).map(([name, draw], index): Entry => [
    `portrait${index + 1}`,
    `${name}.png`,
    frame(scaled(PORTRAIT_SCALE, draw()), PORTRAIT_SCALE * SIZE, true),
  ]);
  return [
    section(
      'RUNES',
      'runes',
      "The stones, enemies, backdrops and sounds of Runes. This section is Redoubt's own",
      board,
    ),
    section('PORTRAITS', 'runes', "The characters of Runes. This section is Redoubt's own", portraits),
  ];
}
