import { expect, LANE, test } from './app.ts';

test('a guided match of Tower Wars: build, change a strategy, send, and reach the end screen', async ({ launch }) => {
  const rules = '[START]\nmoney=3000\nlives=4\ncountdownTicks=120\n[EASY]\nthinkTicks=100000';
  const app = await launch({ ...LANE, 'config/wars/rules.ini': rules }, { clock: true });
  await app.play('Tower Wars', 'Lane', '2 opponents');
  const hint = app.page.getByRole('status', { name: 'Hint' });
  await expect(hint).toContainText('The match waits');
  await app.press('Send Mite, 50');
  await expect(app.page.getByRole('alert')).toHaveText('Wait for the countdown to end');

  await app.keys('KeyG');
  await app.click(3.5, 1.5);
  await expect(hint).toContainText('you are paid your income of 200');
  await app.click(3.5, 1.5);
  await expect(app.page.getByRole('region', { name: 'Selected tower' })).toContainText('0 kills');
  await app.keys('Digit8');
  await expect(app.button(/^Strongest/)).toHaveAttribute('aria-pressed', 'true');

  await expect(hint).toContainText('Now send a creep');
  await app.press('Send Nipper, 100');
  await expect(app.gauge('Income')).toHaveText('+210');
  await app.clock.advance(500);
  await app.keys('Shift+Digit1');
  await expect(app.gauge('Income')).toHaveText('+310');
  await app.press('8x');
  await expect(app.dialog('Victory')).toContainText(/Income310.*Creeps sent21/);
  await expect(app.dialog().getByRole('figure')).toHaveCount(2);
});

test('Survivor: drag to build a row, box it, and upgrade it together', async ({ launch }) => {
  const app = await launch({
    ...LANE,
    'config/survivor/rules.ini': '[START]\nmoney=1000',
    'config/survivor/waves.txt': '0, 1, 1, 300, 7, 1.3, 3\nrepeat, 2, 0, 1, 0',
  });
  await app.play('Survivor', 'Lane');
  const drag = async (from: [number, number], to: [number, number]) => {
    await app.point(...from);
    await app.page.mouse.down();
    await app.point(...to);
    await app.page.mouse.up();
  };
  await app.press('4x', 'Sentry, 50');
  await drag([1.5, 1.5], [5.5, 1.5]);
  await expect(app.gauge('Money')).toHaveText('750');
  await app.keys('Escape');
  await drag([0.3, 0.3], [3.8, 1.6]);
  const panel = app.page.getByRole('region', { name: 'Selected tower' });
  await expect(panel).toContainText(/3 towers0 kills/);

  // With one of them busy, an order to all three says so, and the panel does not show it as done.
  await app.press('Pause');
  await app.click(1.5, 1.5);
  await app.keys('KeyU');
  await drag([0.3, 0.3], [3.8, 1.6]);
  await expect(panel).toContainText('Upgrading… 1 of 3');
  await app.press(/^Weakest/);
  await expect(app.page.getByRole('alert')).toHaveText('Done for 2 of 3 towers. The tower is busy');
  await expect(app.button(/^Weakest/)).toHaveAttribute('aria-pressed', 'false');
  await app.press('Pause');
  await expect(panel).toContainText(/3 towers0 kills/);
  await app.keys('KeyU');
  await expect(app.gauge('Money')).not.toHaveText('650');
  await app.keys('Space');
  await expect(app.dialog('Victory')).toContainText('Kills3');
  await expect(app.button('Continue endless')).toBeVisible();
});
