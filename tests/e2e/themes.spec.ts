import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../support/files.ts';
import { still, strip, themeFiles, wav, zip } from '../support/media.ts';
import { expect, LANE, test, type App } from './app.ts';

const [RED, GREEN, BLUE, DESCRIPTOR_ROW] = ['250,0,0', '0,250,0', '0,0,250', '255,255,0'];
const TICK_MS = 50;
const rgb = (colour) => colour.split(',').map(Number);

async function installThrough(app: App, box: string, name: string, buffer: Buffer) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.page.getByRole('combobox', { name: box, exact: true }).click();
  await app.page.getByRole('option', { name: 'Install new theme' }).filter({ visible: true }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/zip', buffer });
}

const chosen = (app: App, box: string) =>
  app.page.getByRole('combobox', { name: box, exact: true }).locator('option:checked');

test('a theme installed through the select box is on the field at once, frame by frame, without its descriptor row', async ({
  launch,
}) => {
  const config = { ...LANE, 'config/roster/towers.ini': '[ACTIONS]\nticks=0\n[TOWER1]\ncooldown=40\nrange=5' };
  const app = await launch(config, { clock: true });
  await app.play('Sandbox', 'Lane');
  await app.press('Sentry, 50');
  await app.click(2.5, 0.5);
  await app.keys('Escape');
  expect((await app.colours(2.5, 0.5, 0.5)).all).not.toContain(RED);

  await app.press('Menu', 'Options');
  const theme = {
    ...themeFiles({ TOWER1: { rotation: '0' } }),
    'towers/gun.png': strip([0, 3, 5], { colours: [RED, GREEN, BLUE].map(rgb) }),
  };
  await installThrough(app, 'Towers', 'test.zip', zip(theme));
  await expect(app.dialog('Install the theme "Test"?')).toContainText('By Tester');
  await app.press('Install');
  await expect(chosen(app, 'Towers')).toHaveText('Test');
  await expect(chosen(app, 'Creeps')).toHaveText('Redoubt');
  await app.press('Back', 'Resume');
  await app.click(4.5, 4.5);
  await app.keys('KeyG');
  await app.click(4.5, 1.5);
  await app.keys('Escape');
  await app.point(7.5, 4.5);
  // The new tower has to load, which takes its cooldown of 40 ticks.
  await app.clock.advance(50 * TICK_MS);
  await expect.poll(async () => (await app.colours(4.5, 1.5)).centre).toBe(RED);
  expect((await app.colours(4.5, 1.5)).all).not.toContain(DESCRIPTOR_ROW);

  const seen = [];
  await app.clock.whilePaused(async () => {
    // The first step also plays the time from before the pause. After it, one step is one tick.
    await app.clock.advance(TICK_MS);
    await app.keys('KeyV');
    for (let tick = 1; tick <= 11; tick++) {
      await app.clock.advance(TICK_MS);
      seen.push((await app.colours(4.5, 1.5, 0.2)).centre);
    }
  });
  // The creep appears in the first tick, and the tower fires in the second.
  expect(seen).toEqual([RED, GREEN, GREEN, GREEN, BLUE, BLUE, BLUE, BLUE, BLUE, RED, RED]);
});

test('a theme that is too large to pack in one frame is on the field in full after a few', async ({ launch }) => {
  // Sixteen of these fill a texture, and the animation stops on the one after.
  const colours = [...Array(16).fill(RED), GREEN].map(rgb);
  const gun = strip([...Array(16).fill(1), 0], { size: 480, colours, options: { filterType: 0 } });
  const app = await launch({
    ...LANE,
    'themes/large.zip': zip({ ...themeFiles({ TOWER1: { ani: 'large.png' } }), 'large.png': gun }),
    'settings.json': JSON.stringify({ format: 'redoubt-settings', version: 1, themes: { towers: 'themes/large.zip' } }),
  });
  await app.play('Sandbox', 'Lane');
  await app.page.locator('.shop .tile').first().click();
  await app.click(4.5, 1.5);
  await app.keys('Escape');
  await expect.poll(async () => (await app.colours(4.5, 1.5)).centre).toBe(GREEN);
});

test('each event starts its own sound', async ({ launch }) => {
  const towerSounds = ['buildSound', 'changestrategySound', 'upgradeSound', 'sound', 'projectileSound', 'sellSound'];
  const creepSounds = ['incomingSound', 'dieSound', 'escapeSound'];
  const all = [...towerSounds, ...creepSounds];
  const keys = (names) => Object.fromEntries(names.map((name) => [name, `${name}.wav`]));
  // Each sound is known by its length.
  const sounds = Object.fromEntries(all.map((name, index) => [`${name}.wav`, wav({ seconds: 0.5 + index / 100 })]));
  const sections = { TOWER4: keys(towerSounds), TOWER41: keys(towerSounds), CREEP1: keys(creepSounds), INTERFACE: {} };
  const files = { ...themeFiles(sections), ...sounds };
  files['theme.ini'] += '[INTERFACE]\nclickSound=\n';
  const themes = { towerSounds: 'themes/t.zip', creepSounds: 'themes/t.zip' };
  const app = await launch(
    {
      ...LANE,
      'themes/t.zip': zip(files),
      'settings.json': JSON.stringify({ format: 'redoubt-settings', version: 1, themes }),
    },
    {
      clock: true,
      script: () => {
        window.started = [];
        // oxlint-disable-next-line typescript/unbound-method
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...args) {
          if (this.buffer && !this.loop) window.started.push(Math.round((this.buffer.duration - 0.5) * 100));
          start.apply(this, args);
        };
      },
    },
  );
  const expected = [];
  const hear = async (...names) => {
    expected.push(...names);
    await expect
      .poll(async () => (await app.page.evaluate(() => window.started)).flatMap((index) => all[index] ?? []))
      .toEqual(expected);
  };
  const idle = () => expect(app.page.getByRole('region', { name: 'Selected tower' })).toContainText('kill');

  await app.play('Sandbox', 'Lane');
  await app.press('4x', 'Spawn Mite');
  await hear('incomingSound', 'escapeSound');
  await app.press('Rocket Rail, 1000');
  await app.click(3.5, 1.5);
  await hear('buildSound');
  await app.click(3.5, 1.5);
  for (const [button, sound] of [
    [/^Weakest/, 'changestrategySound'],
    [/^Rocket Pair/, 'upgradeSound'],
  ]) {
    await idle();
    await app.press(button);
    await hear(sound);
  }
  await idle();
  // The upgraded tower has to load.
  await app.clock.advance(1500);
  await app.press('Spawn Mite');
  await hear('incomingSound', 'sound', 'projectileSound', 'dieSound');
  await app.press(/^Sell/);
  await hear('sellSound');
});

test('themes are dropped, refused, replaced, exported and removed, and the choice survives a restart', async ({
  launch,
}) => {
  let app = await launch();
  await app.press('Options');
  await app.drop({ 'notes.zip': zip({ 'readme.md': 'hello' }) });
  await expect(app.dialog('"notes" cannot be installed')).toContainText('There is no theme.ini');
  await app.press('Close');
  expect(readdirSync(join(app.home, 'themes'))).toEqual([]);

  const bugsButton = (name) => app.page.getByRole('listitem', { name: 'Bugs' }).getByRole('button', { name });
  const bugs = (author) =>
    zip({
      'theme.ini': `name=Bugs\nauthor=${author}\n[CREEP1]\nname=Ant\nrotation=AUTO\nani=a.png\ndieAnim=a.png`,
      'a.png': still(),
    });
  await app.drop({ 'bugs.zip': bugs('First') });
  await expect(app.dialog()).toContainText('bugs.zip/theme.ini:7: warning: Unknown key "dieAnim"');
  await app.press('Install');
  await expect(chosen(app, 'Creeps')).toHaveText('Bugs');
  await expect(app.page.getByRole('combobox', { name: 'Towers', exact: true }).locator('option')).toHaveText([
    'Redoubt',
    'Classic Plus',
    'Install new theme',
  ]);

  await app.drop({ 'bugs 2.zip': bugs('Second') });
  await expect(app.dialog()).toContainText('already installed');
  await app.press('Replace');
  await expect(app.page.getByRole('listitem', { name: 'Bugs' })).toContainText('by Second');
  await app.page.getByRole('combobox', { name: 'Towers', exact: true }).selectOption('Classic Plus');
  await bugsButton('Export').click();
  await expect.poll(() => existsSync(join(app.home, 'exports', 'Bugs.zip'))).toBe(true);
  await app.storedText('settings.json', '"towers":"classicplus"');

  app = await launch();
  await app.press('Options');
  await expect(chosen(app, 'Creeps')).toHaveText('Bugs');
  await expect(chosen(app, 'Towers')).toHaveText('Classic Plus');
  await bugsButton('Remove').click();
  await app.press('Remove it');
  await expect(chosen(app, 'Creeps')).toHaveText('Redoubt');
  await expect.poll(() => readdirSync(join(app.home, 'themes'))).toEqual([]);
  await app.page.getByRole('combobox', { name: 'Towers', exact: true }).click();
  await app.keys('Escape');
  await expect(app.page.getByRole('combobox', { name: 'Towers', exact: true })).toBeFocused();
  await app.keys('Escape');
  await expect(app.page.getByRole('navigation', { name: 'Main menu' })).toBeVisible();
});

test('a new theme is inspected, follows its files on disk, packs, and is survived when deleted', async ({ launch }) => {
  const app = await launch();
  await app.press('Workshop', 'New theme');
  await app.page.keyboard.type('Peas\n');
  await expect(chosen(app, 'Theme')).toHaveText('Peas');
  const keys = app.page.getByRole('region', { name: 'TOWER1', exact: true });
  await expect(keys).toContainText('19 px');

  const ini = readText(app.home, 'themes/Peas/theme.ini');
  app.save({
    'themes/Peas/theme.ini': ini.replace('name=Sentry', 'name=Pea Shooter'),
    'themes/Peas/towers/gun1-base.png': strip([0, 77]),
  });
  await expect(keys).toContainText(/Pea Shooter.*stop77/);
  await app.press('Pack as ZIP');
  await expect.poll(() => existsSync(join(app.home, 'exports', 'Peas.zip'))).toBe(true);

  await app.press('Try in Sandbox', /^Outpost/);
  await expect(app.button('Pea Shooter, 50')).toBeVisible();
  rmSync(join(app.home, 'themes', 'Peas'), { recursive: true });
  await expect(app.page.getByText(/The theme "Peas" (is gone|cannot be read), so the default is used/)).toBeVisible();
  await expect(app.button('Sentry, 50')).toBeVisible();
});
