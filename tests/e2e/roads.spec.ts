import { readText } from '../support/files.ts';
import { classicFiles, expect, test } from './app.ts';

test('a forked map with a tunnel is drawn by mouse and keys, outlives a restart unsaved, and plays', async ({
  launch,
}) => {
  let app = await launch(classicFiles('0, 1, 0, 1, 7, 4, 1, main\n0, 1, 1, 1, 7, 4, 1, cave'));
  await app.press('Workshop', 'Map editor');
  await app.click(0.5, 4.5);
  await app.click(11.5, 4.5);
  await app.press('Add a road');
  await app.page.getByLabel('Called').fill('Cave');
  // The cursor starts in the middle, on cell 6,4.
  await app.page.getByRole('application').focus();
  for (const moves of ['Left'.repeat(6), 'Right', 'Down'.repeat(4), 'Right'.repeat(10)])
    await app.keys(...moves.match(/[A-Z][a-z]+/g).map((way) => `Arrow${way}`), 'Enter');
  await app.keys('ArrowUp', 'Enter', 'Delete');
  await app.page.getByLabel('Terrain').selectOption('Snow');
  await app.press('Tunnel');
  await app.click(6, 8.5);
  await app.storedText('map-draft.json', '"tunnels":[3]');

  app = await launch();
  await app.press('Workshop', 'Map editor', 'Save as .map', 'Install');
  await expect(app.page.getByText('"My map" is installed.')).toBeVisible();
  expect(readText(app.home, 'config/maps/my-map.map')).toMatch(
    /\nTERRAIN:snow\n[^]*\nROAD:main:1\n0,4\n11,4\n\nROAD:cave:1\n0,4\n1,4\n1,8\nTUNNEL:on\n11,8\nTUNNEL:off\n$/,
  );

  await app.press('Back');
  await app.play('Classic', 'My map');
  await expect(app.page.getByRole('list', { name: 'Coming waves' })).toContainText(/Mite.*main.*Nipper.*cave/);
  // Above the tunnel, and in reach of both roads. The one creep that it can hit dies, and the other gets through.
  await app.press('Eye, 150');
  await app.click(9.5, 8.5);
  await app.press('Gun, 100');
  await app.click(8.5, 5.7);
  await app.press('2x', 'Start wave 1');
  await expect(app.dialog('Victory')).toBeVisible();
  await expect(app.gauge('Lives')).toHaveText('2');
  await expect(app.gauge('Money')).toHaveText('57');
});
