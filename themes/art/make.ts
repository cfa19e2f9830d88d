/** Writes the built-in themes, the menus' pictures and the app icon: `npx tsx themes/art/make.ts`. Every run gives the same bytes. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { battleSection } from './battle.ts';
import { compress, encode } from './compress.ts';
import { emblems } from './horde/emblems.ts';
import { hordeSection } from './horde/section.ts';
import { icons } from './icon.ts';
import { themeIni } from './ini.ts';
import { modTemplatePictures } from './mod-template.ts';
import { pictures } from './pictures.ts';
import { pilotSection } from './pilot/section.ts';
import { pixelArtist } from './pixel/artist.ts';
import { runeSections } from './runes/sections.ts';
import { screenPictures } from './screens/pictures.ts';
import { CHIPTUNE_SOUNDS } from './sound/chiptune.ts';
import { soundFiles } from './sound/master.ts';
import { RICH_SOUNDS } from './sound/rich.ts';
import { terrainSections } from './terrain/sections.ts';
import { vectorArtist } from './vector/artist.ts';
import { ROOT, write } from './write.ts';

const THEMES = [
  {
    folder: 'default',
    name: 'Redoubt',
    artist: vectorArtist,
    toBytes: compress,
    sounds: RICH_SOUNDS,
    extras: [battleSection(), ...runeSections(), hordeSection(), pilotSection(), ...terrainSections()],
    introduction: `The default theme. Its frames are 152x152 pixels (56x56 for projectiles), eight times the classic size.
themes/art/make.ts writes this folder, so change a copy of it. Classic Plus is the simpler one to start from.`,
  },
  {
    folder: 'classicplus',
    name: 'Classic Plus',
    artist: pixelArtist,
    toBytes: encode,
    sounds: CHIPTUNE_SOUNDS,
    extras: [],
    introduction: `Classic Plus, the theme to start your own from. themes/art/make.ts writes this folder, so change a copy of it.

A picture is a PNG that faces right: either one 19x19 image or an animation strip.
A strip is 19x19 frames side by side, with one more row of pixels below them (76x20 for four frames).
In that row, the blue value under each frame's left edge is how many ticks the frame shows. A tick is 50 ms.
Blue 0 marks a stop frame, where the animation waits for the next shot. A strip without one loops.
Turn off your editor's PNG optimisation, which can erase that row.

Paths are relative to this file. Leave an optional key empty to show or play nothing.
Set one of the provides keys to no, and you can leave that part out.
Each key is explained where it first appears.`,
  },
];

for (const { folder, name, artist, toBytes, sounds, extras, introduction } of THEMES) {
  const path = join(ROOT, 'themes', folder);
  const files = [...pictures(artist), ...soundFiles(sounds), ...extras.flatMap((section) => section.files)];
  rmSync(path, { recursive: true, force: true });
  await write(path, [...files, ['theme.ini', themeIni(name, introduction, extras)]], toBytes);
}
await write(join(ROOT, 'build', 'icons'), icons());
await write(join(ROOT, 'renderer', 'games', 'horde', 'art'), emblems());
await write(join(ROOT, 'renderer', 'ui', 'art'), screenPictures(), compress);
await write(join(ROOT, 'templates', 'mod'), modTemplatePictures(), compress);
