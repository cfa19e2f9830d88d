import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runCli, spawnCli } from '../../support/cli.ts';
import { readText } from '../../support/files.ts';
import { strip, themeFiles, zip } from '../../support/media.ts';
import { expect, LANE } from '../app.ts';
import { hostRoom } from '../network.ts';
import { ENDLESS_WAVE, expectToContinue, playIntoWave } from './mid-wave.ts';
import { test } from './packed-app.ts';

test('the packed app will not act as Node, plays a wave, and writes nothing where it is installed', async ({
  packed,
  program,
}) => {
  const installed = () => readdirSync(dirname(program), { recursive: true });
  const before = installed();
  const { app, exitCode } = await packed.open({}, [], { ELECTRON_RUN_AS_NODE: '1' });
  await app.play('Classic', 'Outpost');
  await app.press(/^Sniper Tower/);
  await app.click(5.3, 4.5);
  await app.press('8x', 'Start wave 1');
  await expect(app.button('Start wave 2')).toBeEnabled();
  await expect(app.gauge('Lives')).toHaveText('20');

  await app.press('Menu', 'Leave', 'Back');
  // The window may be gone before Playwright has heard that its click arrived.
  await app.press('Quit').catch(() => undefined);
  expect([await exitCode, installed(), existsSync(join(app.home, 'logs'))]).toEqual([0, before, false]);
});

test("the campaign's art, the starter mod and Import all work from inside the archive", async ({ packed }) => {
  const { app } = await packed.open();
  const looks = await app.page.evaluate(() =>
    fetch('api/getLooks', { method: 'POST', body: '{"mod":"campaign"}' }).then((reply) => reply.json()),
  );
  expect(looks['TOWER archer'].ani.asset).not.toBe(looks.TOWER1.ani.asset);

  await app.press('Workshop', 'Import');
  await app.drop({ 'gun.png': strip([0, 2, 6]) });
  await expect(app.page.getByText(/^This makes/)).toBeVisible();
  await app.press('Mods', 'New mod');
  await app.keys('Enter');
  await expect(app.page.getByText(/It has no problems/)).toBeVisible();
  expect(readdirSync(join(app.home, 'config/mods'))).toHaveLength(1);
});

test('the packed app hosts a match, which its guest ends on the same hash', async ({ packed }) => {
  const { app } = await packed.open({
    ...LANE,
    'config/wars/rules.ini': '[START]\nlives=1\ncountdownTicks=20\nmoney=3000',
  });
  const address = await hostRoom(app, 'North');
  await app.press('Change the game', 'Lane', 'Choose this game');
  const options = ['--room', "North's room", '--name', 'South', '--json'];
  const guest = spawnCli(join(app.home, 'guest'), ['join', address, ...options]);
  try {
    await expect(app.page.getByRole('listitem', { name: 'Seat 2' })).toContainText(/South.*Ready/);
    await app.press('Start');
    await expect(app.dialog('Defeat')).toBeVisible({ timeout: 90_000 });
    const replay = runCli(app.home, 'replay', await app.storedRecording('replays'), '--json').json();
    expect(JSON.parse((await guest.ended).stdout)).toMatchObject({ outcome: 'won', hash: replay.hash, repairs: 0 });
  } finally {
    guest.child.kill();
  }
});

const WAYS_OUT = {
  'its window is closed': ({ app }) =>
    app.page.evaluate(() => void setTimeout(() => void fetch('api/quit', { method: 'POST', body: '{}' }))),
  // Windows has no signals that a program can answer.
  ...(process.platform !== 'win32' && { 'it is sent SIGTERM': ({ child }) => child.kill('SIGTERM') }),
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`when ${way} in mid-wave, Continue has the last purchase`, async ({ packed }) => {
    const first = await packed.open(ENDLESS_WAVE);
    await playIntoWave(first.app);
    await leave(first);
    expect(await first.exitCode).toBe(0);
    await expectToContinue((await packed.open()).app);
  });
}

test('a ZIP is offered from the first launch and from a second, which then quits', async ({ packed }) => {
  const { app } = await packed.open({ 'Grüne Käfer.zip': zip(themeFiles()) }, ['--unknown-flag', 'Grüne Käfer.zip']);
  await expect(app.dialog('Install the theme "Test"?')).toBeVisible();
  await app.press('Install');
  await expect(app.dialog()).toBeHidden();

  const files = themeFiles();
  app.save({ 'other one.zip': zip({ ...files, 'theme.ini': files['theme.ini'].replace('name=Test', 'name=Other') }) });
  expect(await packed.run(['other one.zip']).exitCode).toBe(0);
  await expect(app.dialog('Install the theme "Other"?')).toBeVisible();
});

test('after a crash the page is back, says so, and continues from its autosave', async ({ packed }) => {
  const { app } = await packed.open(ENDLESS_WAVE);
  await playIntoWave(app);
  await app.storedRecording('autosaves');
  const crashed = app.page.waitForEvent('crash');
  const session = await app.page.context().newCDPSession(app.page);
  session.send('Page.crash').catch(() => undefined);
  await crashed;
  await expect.poll(() => existsSync(join(app.home, 'logs/redoubt.log'))).toBe(true);

  const again = await packed.connect();
  await expect(again.page.getByText('The game crashed and has been started again.')).toBeVisible();
  expect(readText(app.home, 'logs/redoubt.log')).toContain('The renderer is gone');
  await again.press('Continue');
  await expect(again.button('900 creeps left')).toBeVisible();
});
