import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHIPPED_CONFIG } from '../../tests/support/files.ts';
import { shortcut, still, zip, zipWithLink } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { loadCatalogue } from './catalogue.ts';

const ROAD = '0,0\n1,0';
const problemsOf = (folder) => loadCatalogue(SHIPPED_CONFIG, folder).problems;
const warning = (message) => [{ severity: 'warning', message: expect.stringMatching(message) }];

test.each([
  ['TowerConfiguration.rtf', /"TowerConfiguration.rtf" is no file.*Did you mean TowerConfiguration.txt\?.*plain text/],
  ['WaveConfiguration.xlsx', /Did you mean WaveConfiguration.txt\?/],
  ['WaveConfiguration', /Did you mean WaveConfiguration.txt\?/],
  ['classic - Copy.ini', /Did you mean classic.ini\?/],
  ['towers.ini', /Did you mean roster\/towers.ini\?/],
  ['towers.txt', /Did you mean TowerConfiguration.txt\?/],
  ['rules.ini', /Did you mean survivor\/rules.ini, wars\/rules.ini or horde\/rules.ini\?/],
  ['horde/rule.ini', /Did you mean horde\/rules.ini\?/],
  ['roster/classic.ini', /Did you mean classic.ini\?/],
  ['ideas.txt', /^"ideas.txt" is no file[^?]*$/],
  ['maps/red.map.txt', /ends in .map/],
  ['maps/pack.zip', /archive.*unpack/i],
  ['Hard mode.zip', /mod goes in mods/],
  ['theme.ini', /themes folder/],
  ['scenario.ini', /folder of its own in mods/],
  ['best.redoubt', /drop it on the window/],
  ['classic.ini - Shortcut.lnk', /Windows shortcut/],
  ['scenarios/classic.ini', /folder of its own in mods/],
  ['scenarios/mine.7z', /unpack/i],
  ['scenarios/mine.lnk', /Windows shortcut/],
  ['scenarios/mine/towers.ini', /Did you mean roster\/towers.ini\?/],
  ['MyMod/TowerConfiguration.txt', /"MyMod" is not read.*"MyMod\/TowerConfiguration.txt"/],
  ['MyMod/config/roster/towers.ini', /"MyMod" is not read/],
  ['rosters/towers.ini', /"rosters" is not read.*Did you mean roster\?/],
  ['maps/pack/red.map', /"maps\/pack" is not read/],
])('%s gets a warning', (path, message) => {
  expect(problemsOf(scratch({ [path]: '' }))).toMatchObject(warning(message));
});

test('a folder of such files gets one warning', () => {
  expect(problemsOf(scratch({ 'old/classic.ini': '', 'old/maps/a.map': '' }))).toHaveLength(1);
});

test("notes, pictures, editors' leavings and hidden files get none", () => {
  const paths = [
    ['README.txt', 'maps/Licence.txt', 'notes.md', 'notes/ideas.txt', 'maps/classic.png', 'maps/waves.xcf'],
    ['classic.ini~', 'classic.ini.bak', '#classic.ini#', 'classic.ini.2738491', '~$WaveConfiguration.xlsx'],
    ['.classic.ini.new', '.lock/classic.ini', 'maps/.a.map.new', 'scenarios/.mine.zip.new', 'scenarios/.a/x.ini'],
  ].flat();
  expect(problemsOf(scratch(Object.fromEntries(paths.map((path) => [path, '']))))).toEqual([]);
});

test('a crowded folder that is not read costs the config nothing', () => {
  const crowd = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`photos/${index}`, '']));
  expect(problemsOf(scratch({ ...crowd, 'z/classic.ini': '' }))).toMatchObject(warning(/"z" is not read/));
});

test.each(['roster', 'scenarios', 'scenarios/mine'])('%s as a link that leads nowhere gets a warning', (path) => {
  const folder = scratch(path.includes('/') ? { 'scenarios/README.txt': '' } : {});
  symlinkSync(join(scratch(), 'gone'), join(folder, path), 'junction');
  expect(problemsOf(folder)).toMatchObject(warning(/symbolic link that leads nowhere/));
});

test.each([
  [{ 'scenarios/a.zip': zipWithLink({ 'scenario.ini': '' }, 'classic.ini') }, 'warning', /symbolic link/],
  [{ 'scenarios/a.zip': zip({ 'red.map': ROAD }) }, 'error', /a map, "red.map"/],
  [{ 'scenarios/a.zip': zip({ 'a/theme.ini': '' }) }, 'error', /a theme/],
  [{ 'classic.ini': shortcut() }, 'error', /Windows shortcut/],
  [{ 'maps/a.map': ROAD, 'A.map': ROAD }, 'warning', /ignored, because maps\/a.map/],
  [{ 'maps/a.map': `${ROAD}\na.png`, 'maps/a.png.png': still() }, 'warning', /Did you mean "maps\/a.png.png"/],
  [{ 'maps/a.map': `${ROAD}\na.png`, 'maps/a.png': 'GIF89a' }, 'warning', /GIF image/],
  [{ 'maps/a.map': `${ROAD}\na.png` }, 'warning', /draws the ground itself\.$/],
])('case %# names its cause', (files, severity, message) => {
  expect(problemsOf(scratch(files))).toMatchObject([{ severity, message: expect.stringMatching(message) }]);
});

test('of a scenario folder and a ZIP of one name, the one that is not read is named', () => {
  const folder = scratch({
    'scenarios/rich/scenario.ini': 'name=A',
    'scenarios/Rich.zip': zip({ 'scenario.ini': 'name=B' }),
  });
  const { problems, variants } = loadCatalogue(SHIPPED_CONFIG, folder);
  expect([variants.at(-1).name, problems]).toMatchObject([
    'A',
    [{ message: expect.stringMatching(/^"Rich.zip" is ignored/) }],
  ]);
});

test.each([
  [{ 'wrap/scenario.ini': '', 'classic.ini': '' }, /^"classic.ini" is outside the mod's folder "wrap"/],
  [{ 'a/b/scenario.ini': '', 'a/maps/red.map': ROAD }, /^"a\/maps\/red.map" is outside the mod's folder "a\/b"/],
  [{ 'a/b/classic.ini': '', 'red.map': ROAD }, /^"red.map" is outside the mod's folder "a\/b"/],
])("a file outside a ZIP's wrapper folder gets a warning, unless it is a note or picture: %j", (files, message) => {
  const archive = zip({ ...files, 'README.txt': '', 'cover.png': still() });
  expect(problemsOf(scratch({ 'scenarios/a.zip': archive }))).toMatchObject(warning(message));
});
