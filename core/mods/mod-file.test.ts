import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadCatalogue } from '../../electron/content/catalogue.ts';
import { mapOf, shippedConfig } from '../../tests/support/defence.ts';
import { SHIPPED_CONFIG } from '../../tests/support/files.ts';
import { mp3, still, zip } from '../../tests/support/media.ts';
import { loadMod } from '../../tests/support/mods.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { inMod, MOD_INI } from '../../tests/support/small-mod.ts';
import { MODES } from '../games/defence/modes.ts';
import { MOD_KEYS } from './keys.ts';
import { parseModFile } from './mod-file.ts';

const MISSION = '[MISSION a]\nmap=maps/lane.map\n';
/** The small mod's wave files are not named by these texts, and get warnings of their own. */
const problemsOf = (text: string, files = {}) =>
  loadMod({ 'mod.ini': text, ...files }).problems.filter(({ file }) => file.endsWith('mod.ini'));

test('missions open in the order of the file, and a challenge takes what it leaves out from its mission', () => {
  const { variant, problems } = loadMod();
  expect(problems).toEqual([]);
  expect(variant).toMatchObject({ name: 'Small Siege', mod: { key: 'small siege', ending: 'All is well.\nGo home.' } });
  expect(variant.mod.missions).toMatchObject([
    {
      id: 'first',
      name: 'First',
      briefing: 'Hold the lane; it is all we have.',
      requires: [],
      rules: { game: 'classic', map: 'lane', towers: ['bow'], lives: 10, selling: true },
      challenge: { name: 'One life', rules: { towers: ['bow'], money: 100, lives: 1, selling: false } },
    },
    { id: 'second', requires: ['first'], challenge: null },
  ]);
});

test('a file as people type it means the same', () => {
  const typed = MOD_INI.replace('[MISSION first]', '  [mission First] ; the start')
    .replace('map=maps/lane.map', 'Map = "Maps\\Lane.MAP"')
    .replace('towers=bow, simple', 'towers=BOW,simple,')
    .replace('version=1', 'version=1\nauthor=\npicture=');
  const { variant, problems } = loadMod({ 'mod.ini': `\ufeff${typed.replaceAll('\n', '\r\n')}` });
  expect([problems, variant.mod]).toEqual([[], loadMod().variant.mod]);
});

test.each(['bow@1,1 bow@3,4', 'bow@1,1, bow@3,4', 'bow @ 1, 1,bow@3, 4'])('build=%s is two towers', (written) => {
  const [mission] = loadMod({ 'mod.ini': `${MISSION}build=${written}` }).variant.mod.missions;
  expect(mission.rules.build).toEqual([
    { id: 'bow', x: 1, y: 1 },
    { id: 'bow', x: 3, y: 4 },
  ]);
});

test.each([
  ['[MISSION a]\nlives=3', 1, /needs map/],
  ['[MISSION a]\nmap=maps/lnae.map', 2, /not in the mod.*Did you mean "maps\/lane.map"/],
  ['[MISSION a]\nmap=../../maps/outpost.map', 2, /not in the mod/],
  ['[MISSION a]\nmap=waves/ants.txt', 2, /is no map/],
  [`${MISSION}waves=waves/ant.txt`, 3, /Did you mean "waves\/ants.txt"/],
  [`${MISSION}towers=bow, simpel`, 3, /no "\[TOWER simpel\]". Did you mean simple/],
  [`${MISSION}spells=zip`, 3, /Did you mean zap/],
  [`${MISSION}locked=huge-bow`, 3, /no "\[UPGRADE huge-bow\]"/],
  [`${MISSION}towers=none`, 3, /needs some in build/],
  [`${MISSION}build=bow@3,2`, 3, /too close to the road/],
  [`${MISSION}stars=0.9, 0.5`, 3, /the smaller first/],
  [`${MISSION}position=10`, 3, /two numbers/],
  [`${MISSION}requires=b`, 3, /no section "\[MISSION b\]"/],
  [`${MISSION}requires=b\n[MISSION b]\nmap=outpost`, 3, /wait for each other.*a, b, a/],
  [`${MISSION}[CHALLENGE b]\nlives=1`, 3, /no \[MISSION b\]/],
  [`${MISSION}[CHALLENGE a]\ntowers=sling`, 4, /TOWER sling/],
  ['[PERK a]\nrequires=a', 2, /wait for each other/],
  ['[PERK a]\ndamage=11', 2, /from 0.1 to 10/],
  ['version=2', 1, /newer Redoubt/],
  [Array.from({ length: 201 }, (_, index) => `[PERK p${index}]`).join('\n'), 201, /limit is 200/],
])('error %# is reported once, at its line', (text, line, message) => {
  expect(problemsOf(`${text}\n`)).toMatchObject([{ severity: 'error', line, message: expect.stringMatching(message) }]);
});

test('a fault of a mission is not reported again for its challenge', () => {
  expect(problemsOf(`${MISSION}game=wars\nwaves=waves/ants.txt\n[CHALLENGE a]\nlives=1`)).toMatchObject([
    { severity: 'warning', line: 4 },
  ]);
});

test("checking the starting towers of many missions makes their game's rules no more often than for one", () => {
  const rules = vi.spyOn(MODES.classic, 'rules');
  onTestFinished(() => rules.mockRestore());
  const timesFor = (missions: number) => {
    rules.mockClear();
    const text = Array.from({ length: missions }, (_, id) => `[MISSION m${id}]\nmap=maps/lane.map\nbuild=bow@3,1\n`);
    expect(problemsOf(text.join(''))).toEqual([]);
    return rules.mock.calls.length;
  };
  expect(timesFor(20)).toBe(timesFor(1));
});

test("a mission is never played on another map that has its map's file name", () => {
  const text = '[MISSION a]\nmap=maps/east/road.map\n[MISSION b]\nmap=maps/west/road.map';
  const files = { 'maps/east/road.map': 'SIZE:8x5\n0,1\n7,1', 'maps/west/road.map': 'SIZE:8x5\n0,3\n7,3' };
  expect(problemsOf(text, files)).toMatchObject([
    { severity: 'error', line: 2, message: expect.stringMatching(/same name as "maps\/west\/road.map"/) },
  ]);
});

test('a mod plays without a picture or music that it lacks, and says so', () => {
  const text = `picture=world.png\nmusic=tune.mid\n${MISSION}waves=waves/ants.txt`;
  const files = { 'tune.mid': 'MThd\0\0\0', 'waves/ants.txt': '0, 1, ant, -, -, -, 1, north' };
  expect(problemsOf(text, files).map(({ severity, line, message }) => `${line} ${severity} ${message}`)).toEqual([
    expect.stringMatching(/^1 warning "world.png" is not in the mod/),
    expect.stringMatching(/^2 warning "tune.mid" is a MIDI file/),
    expect.stringMatching(/^5 warning .*road "north", which the map lacks/),
  ]);
  const { mod } = loadMod({ 'mod.ini': text, 'world.png': still(), 'tune.mid': mp3() }).variant;
  expect([mod.picture, mod.music]).toEqual([expect.stringMatching(/\.png$/), expect.stringMatching(/\.mp3$/)]);
});

test('a wave file that no mission names gets a warning, unless mod.ini cannot be read', () => {
  expect(loadMod({ 'waves/spare.txt': '' }).problems).toMatchObject([
    { message: expect.stringMatching(/"waves\/spare.txt".*ignored/) },
  ]);
  expect(loadMod({ 'mod.ini': `${MOD_INI}cost=much` }).problems).toMatchObject([{ severity: 'error' }]);
});

test('an error in a wave file is reported there, and at the mission that needs it', () => {
  const { problems } = loadMod({ 'waves/ants.txt': 'wave\n0, 1, aunt, -, -, -' });
  expect(problems.map(({ file, line, severity }) => [file.split(/[\\/]/).at(-1), line, severity])).toEqual([
    ['ants.txt', 2, 'error'],
    ['mod.ini', 10, 'error'],
  ]);
});

test('any text gives a mod or an error, and never throws', () => {
  const lane = { value: { id: 'lane', map: mapOf('SIZE:8x5\n0,2\n1,2') } };
  const files = { map: () => lane, waves: () => ({ note: 'is gone.' }), picture: () => ({}), music: () => ({}) };
  const header = fc
    .tuple(fc.constantFrom(...Object.keys(MOD_KEYS)), fc.constantFrom('a', 'b'))
    .map(([kind, id]) => `[${kind} ${id}]\nmap=x`);
  const value = fc.oneof(
    fc.constantFrom('a', 'b', 'none', 'all', 'simple', 'simple@4,4', 'wars', '1', '0, 1', ''),
    fc.string(),
  );
  const entry = fc
    .tuple(fc.constantFrom(...Object.values(MOD_KEYS).flatMap(Object.keys)), value)
    .map((pair) => pair.join('='));
  fc.assert(
    fc.property(fc.array(fc.oneof(header, entry)), (lines) => {
      const { value: mod, problems } = parseModFile('mod.ini', lines.join('\n'), shippedConfig, files);
      expect(mod === null).toBe(problems.some(({ severity }) => severity === 'error'));
    }),
  );
});

test("a mod's folder is read in place of a ZIP that was packed beside it", () => {
  const { variant, problems } = loadMod({ '../small.zip': zip({ 'mod.ini': 'name=Packed' }) });
  expect([variant.name, problems]).toMatchObject([
    'Small Siege',
    [{ message: expect.stringMatching(/^"small.zip" is ignored/) }],
  ]);
});

test('an error in units.ini is not buried under those that follow from it', () => {
  expect(loadMod({ 'units.ini': '[TOWER bow]\ncost=much' }).problems).toMatchObject([{ line: 2, severity: 'error' }]);
});

test.each([
  ['units.ini', 'unit.ini', 'warning', /Did you mean units.ini/],
  ['mod.ini', 'mod.ini.txt', 'error', /Rename this file to mod.ini/],
])('%s saved as %s is named as the cause', (right, wrong, severity, message) => {
  const { [`mods/a/${right}`]: text, ...others } = inMod({}, 'mods/a');
  const { problems } = loadCatalogue(SHIPPED_CONFIG, scratch({ ...others, [`mods/a/${wrong}`]: text }));
  expect(problems).toContainEqual(expect.objectContaining({ severity, message: expect.stringMatching(message) }));
});

test('a section that no unit uses gets a warning at a tower that has no look', () => {
  expect(loadMod({ 'theme.ini': '[TOWER catapult]' }).problems).toMatchObject([
    { line: 1, message: expect.stringMatching(/no \[TOWER bow\], and no unit uses its catapult/) },
  ]);
});
