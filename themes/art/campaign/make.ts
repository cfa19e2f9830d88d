/** Writes the campaign's art and its theme.ini: `npx tsx themes/art/campaign/make.ts [PART ...]`. With no part named, it draws them all. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { compress } from '../compress.ts';
import { comment, sectionLines } from '../ini.ts';
import { ROOT, write } from '../write.ts';
import { creeps } from './creeps/sections.ts';
import type { Part } from './part.ts';
import { towers } from './towers/sections.ts';
import { WORLD } from './world/world.ts';

const FOLDER = join(ROOT, 'config', 'mods', 'campaign');
const INTRODUCTION = `The looks of the campaign's towers, spells and creeps.
themes/art/campaign/make.ts writes this file and those that it names, so change a copy of them.`;

const PARTS: Record<string, Part> = {
  towers,

  creeps,

  world: WORLD,
};

function partNamed(name: string): Part {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  return part;
}

const names = process.argv.slice(2);
for (const { path, files } of names.length > 0 ? names.map(partNamed) : Object.values(PARTS)) {
  const drawn = [...(await files())];
  rmSync(join(FOLDER, path), { recursive: true, force: true });
  await write(FOLDER, drawn, compress);
}
const sections = Object.values(PARTS).flatMap((part) => part.sections);
await write(FOLDER, [['theme.ini', `${[...comment(INTRODUCTION), ...sectionLines(sections)].join('\n')}\n`]]);
