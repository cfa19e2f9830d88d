import { classicFiles, expect, test } from './app.ts';

const WIDE = { 'config/maps/wide.map': 'NAME:Wide\nSIZE:40x24\nSPEED:even\n0,12\n39,12\n' };

test('the field zooms and pans by wheel, drag and keys, and a tower is drawn where it was put', async ({ launch }) => {
  const app = await launch({ ...classicFiles('0, 1, 0, 1, 1, 1'), ...WIDE });
  const { mouse } = app.page;
  await app.play('Classic', 'Wide');
  const whole = await app.locate(18, 10);
  await app.point(18, 10);
  await mouse.wheel(0, -2000);
  await expect(app.button('Zoom in')).toBeDisabled();
  const close = await app.locate(18, 10);
  expect(close.cell / whole.cell).toBeCloseTo(4, 1);
  expect(Math.hypot(close.x - whole.x, close.y - whole.y)).toBeLessThan(4);

  await app.press('Gun, 100');
  await app.point(18, 10);
  await mouse.down({ button: 'right' });
  await mouse.move(close.x + 90, close.y + 60, { steps: 3 });
  await mouse.up({ button: 'right' });
  await expect.poll(async () => Math.round((await app.locate(18, 10)).x - close.x) / 90).toBeCloseTo(1, 1);
  const empty = (await app.colours(15.5, 10)).centre;
  await app.click(15.5, 10);
  await app.point(18, 10);
  await expect(app.gauge('Money'), 'the drag left the tower in hand').toHaveText('200');
  await expect.poll(async () => (await app.colours(15.5, 10)).centre).not.toBe(empty);

  await app.keys(...Array(42).fill('ArrowLeft'));
  expect((await app.locate(7.5, 10)).x).toBeGreaterThan(0);
  await app.keys('Minus', 'Minus', 'Minus', 'Minus');
  await expect(app.button('Zoom out')).toBeDisabled();
  expect(await app.locate(18, 10)).toEqual(whole);
});

test('a key that the player chose wins over the default of another action', async ({ launch }) => {
  const settings = JSON.stringify({ format: 'redoubt-settings', version: 1, keys: { pause: 'Equal' } });
  const app = await launch({ ...classicFiles('0, 1, 0, 1, 1, 1'), 'settings.json': settings });
  await app.play('Classic', 'Lane');
  await app.keys('Equal');
  await expect(app.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.button('Zoom out')).toBeDisabled();
  await app.press('Start wave 1');
  await expect(app.button('Pause'), 'starting a wave ends the pause').toHaveAttribute('aria-pressed', 'false');
});

test('the outcome is shown on the field before the statistics, until a key moves on', async ({ launch }) => {
  const app = await launch(classicFiles('0, 0, 0, 1, 1, 9, 3'));
  await app.play('Classic', 'Lane');
  // Held, so that a slow machine cannot miss it.
  await app.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.insertRule('.finale p { animation-play-state: paused }');
    document.adoptedStyleSheets = [sheet];
  });
  await app.press('8x', 'Start wave 1');
  await expect(app.page.getByText('Overrun')).toBeAttached();
  await expect(app.dialog()).toBeHidden();
  await app.keys('Escape');
  await expect(app.dialog()).toHaveAccessibleName('Defeat');
});
