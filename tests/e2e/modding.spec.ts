import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { readText, SHIPPED_CONFIG } from '../support/files.ts';
import { still } from '../support/media.ts';
import { classicFiles, expect, test, TOWERS } from './app.ts';

const TOWER_FILE = 'config/TowerConfiguration.txt';

test('Sandbox follows a price on disk, plays on through a broken file, and clears the message when it is mended', async ({
  launch,
}) => {
  const app = await launch(classicFiles('0, 1, 0, 10, 1, 1'));
  await app.play('Sandbox', 'Lane', 'Classic roster');
  await app.press('Gun, 100');
  await app.click(3, 1);

  app.save({ [TOWER_FILE]: TOWERS.replace('Gun, 100, 5', 'Gun, 123, 77') });
  await expect(app.button('Gun, 123')).toBeVisible();
  await app.click(3, 1);
  const selected = app.page.getByRole('region', { name: 'Selected tower' });
  await expect(selected).toContainText('Damage77');

  app.save({ [TOWER_FILE]: TOWERS.replace('Eye, 150, 15, 5', 'Eye, 150, 15, far') });
  await expect(app.button('1 problem in your files')).toBeVisible();
  await app.press('Spawn Mite');
  await expect(selected).toContainText('1 kill');
  await app.press(/^1 problem/);
  await expect(app.dialog()).toContainText('its last good version stays in play');
  await expect(app.dialog().getByText('TowerConfiguration.txt:5')).toBeVisible();
  await expect(app.dialog().locator('mark')).toHaveText('far');

  // Saved as many editors do: written beside the file, then renamed over it.
  app.save({ [`${TOWER_FILE}.tmp`]: TOWERS.replace('Gun, 100', 'Gun, 9') });
  renameSync(join(app.home, `${TOWER_FILE}.tmp`), join(app.home, TOWER_FILE));
  await expect(app.button('Gun, 9')).toBeVisible();
  await expect(app.page.getByText(/problem/i)).toHaveCount(0);
});

test('a running game keeps its config and offers a restart; a modded score has its own record; defaults come back with a backup', async ({
  launch,
}) => {
  const app = await launch(classicFiles('0, 1, 0, 10, 1, 50'), { clock: true });
  await app.play('Classic', 'Outpost');
  app.save({ [TOWER_FILE]: TOWERS.replace('Gun, 100', 'Gun, 55') });
  await expect(app.button('Restart with the changed config')).toBeVisible();
  await expect(app.button('Gun, 100')).toBeVisible();
  await app.clock.whilePaused(async () => {
    await app.press('Start wave 1', 'Restart with the changed config');
    await app.clock.advance(2000);
    await expect(app.gauge('Lives'), 'the game waits behind the question').toHaveText('3');
  });
  await app.press('Start again', 'Gun, 55', 'Start wave 1', 'Leave');
  await expect(app.button(/^Outpost/)).toContainText('Best');
  await expect(app.page.getByText(/^Modded: this game has records of its own/)).toBeVisible();

  await app.press('Back', 'Workshop', 'Configs', 'Restore defaults', 'Restore');
  await expect(app.page.getByText('The defaults are back')).toBeVisible();
  const [backup] = readdirSync(join(app.home, 'backups'));
  expect(readText(app.home, 'backups', backup, 'TowerConfiguration.txt')).toContain('Gun, 55');
  expect(readText(app.home, TOWER_FILE)).toBe(readText(SHIPPED_CONFIG, 'TowerConfiguration.txt'));
  await app.press('Back', 'Classic');
  await expect(app.button(/^Outpost/)).not.toContainText('Best');
  await expect(app.button(/^Lane/)).toBeVisible();
});

test('a scenario folder appears in the menu, and travels as a ZIP', async ({ launch }) => {
  const app = await launch();
  app.save({
    'config/scenarios/rich/scenario.ini': 'name=Rich',
    'config/scenarios/rich/classic.ini': '[DIFFICULTY]\nmoney=10',
  });
  await app.press('Mods');
  const row = app.page.getByRole('listitem', { name: 'Rich' });
  await row.getByRole('button', { name: 'Export' }).click();
  const exported = join(app.home, 'exports', 'rich.zip');
  await expect.poll(() => existsSync(exported)).toBe(true);
  await row.getByRole('button', { name: 'Remove' }).click();
  await app.press('Remove it');
  await expect(row).toBeHidden();

  await app.drop({ 'from a friend.zip': readFileSync(exported) });
  await expect(app.dialog('Install the scenario "Rich"?')).toBeVisible();
  await app.press('Install');
  await app.play('Play Classic', 'Outpost');
  await expect(app.gauge('Money')).toHaveText('2600');
});

test('the balance report can be cancelled, names the deadly wave and the useless upgrade, and follows the files', async ({
  launch,
}) => {
  const waves = 'wave\n0, 1, 0, 10, 100, 1, 5\nwave\n0, 1, 0, 20, 100, 1, 5\nwave\n0, 0.5, 0, 999999, 1, 3, 5';
  const app = await launch(classicFiles(waves, TOWERS.replace('40:d:50', '40:d:50\nu, Paint, 10:r:3')));
  await app.press('Workshop', 'Balance');
  await app.page.getByLabel('Seeds', { exact: true }).fill('1000');
  await app.press('Run the report');
  await expect(app.page.getByRole('progressbar')).toBeVisible();
  await app.press('Cancel');
  await expect(app.page.getByRole('progressbar')).toBeHidden();

  await app.page.getByLabel('Seeds', { exact: true }).fill('3');
  await app.press('Run the report');
  const findings = app.page.getByRole('list', { name: 'Findings' });
  await expect(findings).toContainText(/won 0 of 3 runs.*Runs end in wave 3 \(3\).*Never worth buying: Gun: Paint 1/);
  await expect(app.page.getByRole('row', { name: /^Gun alone 0 of 3/ })).toBeVisible();
  await expect(app.page.getByRole('progressbar')).toBeHidden();
  await app.press('Configs', 'Balance');
  await expect(app.page.getByText('18 of 18 games played')).toBeVisible();
  const health = app.page.getByRole('figure', { name: 'Enemy health' });
  await health.locator('.u-over').hover();
  await expect(health).toContainText('Wave 2: 100');
  await expect(app.page.getByRole('figure')).toHaveCount(3);
  await expect(app.page.getByRole('row', { name: /^Gun: Damage 1 40 [\d.]+ [\d.]+/ })).toBeVisible();
  app.save({ 'config/WaveConfiguration.txt': waves.replace('999999', '9') });
  await expect(findings).toContainText('won 3 of 3');
});

test('a map is drawn, dragged, undone, tested and saved with its background', async ({ launch }) => {
  const app = await launch();
  const { mouse } = app.page;
  const drag = async (from: [number, number], to: [number, number]) => {
    await app.point(...from);
    await mouse.down();
    await app.point(...to);
    await mouse.up();
  };
  await app.press('Workshop', 'Map editor');
  await expect(app.button('Save as .map')).toBeDisabled();
  for (const [x, y] of [
    [0.5, 1.5],
    [8.5, 1.5],
    [8.5, 6.5],
    [2.5, 8.5],
  ])
    await app.click(x, y);
  await app.keys('Control+z');
  await app.press('Move');
  await drag([8.5, 6.5], [10, 6.5]);
  await drag([4.5, 1.5], [4.5, 3.5]);
  await app.press('Block');
  await drag([0.5, 7.5], [2.5, 7.5]);
  await drag([5.5, 7.5], [6.5, 7.5]);
  await app.press('Undo');
  const chooser = app.page.waitForEvent('filechooser');
  await app.press('Pick a background');
  await (await chooser).setFiles({ name: 'grass.png', mimeType: 'image/png', buffer: still([10, 90, 30]) });
  await app.page.getByLabel('Name').fill('Zig zag');

  await app.press('Test Classic roster in the Sandbox');
  await expect.poll(async () => (await app.colours(6, 7)).centre).toBe('10,90,30');
  expect((await app.colours(8.8, 2.8)).centre, 'the road is drawn over the picture').not.toBe('10,90,30');
  await app.press('Menu', 'Leave', 'Save as .map', 'Install');
  await expect(app.page.getByText('"Zig zag" is installed.')).toBeVisible();
  expect(readText(app.home, 'config/maps/zig-zag.map')).toMatch(
    /zig-zag.png\n[^]*\n0,1\n4,3\n8,1\n9.5,6\n[^]*\n0;7\n1;7\n2;7\n$/,
  );
  expect(existsSync(join(app.home, 'config/maps/zig-zag.png'))).toBe(true);
  await expect(app.page.getByLabel('Open').locator('option:checked')).toHaveText('This drawing');
  await app.page.getByLabel('Open').selectOption('New map');
  await expect(app.button('Save as .map')).toBeDisabled();
});

test('a CreepTD map is installed by dropping it with its picture, and plays', async ({ launch }) => {
  const app = await launch();
  const map = '# old style\r\nMap_Hop.PNG\r\n0,3\r\n1,3\r\n1,3\r\n9,3\r\n';
  await app.drop({ 'map_hop.map': map, 'map_hop.png': still([90, 10, 30]) });
  await app.press('Install');
  await app.play('Classic', 'Hop');
  expect(readText(app.home, 'config/maps/map_hop.map')).toBe(map);
  await expect.poll(async () => (await app.colours(5, 9)).centre).toBe('90,10,30');
  await app.press('8x', 'Start wave 1');
  await expect(app.gauge('Lives')).toHaveText('12');
});
