import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connect } from '../../tests/support/client.ts';
import { readText, writeFiles } from '../../tests/support/files.ts';
import { still, zip } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';

const backedUp = (home) =>
  readdirSync(join(home, 'backups'), { recursive: true })
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => basename(path))
    .sort();

describe('a theme', () => {
  const everyBox = (id) => ({ towers: id, towerSounds: id, creeps: id, creepSounds: id });
  async function withOwnTheme() {
    const home = scratch();
    const client = await connect(home);
    const { id } = await client.call('newTheme', { name: 'Peas', from: 'classicplus' });
    await client.call('saveSettings', { themes: everyBox(id) });
    await client.call('getLooks');
    return { home, client, id, packed: readFileSync(await client.call('exportTheme', { id })) };
  }

  test('that replaces its working folder is chosen wherever that was, and the folder is kept', async () => {
    const { home, client, packed } = await withOwnTheme();
    expect(await client.upload({ 'Peas.zip': packed })).toMatchObject({ replaces: 'Peas', replacesSource: 'folder' });
    const id = await client.install({ 'Peas.zip': packed });
    expect((await client.call('getSettings')).themes).toEqual(everyBox(id));
    expect([readdirSync(join(home, 'themes')), backedUp(home).includes('theme.ini')]).toEqual([['Peas.zip'], true]);
  });

  test('can be kept beside its namesake, and the list tells them apart', async () => {
    const { client, id, packed } = await withOwnTheme();
    await client.install({ 'Peas.zip': packed }, true);
    expect((await client.call('listThemes')).slice(2).map(({ name }) => name)).toEqual(['Peas', 'Peas (2)']);
    expect((await client.call('getSettings')).themes).toEqual(everyBox(id));
  });

  test('stays chosen when its folder is renamed, and is missed only once when it is deleted', async () => {
    const { home, client } = await withOwnTheme();
    await client.stop();
    const restart = async () => {
      const next = await connect(home);
      await next.call('getLooks');
      const result = [(await next.call('getSettings')).themes, await next.call('takeNotices')];
      await next.stop();
      return result;
    };
    renameSync(join(home, 'themes/Peas'), join(home, 'themes/v2'));
    expect(await restart()).toEqual([everyBox('themes/v2'), []]);
    rmSync(join(home, 'themes/v2'), { recursive: true });
    expect(await restart()).toEqual([everyBox('default'), ['The theme "Peas" is gone, so the default is used.']]);
    expect(await restart()).toEqual([everyBox('default'), []]);
  });
});

describe('a map', () => {
  const [RED, BLUE] = [still([200, 0, 0]), still([0, 0, 200])];
  const text = (name) => `# mine\r\nNAME:${name}\r\nbackground.png\r\n0,3\r\n1,3\r\n`;
  const ownMaps = async (client) => {
    const maps = (await client.call('getCatalogue')).variants[0].maps.filter(({ standard }) => !standard);
    const entries = maps.map(async ({ name, background }) => [name, background && (await client.asset(background))]);
    return Object.fromEntries(await Promise.all(entries));
  };

  test('keeps its own picture and its own place, whatever the files are called', async () => {
    const client = await connect(scratch());
    await client.install({ 'map.map': text('Red'), 'background.png': RED });
    expect(await client.upload({ 'map.map': text('Blue') })).toMatchObject({ replaces: null });
    await client.install({ 'map.map': text('Blue'), 'background.png': BLUE });
    await client.install({ 'bare.map': text('Bare') });
    expect(await ownMaps(client)).toEqual({ Red: RED, Blue: BLUE, Bare: null });
  });

  test('is replaced under its id or kept beside its namesake', async () => {
    const home = scratch();
    const client = await connect(home);
    const id = await client.install({ 'a.map': text('Lane'), 'background.png': RED });
    expect(await client.install({ 'b.map': text('Lane'), 'background.png': BLUE })).toBe(id);
    expect(backedUp(home)).toEqual(['a.map', 'background.png']);
    await client.install({ 'a.map': text('Lane'), 'background.png': RED }, true);
    expect(await ownMaps(client)).toEqual({ Lane: BLUE, 'Lane (2)': RED });
  });

  test('that came without its picture gets it under the name that it asks for', async () => {
    const home = scratch();
    const client = await connect(home);
    await client.install({ 'a.map': text('Lane') });
    await client.install({ 'a.map': text('Lane'), 'background.png': RED });
    expect(readdirSync(join(home, 'config/maps'))).toContain('background.png');
  });

  test('is not renamed while its file has an error', async () => {
    const home = scratch();
    const client = await connect(home);
    const id = await client.install({ 'a.map': text('Lane'), 'background.png': RED });
    const broken = `${text('Lane')}\n5,zz`;
    writeFiles(home, { 'config/maps/a.map': broken });
    await expect.poll(async () => (await client.call('getCatalogue')).fallbacks, { timeout: 20_000 }).toHaveLength(1);
    await expect(client.call('renameMap', { id, name: 'Elbow' })).rejects.toThrow('has an error');
    expect(readText(home, 'config/maps/a.map')).toBe(broken);
  });

  test('is renamed without a change to its id or its other lines, and removed with its picture', async () => {
    const home = scratch();
    const client = await connect(home);
    const id = await client.install({ 'a.map': text('Lane'), 'background.png': RED });
    await client.call('renameMap', { id, name: 'Main: street?' });
    expect(readText(home, 'config/maps/a.map')).toBe(text('Main: street?'));
    await client.call('removeMap', { id });
    expect([await ownMaps(client), backedUp(home)]).toEqual([{}, ['a.map', 'background.png']]);
    await expect(client.call('removeMap', { id: 'outpost' })).rejects.toThrow('built in');
  });
});

describe('a scenario named Hard', () => {
  const RICH = zip({ 'scenario.ini': 'name=Hard', 'classic.ini': '[DIFFICULTY]\nmoney=10' });
  const hardOnes = async (client) =>
    (await client.call('getCatalogue')).variants
      .filter(({ name }) => name.startsWith('Hard'))
      .map(({ name, config, removable }) => [name, config.classic.DIFFICULTY.money === 10, removable]);

  test('stands beside the built-in one, and can be removed', async () => {
    const client = await connect(scratch());
    const id = await client.install({ 'hard.zip': RICH });
    expect(await hardOnes(client)).toEqual([
      ['Hard', false, false],
      ['Hard (2)', true, true],
    ]);
    await client.call('removeScenario', { id });
    expect(await hardOnes(client)).toEqual([['Hard', false, false]]);
  });

  test.each(['removeScenario', 'restoreDefaults'])(
    'that has taken the built-in one over is undone by %s',
    async (act) => {
      const client = await connect(scratch({ 'config/scenarios/hard.zip': RICH }));
      expect(await hardOnes(client)).toEqual([['Hard', true, true]]);
      await client.call(act, { id: 'hard' });
      expect(await hardOnes(client)).toEqual([['Hard', false, false]]);
    },
  );
});
