import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { withOverlay } from '../../core/formats/theme/overlay.ts';
import { ROOT, writeFiles } from '../../tests/support/files.ts';
import { still, wav, zip } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { check } from '../cli/check.ts';
import { ConfigStore } from '../store/config-store.ts';
import { ModThemes } from '../store/mod-themes.ts';
import { installationAt } from '../store/paths.ts';
import { loadCatalogue } from './catalogue.ts';
import { readTheme } from './read-theme.ts';
import { ThemeLoader } from './theme-loader.ts';

const loader = new ThemeLoader({ default: 'themes/default', classicplus: 'themes/classicplus' }, readTheme);
const MOD = { 'mod.ini': 'name=Mine', 'own.png': still([1, 2, 3]), 'own.wav': wav() };
const installed = (files) =>
  Object.fromEntries(Object.entries({ ...MOD, ...files }).map(([path, content]) => [`mods/mine/${path}`, content]));

let chosen;
beforeAll(async () => void (chosen = (await loader.load({ location: loader.builtIn.classicplus })).value.sections));

describe("a mod's theme", () => {
  const load = (files) => loader.loadModTheme({ location: 'mine.zip', bytes: zip({ ...MOD, ...files }) });

  test("changes only what it writes of the player's, with no warning", async () => {
    const ini = '[TOWER a]\nani=own.png\n[TOWER1]\nani=own.png\n[CREEP2]\ndieSound=\n[BATTLE]\ncoinSound=own.wav';
    const { overlay, problems, files, assets } = await load({ 'theme.ini': ini });
    expect([problems, files.sort()]).toEqual([[], ['own.png', 'own.wav']]);
    const { 'TOWER a': added, ...sections } = withOverlay(chosen, overlay);
    expect(assets.has(added.ani.asset)).toBe(true);
    expect(sections).toEqual({
      ...chosen,
      TOWER1: { ...chosen.TOWER1, ani: added.ani, turretAni: null, rotation: added.rotation },
      CREEP2: { ...chosen.CREEP2, dieSound: null },
      BATTLE: { ...chosen.BATTLE, coinSound: expect.objectContaining({ seconds: 0.1 }) },
    });
  });

  test.each([[{}], [{ 'theme.ini': '; Nothing yet' }]])('is empty for %j', async (files) =>
    expect(await load(files)).toMatchObject({ overlay: {}, problems: [], files: [] }),
  );

  test('is served, follows its files, and is decoded early only if it is not shipped', async () => {
    const folder = scratch(installed({ 'theme.ini': '[CREEP yeti]\nani=own.png\ndieAni=gone.png' }));
    const configs = new ConfigStore(installationAt(ROOT), folder);
    onTestFinished(() => configs.thread.close());
    const reading = vi.spyOn(loader, 'loadModTheme');
    const themes = new ModThemes(loader, configs);
    const picture = async () => (await themes.layOver(chosen, 'mine'))['CREEP yeti'].ani.asset;
    expect(await themes.problems()).toMatchObject([{ line: 3, message: expect.stringContaining('gone.png') }]);
    const before = await picture();
    expect(reading.mock.calls).toEqual([[{ location: join(folder, 'mods/mine') }]]);

    writeFiles(folder, { 'mods/mine/own.png': still([9, 9, 9]) });
    await configs.reload();
    expect(await themes.findAsset(await picture())).toEqual(still([9, 9, 9]));
    expect(await themes.findAsset(before)).toEqual(MOD['own.png']);
    expect(await themes.layOver(chosen, 'gone')).toEqual(chosen);
  });
});

describe("a mod's units", () => {
  function load(units: string, theme: string) {
    const { variants, problems } = loadCatalogue(
      'config',
      scratch(installed({ 'units.ini': units, 'theme.ini': theme })),
    );
    return { units: variants.find(({ id }) => id === 'mine').config.units, problems };
  }

  test('take the section of their own id, unless they name a look', () => {
    const { units, problems } = load(
      '[TOWER gun]\ncost=1\nupgrades=big, plain\n[UPGRADE big]\ncost=1\n[UPGRADE plain]\ncost=1\n[TOWER old]\ncost=1\nlook=TOWER2\n[CREEP yeti]\nhealth=1\n[SPELL zap]\ncooldown=1',
      '[TOWER gun]\n[TOWER big]\n[TOWER old]\n[CREEP yeti]\n[TOWER zap]',
    );
    expect(problems).toEqual([]);
    const entries = ['TOWER gun', 'UPGRADE big', 'UPGRADE plain', 'TOWER old', 'CREEP yeti', 'SPELL zap'];
    expect(entries.map((entry) => units[entry].look)).toEqual([
      'TOWER gun',
      'TOWER big',
      undefined,
      'TOWER2',
      'CREEP yeti',
      'TOWER zap',
    ]);
  });

  test.each([
    ['[TOWER gun]\ncost=1\nlook=spiter', 3, /no \[TOWER spiter\].*Did you mean spitter/],
    ['\n[TOWER spiter]\ncost=1', 2, /no \[TOWER spiter\], and no unit uses its spitter/],
  ])('get a warning for %j', (units, line, message) =>
    expect(load(units, '[TOWER spitter]').problems).toMatchObject([
      {
        file: expect.stringMatching(/units\.ini$/),
        line,
        severity: 'warning',
        message: expect.stringMatching(message),
      },
    ]),
  );
});

test("check knows a mod's terrains, and reports its theme's problems", async () => {
  const files = { 'theme.ini': '[TERRAIN tundra]\nfort=gone.png', 'maps/m.map': 'TERRAIN:tundra\n0,0\n1,0' };
  const { problems } = await check(scratch({ ...MOD, ...files }), 'config', loader);
  expect(problems).toMatchObject([{ file: expect.stringMatching(/theme\.ini$/), line: 2 }]);
});

test("only check warns of an added look in the player's own units.ini", async () => {
  const folder = scratch({ 'units.ini': '[TOWER gun]\ncost=1\nlook=spitter' });
  expect(loadCatalogue('config', folder).problems).toEqual([]);
  for (const path of [folder, join(folder, 'units.ini')])
    expect((await check(path, 'config', loader)).problems).toMatchObject([{ severity: 'warning', line: 3 }]);
});
