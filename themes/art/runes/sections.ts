/** The theme.ini sections of Runes, each with the files it names, so that the two cannot disagree. */
import type { PNG } from 'pngjs';
import type { Section } from '../ini.ts';
import { master } from '../sound/master.ts';
import { evenStrip, times } from '../strip.ts';
import { frame } from '../vector/paint.ts';
import { burning, weathered } from './overlays.ts';
import { brook, cinder, dusk, glint, moss } from './portraits/apprentices.ts';
import { cairn, fathom, lumen, noctua, vixen } from './portraits/creatures.ts';
import { aurel, brand, marina, oakhart, vesper } from './portraits/masters.ts';
import { RUNE_SOUNDS } from './sounds.ts';
import { ELEMENTS, stone } from './stones.ts';

const SIZE = 152;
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

type Entry = [key: string, file: string, content: PNG | Uint8Array];

export interface SectionWithFiles extends Section {
  files: [string, PNG | Uint8Array][];
}

function section(id: string, heading: string, entries: Entry[]): SectionWithFiles {
  return {
    id,
    heading,
    keys: Object.fromEntries(entries.map(([key, file]) => [key, `runes/${file}`])),
    files: entries.map(([, file, content]) => [`runes/${file}`, content]),
  };
}

export function runeSections(): SectionWithFiles[] {
  const flames = times(BURNING_FRAMES, (step) => frame(burning(step / BURNING_FRAMES)));
  const board: Entry[] = [
    ...ELEMENTS.map((element): Entry => [`${element}Stone`, `${element}.png`, frame(stone(element))]),
    ['weathered', 'weathered.png', frame(weathered())],
    ['burning', 'burning.png', evenStrip(flames, BURNING_TICKS)],
    ...Object.entries(RUNE_SOUNDS).map(([name, { voices, decibels }]): Entry => [
      `${name}Sound`,
      `${name}.wav`,
      master(voices, decibels),
    ]),
  ];
  const portraits = Object.entries(CAST).map(([name, draw], index): Entry => [
    `portrait${index + 1}`,
    `${name}.png`,
    frame(draw(), SIZE, true),
  ]);
  return [
    section('RUNES', "The stones, overlays and sounds of Runes. This section is Redoubt's own", board),
    section('PORTRAITS', "The characters of Runes. This section is Redoubt's own", portraits),
  ];
}
