// How `check` tells what it has been given. tests/cli.test.ts runs the command itself, and covers what it prints.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONFIG_FILES } from '../../core/config.ts';
import { readText, ROOT, SHIPPED_CONFIG } from '../../tests/support/files.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { readTheme } from '../content/read-theme.ts';
import { ThemeLoader } from '../content/theme-loader.ts';
import { installationAt } from '../store/paths.ts';
import { check } from './check.ts';

const themes = new ThemeLoader(installationAt(ROOT).themes, readTheme);
const checkIn = (files, path = '') => check(join(scratch(files), path), SHIPPED_CONFIG, themes);
const checkAlone = (name, text) => checkIn({ [name]: text }, name);

test('knows a lone file by what it holds', async () => {
  expect((await checkAlone('mine.txt', '0,1,0,7,1,1')).content.waves).toMatchObject([{ batches: [{ health: 7 }] }]);
  expect((await checkAlone('x.ini', '[CREEP2]\nhealth=9')).content.rosterCreeps.CREEP2.health).toBe(9);
});

test.each(Object.values(CONFIG_FILES).flatMap(({ path, schema }) => (schema ? [path] : [])))(
  'knows a copy of %s under any name',
  async (path) => expect((await checkAlone('copy.ini', readText(SHIPPED_CONFIG, path))).problems).toEqual([]),
);

test('knows a lone file that has very long lines', async () => {
  const text = `[HERO]\n;${'a'.repeat(500_000)}\n;${' '.repeat(500_000)}x\nhealth=7`;
  expect((await checkAlone('x.ini', text)).content.horde.HERO.health).toBe(7);
});

test('takes a scenario.ini for its whole scenario', async () => {
  const files = { 'mine/scenario.ini': 'name=Mine', 'mine/classic.ini': '[DIFFICULTY]\nlives=many' };
  expect((await checkIn(files, 'mine/scenario.ini')).problems).toMatchObject([
    {
      file: expect.stringMatching(/classic\.ini$/),
      line: 2,
      severity: 'error',
      message: expect.stringMatching(/^lives/),
    },
  ]);
});

test.each(['mine', 'mine/scenario.ini', ''])('reads scenario.ini itself, given %j', async (path) => {
  const files = { 'mine/scenario.ini': 'nmae=Mine', 'mine/classic.ini': '[CREEPS]\nqueue=no' };
  expect(await checkIn(files, path)).toMatchObject({
    problems: [{ severity: 'warning', line: 1, message: expect.stringContaining('Did you mean name?') }],
    content: { classic: { CREEPS: { queue: false } } },
  });
});

test('takes a folder whose only files are misplaced for a config folder', async () => {
  expect((await checkIn({ 'MyMod/classic.ini': '' })).problems).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/^The folder "MyMod" is not read/) },
  ]);
});
