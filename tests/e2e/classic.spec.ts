import { join } from 'node:path';
import { digest } from '../../electron/content/assets.ts';
import { readText, ROOT } from '../support/files.ts';
import { classicFiles, expect, test, TOWERS } from './app.ts';

test('buy, upgrade and sell with the mouse, win, and play on', async ({ launch }) => {
  const app = await launch(classicFiles('wave\n0, 0.5, 0, 40, 10, 1, 3\nwave\n0, 1, 3, 60, 25, 1\nrepeat, 1, 1, 1, 0'));
  await app.play('Classic', 'Lane');
  const { page } = app;
  await expect(page.getByRole('status', { name: 'Hint' })).toContainText('Pick a tower');

  await app.press('Gun, 100');
  await app.point(3, 2.4);
  await expect(page.getByText('Too close to the road')).toBeVisible();
  await app.click(3, 1.2);
  await expect(app.gauge('Money')).toHaveText('200');
  await app.press('Boom, 400');
  await app.click(6, 1);
  await expect(page.getByRole('alert')).toHaveText('Needs 200 more money');

  await app.press('Ring, 150');
  await app.click(5, 3.8);
  await app.click(5, 3.8);
  await app.press(/^Sell/);
  await expect(app.gauge('Money')).toHaveText('162');

  await app.click(3, 1.2);
  await expect(app.button(/^Damage/)).toContainText('5 → 50');
  await app.press(/^Damage/, /^Strongest/);
  await expect(app.button(/^Damage/)).toContainText('Fully upgraded');
  await expect(app.button(/^Strongest/)).toHaveAttribute('aria-pressed', 'true');

  await expect(page.getByRole('region', { name: 'Next wave' })).toContainText('×3');
  await page.getByText('Auto-start').click();
  await app.press('8x', 'Start wave 1');
  await expect(app.dialog('Victory')).toContainText(/Waves cleared2.*Kills4.*Money earned55/);
  await app.press('Continue endless');
  await expect(app.gauge('Wave')).toHaveText(/^([4-9]|\d\d) \/ ∞/);

  await app.press('Menu', 'Leave');
  await expect(app.button(/^Lane/).getByRole('img', { name: 'gold medal' })).toBeVisible();
});

test('a record set with the towers and waves of an older release still shows', async ({ launch }) => {
  const released = (name) => readText(join(ROOT, 'tests/fixtures/version-1'), name);
  const copies = ['TowerConfiguration.txt', 'WaveConfiguration.txt'].map((name) => [name, released(`config/${name}`)]);
  const files = Object.fromEntries(copies.map(([name, text]) => [name, digest(Buffer.from(text))]));
  const app = await launch({
    ...Object.fromEntries(copies.map(([name, text]) => [`config/${name}`, text])),
    'copied-defaults.json': JSON.stringify({ ...JSON.parse(released('copied-defaults.json')), files }),
    'records.json': released('records.json'),
  });
  await app.press('Classic');
  await expect(app.button(/^Outpost/)).toContainText(/Best: wave 30, 32.?500 points/);
});

test('lose, and restart with everything reset', async ({ launch }) => {
  const app = await launch(classicFiles('0, 0.2, 0, 9999, 10, 4, 9'));
  await app.play('Classic', 'Lane');
  await app.press('Gun, 100');
  await app.click(3, 1.2);
  await app.press('4x', 'Start wave 1');
  await expect(app.dialog('Defeat')).toContainText(/Lives left0.*Leaks3/);

  await app.press('Play again');
  await expect(app.gauge('Lives')).toHaveText('3');
  await expect(app.gauge('Money')).toHaveText('300');
  await expect(app.gauge('Wave')).toHaveText('0 / 1');
  await expect(app.button('1x')).toHaveAttribute('aria-pressed', 'true');
  await app.click(3, 1.2);
  await expect(app.page.getByRole('region', { name: 'Selected tower' })).toBeHidden();
});

test('a game can be played by keyboard alone, and stands still in a pause', async ({ launch }) => {
  const app = await launch(classicFiles('0, 1, 0, 9999, 10, 6'), { clock: true });
  await app.keys('Tab', 'Tab', 'Enter');
  await app.button(/^Lane/).press('Enter');
  await app.keys('Digit1', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter', 'Enter', 'KeyQ');
  await expect(app.gauge('Money')).toHaveText('160');

  await app.clock.whilePaused(() => app.keys('Space', 'KeyP', 'KeyT'));
  await expect(app.button('2x')).toHaveAttribute('aria-pressed', 'true');
  await app.clock.advance(1500);
  await expect(app.gauge('Lives')).toHaveText('3');
  await app.keys('KeyX', 'Escape');
  await expect(app.gauge('Money')).toHaveText('265');
  await expect(app.dialog('Paused')).toBeVisible();
  await app.keys('Escape');
  await expect(app.gauge('Lives')).toHaveText('2');
});

test('files that are broken at the start are explained with file and line, left alone, and played around', async ({
  launch,
}) => {
  const app = await launch({
    'config/TowerConfiguration.txt': TOWERS.replace('Ring, 150', 'Ring, <b>lots</b>'),
    'themes/Half.zip': 'PK\x03\x04 cut short',
    'settings.json': JSON.stringify({ format: 'redoubt-settings', version: 1, themes: { towers: 'themes/Half.zip' } }),
  });
  const dialog = app.dialog('Problems in your files');
  await expect(dialog).toContainText('TowerConfiguration.txt:4: error: Cost is "<b>lots</b>"; expected a whole number');
  await expect(dialog.locator('mark')).toHaveText('<b>lots</b>');
  await expect(dialog).toContainText('Half.zip: error: The ZIP is incomplete');
  await expect(app.page.getByText('The theme "Half" cannot be read, so the default is used.')).toBeVisible();

  await app.press('Use the defaults for now', 'Dismiss');
  await app.play('Classic', 'Outpost');
  await expect(app.button(/^Simple Tower/)).toBeVisible();
});

test('the game pauses when its window loses the focus, and outlives a lost WebGL context', async ({ launch }) => {
  const app = await launch(classicFiles('0, 1, 0, 1, 10, 1'));
  await app.play('Classic', 'Lane');
  await app.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(app.button('Pause')).toHaveAttribute('aria-pressed', 'true');

  const bare = (await app.colours(3, 1)).centre;
  await app.page.evaluate(() =>
    document
      .querySelector<HTMLCanvasElement>('.stage canvas')!
      .getContext('webgl')!
      .getExtension('WEBGL_lose_context')!
      .loseContext(),
  );
  await expect(app.page.getByText('The graphics driver was reset')).toBeVisible();
  await app.press('Gun, 100');
  await app.click(3, 1);
  await expect.poll(async () => (await app.colours(3, 1)).centre).not.toBe(bare);
  await app.press('Pause', '8x', 'Start wave 1');
  await expect(app.dialog('Victory')).toBeVisible();
});

test('with 100,000 creeps on the field, towers are still built, and the game is paused, left and continued', async ({
  launch,
}) => {
  const app = await launch(
    { ...classicFiles('wave\n0, 0.00001, 0, 1000000, 1, 0.05, 100000'), 'config/classic.ini': '[CREEPS]\nqueue=no' },
    { clock: true },
  );
  await app.play('Classic', 'Lane');
  await app.keys('Space');
  // They take a second to enter.
  await app.clock.advance(1100);
  await app.keys('1');
  await app.click(2, 1.2);
  await expect(app.gauge('Money')).toHaveText('200');
  await app.press('Menu', 'Leave', 'Back', 'Continue');
  await expect(app.button('100,000 creeps left')).toBeVisible();
  await expect(app.gauge('Money')).toHaveText('200');
});

/** What a browser does to a hidden page, at its worst: no frames and no timers. */
function hidePage() {
  window.requestAnimationFrame = window.setTimeout = () => 0;
  Object.defineProperty(document, 'hidden', { value: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

test('a hidden window pauses a real game', async ({ launch }) => {
  const app = await launch(classicFiles('0, 1, 0, 1, 10, 1'));
  await app.play('Classic', 'Lane');
  await app.page.evaluate(hidePage);
  await expect(app.button('Pause')).toHaveAttribute('aria-pressed', 'true');
});

test('a hidden window keeps time in the Sandbox, which does not pause', async ({ launch }) => {
  const app = await launch(classicFiles('wave\n0, 1, 0, 1, 10, 6\nwave\n0, 1, 0, 1, 10, 6'));
  await app.play('Sandbox', 'Lane', 'Classic roster');
  await app.press('8x');
  await app.page.evaluate(hidePage);
  await app.keys('Space');
  await expect(app.button(/^Start wave 2/)).toBeEnabled();
});
