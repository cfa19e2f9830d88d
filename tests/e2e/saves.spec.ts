import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../core/play/hash.ts';
import { readRecording, RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { crowdedScene, recorderFor } from '../support/crowded-scene.ts';
import { still, zip } from '../support/media.ts';
import { classicFiles, expect, LANE, test, type App } from './app.ts';

const WAVES = 'wave\n0, 0.4, 0, 1, 30, 9, 1\nwave\n0, 0.3, 2, 99999, 1, 9, 9';
const unfinished = (app: App) => app.page.getByRole('region', { name: 'Unfinished games' }).getByRole('button');

/** Every stored game, byte for byte. */
const storedGames = (app: App) =>
  ['saves', 'autosaves', 'replays'].flatMap((kind) =>
    readdirSync(join(app.home, kind))
      .filter((name) => name.endsWith('.redoubt'))
      .map((name) => `${kind}/${name} ${readFileSync(join(app.home, kind, name), 'base64')}`),
  );

async function saveAs(app: App, name: string) {
  await app.press('Save');
  await app.page.getByLabel('Name').fill(name);
  await app.press('Save it');
}

test('looking at a save changes nothing, and playing on from it is a new run that has gone back', async ({
  launch,
}) => {
  const app = await launch(classicFiles(WAVES));
  await app.play('Classic', 'Lane');
  await app.press('Gun, 100');
  await app.click(1, 1);
  await app.press('Menu');
  for (const name of ['a/b', 'a:b']) {
    await saveAs(app, name);
    await expect(app.page.getByText(`Saved as "${name}".`)).toBeVisible();
  }
  await saveAs(app, 'a/b');
  await app.dialog('Replace "a/b"?').getByRole('button', { name: 'Cancel' }).click();
  await app.press('Resume', '4x', 'Start wave 1', 'Start wave 2', 'Leave', 'Back', 'Saves and replays', 'Replays');
  const rows = app.page.getByRole('listitem');
  await expect(rows).toHaveText([/Lost/]);
  await app.press('Saves');
  const load = () => rows.filter({ hasText: 'a/b' }).getByRole('button', { name: 'Load' }).click();
  await expect(rows).toHaveCount(2);
  const before = storedGames(app);

  await load();
  await app.press('Menu', 'Leave');
  await expect(rows).toHaveCount(2);
  await load();
  await app.press('Eye, 150');
  await app.click(3, 1);
  await app.press('Menu', 'Leave', 'Replays');
  await expect(rows).toHaveText([/rewound/, /Lost/]);
  expect([storedGames(app).length, storedGames(app)]).toEqual([before.length + 2, expect.arrayContaining(before)]);
});

test('each unfinished match is offered with its line-up, Restart asks, and sends wait out a pause', async ({
  launch,
}) => {
  const app = await launch({
    ...LANE,
    'config/wars/rules.ini': '[START]\ncountdownTicks=1\nmoney=170\n[ROUNDS]\nticks=100000',
    'settings.json': '{"format":"redoubt-settings","version":1,"warsGuide":false}',
  });
  // Even a countdown of one tick can outlast a click, and it refuses a send.
  const countdownEnds = () => expect(app.page.getByRole('timer')).toContainText('Round 1');
  await app.play('Tower Wars', 'Lane');
  await countdownEnds();
  await app.press('Pause');
  const income = await app.gauge('Income').textContent();
  const send = app.button(/^Send .*, 50$/);
  for (let click = 0; click < 8; click++) await send.click();
  await expect(app.page.getByRole('alert')).toContainText('more money');
  await expect(send).toContainText(/\+\d/);
  await app.press('Pause');
  await expect(send).not.toContainText('+');
  await expect(app.gauge('Money')).toHaveText('20');
  await expect(app.gauge('Income')).not.toHaveText(income!);

  await app.press('Menu', 'Restart', 'Cancel', 'Restart', 'Start again');
  await countdownEnds();
  await app.press('Menu', 'Leave');
  await expect(unfinished(app)).toHaveText([/Lane · 1 Easy opponent/]);
  await app.press('2 opponents', /^Lane/);
  await countdownEnds();
  await app.press(/^Send .*, 50$/, 'Menu', 'Leave');
  await expect(unfinished(app)).toHaveText([/All vs All, 2 Easy opponents/, /1 Easy opponent/]);
  await unfinished(app).last().click();
  await expect(app.gauge('Money')).toHaveText('20');
});

test('a theme without towers asks before it changes another box, and a warning goes with its cause', async ({
  launch,
}) => {
  const app = await launch();
  await app.press('Options');
  const box = (name) => app.page.getByRole('combobox', { name, exact: true });
  const bugs = zip({ 'theme.ini': 'name=Bugs\n[CREEP1]\nname=Ant\nrotation=AUTO\nani=a.png', 'a.png': still() });
  const chooser = app.page.waitForEvent('filechooser');
  await box('Towers').selectOption('Install new theme');
  await (await chooser).setFiles({ name: 'bugs.zip', mimeType: 'application/zip', buffer: bugs });
  await expect(app.dialog()).toContainText('This theme has no towers');
  await app.press('Install');
  await expect(app.page.getByText('"Bugs" is installed.')).toBeVisible();
  await expect(box('Creeps').locator('option:checked')).toHaveText('Redoubt');

  await box('Creeps').selectOption('Bugs');
  await app.storedText('settings.json', '"Bugs"');
  const [installed, away] = [join(app.home, 'themes/Bugs.zip'), join(app.home, 'Bugs.zip')];
  renameSync(installed, away);
  await expect(app.page.getByText('The theme "Bugs" is gone')).toBeVisible();
  renameSync(away, installed);
  await expect(app.page.getByText('The theme "Bugs" is gone')).toBeHidden();
  await expect(box('Creeps').locator('option:checked')).toHaveText('Bugs');
});

test('a save that cannot be written is reported, play goes on, and the warning goes once it can', async ({
  launch,
}) => {
  const app = await launch({
    ...classicFiles('0, 1, 0, 1, 1, 9\nwave\n0, 1, 0, 1, 1, 9'),
    autosaves: 'a file where the folder should be',
  });
  await app.play('Classic', 'Lane');
  await app.press('Start wave 1');
  const warning = app.page.getByText(/could not be stored, but you can play on/);
  await expect(warning).toBeVisible();
  rmSync(join(app.home, 'autosaves'));
  await app.press('Start wave 2');
  await expect(app.dialog('Victory')).toBeVisible();
  await expect(warning).toBeHidden();
});

test('a map is renamed and removed in the Workshop', async ({ launch }) => {
  const app = await launch(LANE);
  await app.press('Workshop', 'Configs', 'Rename');
  await app.page.keyboard.type('High: road?\n');
  const row = app.page.getByRole('listitem', { name: 'High: road?' });
  await row.getByRole('button', { name: 'Remove' }).click();
  await app.press('Remove it');
  await expect(row).toBeHidden();
  expect(existsSync(join(app.home, 'config/maps/lane.map'))).toBe(false);
});

/** Recordings arrive only when the test lets them. */
function holdRecordings() {
  const realFetch = fetch;
  const released = new Promise((resolve) => (window.release = resolve));
  window.fetch = (url, init) =>
    url.endsWith('getRecording') ? released.then(() => realFetch(url, init)) : realFetch(url, init);
}

test('a large game can be cancelled while it opens, and is stored whole', async ({ launch }) => {
  const recorder = recorderFor(crowdedScene({ creeps: 15_000, towers: 1 }), 'Crowd');
  recorder.apply(0, { type: 'sell', tower: 1 });
  const recording = recorder.recording();
  const files = { 'autosaves/Crowd.redoubt': RECORDING_FORMAT.encode(recording) };
  const app = await launch(files, { script: holdRecordings });
  await app.press('Continue', 'Cancel', 'Continue');
  await expect(app.dialog('Opening the game…')).toBeVisible();
  await app.page.evaluate(() => window.release());
  await app.press('Menu');
  await saveAs(app, 'large');
  const { snapshots, end } = readRecording(readFileSync(await app.storedRecording('saves')));
  expect(hashOf([snapshots, end])).toBe(hashOf([recording.snapshots, recording.end]));
});
