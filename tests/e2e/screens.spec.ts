import { join } from 'node:path';
import { still, zip } from '../support/media.ts';
import { expect, test, type App } from './app.ts';

const FILE_NAME = /\w\.(ini|txt|map|zip|json|png)\b/i;

/** Only what is shown counts, and not what a closed details control holds. */
async function expectNoFiles(app: App) {
  const text = await app.page.locator('body').innerText();
  expect(text).not.toMatch(FILE_NAME);
  expect(text).not.toContain(app.home);
}

test('a partial theme is warned of in the Workshop and nowhere else, and its export shows a path only on request', async ({
  launch,
}) => {
  const app = await launch();
  await app.press('Options');
  const buffer = zip({ 'theme.ini': 'name=Bugs\n[CREEP1]\nname=Ant\nrotation=AUTO\nani=a.png', 'a.png': still() });
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.press('Install a theme')]);
  await chooser.setFiles({ name: 'bugs.zip', mimeType: 'application/zip', buffer });
  await expect(app.button('Install')).toBeVisible();
  await expectNoFiles(app);
  await app.press('Install');
  await expect(app.page.getByText('"Bugs" is installed.')).toBeVisible();
  await expect(app.page.getByRole('listitem', { name: 'Bugs' })).toContainText('In use');
  const warnings = app.page.getByText(/warning|problem/i);
  await expect(warnings).toHaveCount(0);

  await app.page.getByRole('listitem', { name: 'Bugs' }).getByRole('button', { name: 'Export' }).click();
  await expect(app.page.getByText('"Bugs" is exported.')).toBeVisible();
  await expectNoFiles(app);
  await app.press('Details');
  await expect(app.page.getByText(join('exports', 'Bugs.zip'))).toBeVisible();

  await app.press('Back');
  await expect(warnings).toHaveCount(0);
  await app.press('Workshop');
  await app.page.getByRole('combobox', { name: 'Theme', exact: true }).selectOption('Bugs');
  await expect(app.page.getByRole('list', { name: 'Problems' })).toContainText(/theme.ini:\d+: warning/);
});

test('broken and modded files are named only in the list of problems, and the set-up choices are labelled', async ({
  launch,
}) => {
  const app = await launch({
    'config/maps/winding.map': '0,0\n0,99',
    'config/wars/rules.ini': '[START]\nlives=3',
    'themes/Half.zip': 'PK\x03\x04 cut short',
    'settings.json': JSON.stringify({ format: 'redoubt-settings', version: 1, themes: { towers: 'themes/Half.zip' } }),
  });
  await expect(app.page.getByText('The theme "Half" cannot be read')).toBeVisible();
  await expect(app.dialog().getByText('winding.map:2')).toBeVisible();
  await app.press('Use the defaults for now');
  await expect(app.button('2 problems in your files')).toBeVisible();
  await expectNoFiles(app);

  await app.press('Options');
  await expectNoFiles(app);
  await app.press('Back', 'Tower Wars', 'Hard');
  await expect(app.page.getByText(/^Modded/)).toBeVisible();
  await expectNoFiles(app);
  const choices = app.page.getByRole('region', { name: 'Choices' });
  await expect(choices.getByRole('heading')).toHaveText(['Sending', 'Opponents', 'Level of the computer players']);
  await expect(choices).toContainText('save up to break through');
});

test('the title screen moves, unless motion is reduced', async ({ launch }) => {
  const app = await launch();
  const moving = () => app.page.evaluate(() => document.getAnimations().length);
  await expect.poll(moving).toBeGreaterThan(0);
  await app.press('Options', 'Game');
  await app.page.getByRole('switch', { name: 'Reduce motion' }).check();
  await app.press('Back');
  await expect(app.page.getByRole('heading', { name: 'Redoubt' })).toBeVisible();
  expect(await moving()).toBe(0);
});
