import { classicFiles, expect, test } from './app.ts';

const UNITS = 'config/units.ini';
/** The spitter's own hits do a tenth of a point each, so only its poison can kill this. */
const BEETLE = '[CREEP beetle]\nhealth=40\narmour=50\nspeed=0.5\n';
const SPITTER = `[TOWER spitter]\nname=<b>Spitter</b>\ncost=120\ndamage=1\neffects=status poison
[STATUS poison]\ndamagePerSecond=20\n`;

test('a poison tower added to units.ini appears in the shop and kills an armoured creep, and leaves when removed', async ({
  launch,
}) => {
  const app = await launch({ ...classicFiles('0, 1, 0, 1, 1, 1'), [UNITS]: BEETLE });
  const { page } = app;
  await app.press('Workshop', 'Configs');
  await expect(
    page.getByRole('list', { name: 'Files in use' }).locator('.caution', { hasText: 'units.ini' }),
  ).toBeVisible();
  await app.press('Back');
  await app.play('Sandbox', 'Lane', 'Classic roster');
  app.save({ [UNITS]: BEETLE + SPITTER });
  await app.press('<b>Spitter</b>, 120');
  await expect(page.getByRole('region', { name: 'Tower for sale' })).toContainText('Poison: 20 damage a second');
  await app.click(2, 1.2);
  await app.click(2, 1.2);
  await app.press('4x', /^More creeps/, 'Spawn Beetle');
  await expect(page.getByRole('region', { name: 'Selected tower' })).toContainText('1 kill · 40 damage');

  await app.keys('Digit6');
  await app.point(5, 1.2);
  app.save({ [UNITS]: '' });
  await expect(page.getByText('1 tower left the board, because this game no longer has <b>Spitter</b>.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Towers', exact: true })).toBeVisible();
  await expect(app.button('Spawn Grub')).toBeVisible();
  await expect(app.button('Spawn Beetle')).toBeHidden();
});

test('undo a purchase, inspect a boss, cast a spell on it, and call the next wave early', async ({ launch }) => {
  const app = await launch(
    {
      ...classicFiles('wave\n0, 1, ogre, -, -, -\nwave\n0, 1, 0, 9999, 1, 0.01\nwave\n0, 1, 1, 5, 1, 1'),
      'config/classic.ini': '[WAVES]\nearlyCallShare=0.5',
      [UNITS]: `[CREEP ogre]\nhealth=100\narmour=10\nspeed=0.1\nreward=40\nboss=yes
[SPELL meteor]\ndamage=60\nrange=2\ncooldown=1\neffects=status burn\n[STATUS burn]\nduration=60`,
    },
    { clock: true },
  );
  const { page, clock } = app;
  await app.play('Classic', 'Lane');
  await expect(page.getByRole('list', { name: 'Coming waves' })).toContainText(/Ogre.*Mite.*Nipper/);
  await app.press('Gun, 100');
  await app.click(6, 1);
  await app.click(6, 1);
  await app.keys('KeyQ');
  await app.press('Undo upgrading Gun, for 40 back');
  await expect(app.gauge('Money')).toHaveText('200');
  await app.keys('Control+KeyZ');
  await expect(app.gauge('Money')).toHaveText('300');

  await clock.whilePaused(async () => {
    await app.keys('Space');
    await clock.advance(300);
    await expect(page.getByRole('status').filter({ hasText: 'Boss Ogre' })).toBeAttached();
    await expect(app.button(/^Call early \+20/)).toBeEnabled();
    // So soon, it is the second half of a double press.
    await app.keys('Space');
    await expect(app.gauge('Wave')).toHaveText('1 / 3');

    await app.point(0.6, 2.5);
    await expect(page.getByRole('tooltip')).toContainText(/Ogre.*100 \/ 100.*armour 10/);
    await app.keys('KeyA', 'Escape');
    await expect(app.button(/^Meteor/)).toHaveAttribute('aria-pressed', 'false');
    await app.keys('KeyA');
    await app.click(6, 2.5);
    await expect(page.getByRole('alert')).toHaveText('There is nothing to hit there');
    await app.click(1, 2.5);
    await expect(page.getByRole('meter', { name: 'Ogre' })).toHaveText('50 / 100');
    await expect(app.button(/^Meteor 1 s/)).toBeVisible();

    await app.click(0.6, 2.5);
    await app.point(6, 4);
    await clock.advance(1100);
    await expect(page.getByRole('region', { name: 'Selected creep' })).toContainText(/50 \/ 100.*Speed 0.1.*Burn/);
    await app.press(/^Call early/);
    await expect(app.gauge('Money')).toHaveText('320');

    await clock.advance(200);
    await app.point(1, 2.5);
    await app.keys('KeyA', 'ArrowRight', 'Enter');
    await clock.advance(200);
    await expect(page.getByRole('list', { name: 'Bosses' })).toBeHidden();
    await expect(page.getByText('Wave 1 cleared')).toBeAttached();
    await expect(app.gauge('Wave')).toHaveText('2 / 3');
  });
});
