import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../core/formats/limits.ts';
import { BUILT_IN_TERRAINS } from '../../core/formats/terrains.ts';
import { mixThemes, namesOf } from '../../core/formats/theme/theme.ts';
import { makeFolder, writeFiles } from '../../tests/support/files.ts';
import { still, zip } from '../../tests/support/media.ts';
import { check } from '../cli/check.ts';
import { loadCatalogue } from './catalogue.ts';
import { readTheme } from './read-theme.ts';
import { ThemeLoader } from './theme-loader.ts';

const loader = new ThemeLoader({ default: 'themes/default', classicplus: 'themes/classicplus' }, readTheme);
const OWN = { frameSize: 19 };

let standard;
beforeAll(async () => void (standard = (await loader.defaultTheme()).value));

async function load(ini: string) {
  const bytes = zip({ 'theme.ini': ini, 'own.png': still() });
  const { value, problems } = await loader.load({ location: 'test.zip', bytes });
  const messages = problems.map(({ message }) => message).filter((message) => !message.startsWith('Missing, and'));
  return { theme: value, sections: value.sections, messages };
}

function folderWith(files) {
  const folder = makeFolder();
  onTestFinished(() => folder.remove());
  writeFiles(folder.path, files);
  return folder.path;
}

test("a theme without terrains has the default's, with no warning", async () => {
  const { value, problems } = await loader.load({ location: loader.builtIn.classicplus });
  expect(problems).toEqual([]);
  for (const name of BUILT_IN_TERRAINS)
    expect(value.sections[`TERRAIN ${name}`]).toEqual(standard.sections[`TERRAIN ${name}`]);
});

test('a theme replaces a terrain key by key, and an empty key shows nothing', async () => {
  const { sections, messages } = await load('[terrain  Snow]\nground=own.png\nedgeColor=f00\nmotes=');
  expect(messages).toEqual([]);
  expect(sections['TERRAIN snow']).toEqual({
    ...standard.sections['TERRAIN snow'],
    ground: expect.objectContaining(OWN),
    edgeColor: 'ff0000ff',
    motes: null,
  });
});

test('a new terrain takes what it leaves out from the one it extends, or else from meadow', async () => {
  const { sections, messages } = await load('[TERRAIN tundra]\nfort=own.png\nextends=Snow\n[TERRAIN park]');
  expect(messages).toEqual([]);
  expect(namesOf(sections, 'TERRAIN')).toEqual([...BUILT_IN_TERRAINS, 'tundra', 'park']);
  expect(sections['TERRAIN tundra']).toMatchObject({ fort: OWN, road: standard.sections['TERRAIN snow'].road });
  expect(sections['TERRAIN park']).toEqual(standard.sections['TERRAIN meadow']);
});

test('a new terrain is there only while its theme is chosen for the towers', async () => {
  const { theme } = await load('[TERRAIN tundra]\nfort=own.png');
  const all = { towers: standard, towerSounds: standard, creeps: standard, creepSounds: standard };
  expect(mixThemes({ ...all, towers: theme })['TERRAIN tundra'].fort).toMatchObject(OWN);
  expect(mixThemes({ ...all, creeps: theme })).not.toHaveProperty(['TERRAIN tundra']);
});

test.each([
  ['extends=sno', /extends.*snow/],
  ['ground=gone.png', /"gone.png", the ground of \[TERRAIN park\], is not in the theme/],
  ['ground=', /needs ground/],
  ['grund=own.png', /Did you mean ground/],
  ['[TERRAIN]', /Unknown section "TERRAIN"/],
])('%s gets a warning, and the terrain stays whole', async (line, message) => {
  const { sections, messages } = await load(`[TERRAIN park]\nedgeColor=f00\n${line}`);
  expect(messages).toEqual([expect.stringMatching(message)]);
  expect(sections['TERRAIN park'].ground).toEqual(standard.sections['TERRAIN meadow'].ground);
});

test('sections past the limit are left out', async () => {
  const ini = Array.from({ length: LIMITS.addedSections + 1 }, (_, index) => `[TERRAIN t${index}]\nedgeColor=f00`);
  const { sections, messages } = await load(ini.join('\n'));
  expect(namesOf(sections, 'TERRAIN')).toHaveLength(BUILT_IN_TERRAINS.length + LIMITS.addedSections);
  expect(messages).toEqual([expect.stringContaining(`[TERRAIN t${LIMITS.addedSections}]`)]);
});

test('check warns of an unknown terrain, and the game does not', async () => {
  const folder = folderWith({ 'maps/m.map': 'TERRAIN:tundra\n0,0\n1,0' });
  expect(loadCatalogue('config', folder).problems).toEqual([]);
  for (const path of [folder, join(folder, 'maps/m.map')])
    expect((await check(path, 'config', loader)).problems).toMatchObject([{ severity: 'warning', line: 1 }]);
});

test.each([
  ['', 'snow'],
  ['TERRAIN:lava', 'lava'],
])('a copy of a shipped map with "%s" as its terrain keeps its records', (line, terrain) => {
  const text = readFileSync('config/maps/glacier.map', 'utf8').replace('TERRAIN:snow', line);
  const { maps } = loadCatalogue('config', folderWith({ 'maps/glacier.map': text })).variants[0];
  expect(maps.find(({ id }) => id === 'glacier')).toMatchObject({ standard: true, map: { terrain } });
});
