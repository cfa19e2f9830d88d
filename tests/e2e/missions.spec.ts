import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readText, ROOT } from '../support/files.ts';
import { inMod, MOD_INI } from '../support/small-mod.ts';
import { expect, test, type App } from './app.ts';

async function openMissions(app: App) {
  await app.press('Mods');
  await app.page.getByRole('listitem').filter({ hasText: 'Small Siege' }).getByRole('button', { name: 'Play' }).click();
}

test('win missions, spend the stars, read the codex and the ending, and keep it all through an update', async ({
  launch,
}) => {
  let app = await launch(inMod());
  await openMissions(app);
  await expect(app.button('Second: win First first')).toBeDisabled();
  await app.press('First');
  await expect(app.dialog('First')).toContainText(/Hold the lane.*Keep 5 lives.*Keep 9 lives/);
  await app.press('Start');
  await expect(app.page.getByRole('status', { name: 'Hint' })).toContainText('Bows shoot.');
  await app.press('Bow, 50');
  await app.click(3, 1.2);
  await app.press('4x', 'Start wave 1');
  await expect(app.dialog('Victory').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(app.dialog('Victory')).toContainText('The lane is ours.');

  await app.press('Continue', 'Perks', /^Rich/, /^Sharp/, /^Rich/);
  await expect(app.page.getByRole('status', { name: 'Stars to spend' })).toHaveText('0 to spend');
  await app.press('Done', 'Codex');
  await expect(app.dialog('Codex')).toContainText(/Towers 1 of 2.*Creeps 1 of 2.*Great bow.*30 → 90/);
  await app.press('Close', 'Second', 'Hard', 'Start');
  await expect(app.gauge('Money')).toHaveText('125');
  await app.press('Bow, 40');
  await app.click(3, 1.2);
  await app.press('4x', 'Start wave 1');
  await expect(app.page.getByRole('status', { name: 'Hint' })).toContainText(
    /New in the next wave: Beetle.*hard shell/,
  );
  await app.press('Start wave 2', 'Continue');
  await expect(app.dialog('The end')).toContainText(/All is well.*Stars6 \/ 7.*Won on Hard1 \/ 2/);
  await app.press('Close');
  await app.storedText('progress.json', '"sawEnding":true');

  rmSync(join(app.home, 'config/mods/small'), { recursive: true });
  app = await launch(inMod({ 'mod.ini': `${MOD_INI}[MISSION third]\nmap=outpost` }, 'config/mods/small 1.1'));
  await openMissions(app);
  await expect(app.page.getByRole('status', { name: 'Stars' })).toHaveText('6 / 10');
  await expect(app.button('Third')).toBeEnabled();
  await app.press('First', 'Challenge: One life', 'Start');
  await expect(app.gauge('Lives')).toHaveText('1');
});

test('the campaign is first on the menu, and opens where a stored player left it', async ({ launch }) => {
  const app = await launch({ 'progress.json': readText(ROOT, 'tests/fixtures/version-1/progress.json') });
  await expect(app.page.locator('.main-menu .entry').first()).toContainText(/^Campaign.* of 60 stars/);
  await app.press('Campaign');
  await expect(app.button('Millbrook').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(app.button(/^Cinderhorn/)).toBeDisabled();
  await app.press('Reedwater', 'Start');
  await expect(app.button(/^Falcon Roost/)).toBeVisible();
});

test('of many missions, only the cards near the view have their maps drawn', async ({ launch }) => {
  const missions = Array.from({ length: 60 }, (_, id) => `[MISSION m${id}]\nmap=maps/lane.map\n`);
  const app = await launch(inMod({ 'mod.ini': `name=Small Siege\n${missions.join('')}` }));
  await openMissions(app);
  // A canvas is given its size when it is first drawn.
  const [first, last] = [app.button('M0').locator('canvas'), app.button(/^M59/).locator('canvas')];
  await expect(first).toHaveAttribute('width');
  await expect(last).not.toHaveAttribute('width');
  await app.button(/^M59/).scrollIntoViewIfNeeded();
  await expect(last).toHaveAttribute('width');
});

test('a trial says that its stars are not kept', async ({ launch }) => {
  const app = await launch(inMod({ 'mod.ini': MOD_INI.replace('towers=bow\n', 'towers=none\nbuild=bow@3,1\n') }));
  await app.press('Workshop', 'Mods');
  await app.page.getByRole('list', { name: 'Missions' }).getByRole('button', { name: 'Play' }).first().click();
  await app.press('8x', 'Start wave 1');
  await expect(app.dialog('Victory')).toContainText('This game does not count towards your stars.');
});
