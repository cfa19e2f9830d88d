import { expect, test } from './app.ts';

test('pick a team, read and use a skill, drag a combo by mouse and by keys, and surrender', async ({ launch }) => {
  // One stone is three cells to the right of the pair that it completes, and there is no other combo.
  const team = '[SKILL prism]\neffects=pattern WWELDW/ELDHEF/DHWFHL/WFELDH/ELDHWF';
  const app = await launch({ 'config/runes/team.ini': team, 'config/runes/missions.ini': '[MISSION 2]\nhealth=90000' });
  const { page } = app;
  await app.press('Runes', /^Mission 2/);
  await app.button('Captain: Dusk').click({ button: 'right' });
  await app.button('Captain: Aurel').click({ button: 'right' });
  await app.press('Captain: Cairn');
  await expect(app.button('To battle')).toBeDisabled();
  await app.press('Captain: empty');
  await expect(page.getByText('Team attack ×2. All skills start ready.')).toBeVisible();
  await app.press('To battle');

  await app.button('Brook, Ready').click({ button: 'right' });
  await app.press(/Prism.*to close/, 'Brook, Ready');
  const board = (await page.getByRole('application', { name: 'Stones' }).boundingBox())!;
  const cell = board.width / 6;
  await page.mouse.move(board.x + 5.5 * cell, board.y + cell / 2);
  await page.mouse.down();
  await page.mouse.move(board.x + 2.5 * cell, board.y + cell / 2);
  await page.mouse.up();
  await expect(page.getByRole('status', { name: 'Combos' })).toHaveText(/^[1-9]\d* combo/);
  await expect(app.button('Brook, In 4')).toBeVisible();
  const health = await page
    .getByRole('meter', { name: /^Health of/ })
    .evaluateAll((meters) => meters.reduce((sum, meter) => sum + Number(meter.ariaValueNow), 0));
  expect(health).toBeLessThan(300_000);

  await app.keys('KeyH', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter');
  await expect(page.getByText(/Turn 3/)).toBeVisible();
  await app.press('Settings and levels');
  await expect(page.getByRole('region', { name: 'Level 3' })).toContainText('Hurt only by 10 combos or more');
  await app.press('Surrender');
  await expect(app.dialog('Defeat')).toContainText('You surrendered');
  await app.press('Rewind', 'Turn 2', 'Menu', 'Leave', 'Back', 'Continue');
  await expect(page.getByText(/The High Pass · Turn [12]/)).toBeVisible();
});

test('mission 2 explains its rules and the Hive Queen, and Esc closes a skill', async ({ launch }) => {
  const app = await launch({ 'config/runes/missions.ini': '[MISSION 2]\nlevels=queen-2' });
  const { page } = app;
  await app.press('Runes', /^Mission 2/, 'To battle');
  await expect.soft(page.getByText(/right click.*5 or more stones hits every enemy/i)).toBeVisible();
  await expect.soft(page.getByRole('region', { name: 'Hive Queen' })).toContainText('2,880 × each combo short of 10');

  await app.button(/^Dusk/).click({ button: 'right' });
  await app.keys('Escape');
  await expect(app.button(/Click.* to close/)).toBeHidden();
  await expect(app.dialog()).toBeHidden();
  await app.press('Settings and levels');
  await expect(app.dialog()).toContainText('Hits for 2,880 to 28,800 every 2 turns');
});

for (const key of ['KeyP', 'Escape'])
  test(`a pause by ${key} in a mouse drift keeps the stone in hand`, async ({ launch }) => {
    const app = await launch({ 'config/runes/missions.ini': '[MISSION 1]\ndriftSeconds=600' });
    const { page } = app;
    await app.press('Runes', 'To battle');
    const board = (await page.getByRole('application', { name: 'Stones' }).boundingBox())!;
    const moveTo = (column: number) => page.mouse.move(board.x + ((column + 0.5) * board.width) / 6, board.y + 30);
    await moveTo(0);
    await page.mouse.down();
    await moveTo(2);
    await app.keys(key);
    await expect(page.locator('.paused-sign')).toBeAttached();
    await moveTo(4);
    await page.mouse.up();
    await app.keys(key);
    await expect(page.getByRole('meter', { name: 'Time to drift' })).toHaveText(/^59[0-8]/);
    await expect(page.getByText(/still in hand/)).toBeVisible();

    await moveTo(2);
    await page.mouse.down();
    await moveTo(3);
    await page.mouse.up();
    await expect(page.getByText(/Turn 2/)).toBeVisible();
  });
