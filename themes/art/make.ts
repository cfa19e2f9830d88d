/** Writes the built-in themes and the app icon: `npx tsx themes/art/make.ts`. Every run gives the same bytes. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { themeIni } from './ini.ts';
import { pictures } from './pictures.ts';
import { soundFiles } from './sound/master.ts';
import { RICH_SOUNDS } from './sound/rich.ts';
import { vectorArtist } from './vector/artist.ts';

const ROOT = join(import.meta.dirname, '..', '..');

const THEMES = [
  {
    folder: 'default',
    name: 'Redoubt',
    artist: vectorArtist,
    sounds: RICH_SOUNDS,
    introduction: `The default theme. Its frames are 152x152 pixels (56x56 for projectiles), eight times the classic size.
themes/art/make.ts writes this folder, so change a copy of it. Classic Plus is the simpler one to start from.`,
  },
];

function write(folder: string, files: Iterable<[string, PNG | Uint8Array | string]>): void {
  for (const [name, content] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    const isImage = typeof content !== 'string' && 'width' in content;
    // pngjs defaults to run-length deflate, which cannot see that neighbouring frames are alike.
    writeFileSync(path, isImage ? PNG.sync.write(content, { deflateStrategy: 0 }) : content);
  }
}

for (const { folder, name, artist, sounds, introduction } of THEMES) {
  const path = join(ROOT, 'themes', folder);
  const files = [...pictures(artist), ...soundFiles(sounds)];
  rmSync(path, { recursive: true, force: true });
  write(path, [...files, ['theme.ini', themeIni(name, introduction)]]);
}
