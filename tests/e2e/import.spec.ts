import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { gif } from '../support/animations.ts';
import { png, still } from '../support/media.ts';
import { expect, test } from './app.ts';

const OLD = 'config/mods/bugs/towers/Gun.png';

test('Import shows a dropped GIF moving, follows its options, and asks before it replaces a picture of a mod', async ({
  launch,
}) => {
  const app = await launch({ 'config/mods/bugs/mod.ini': 'version=1\nname=Bugs', [OLD]: still() });
  const { page } = app;
  const files = {
    'gun.gif': gif(
      2,
      2,
      ['rr/rr', 'gg/gg', 'bb/bb'].map((rows) => ({ rows, ms: 300 })),
    ),
  };
  await app.drop(files);
  await expect(page.getByText(/drop them on Import in the Workshop/)).toBeVisible();

  await app.press('Dismiss', 'Workshop', 'Import');
  await app.drop({ 'sheet.png': png(48, 32, () => [9, 9, 9, 255]) });
  await expect(page.getByRole('alert')).toContainText('"sheet.png" is 48x32 px');
  await page.getByLabel('Grid').fill('3x2');
  await expect(page.getByText(/6 frames of 16 px/)).toBeVisible();

  await app.drop(files);
  await expect(page.getByText(/3 frames of 2 px.*6 ticks each/)).toBeVisible();
  await expect(app.dialog()).toHaveCount(0);
  const colour = () =>
    page
      .getByRole('img', { name: 'The strip, playing' })
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d').getImageData(9, 9, 1, 1).data.join());
  for (const shown of ['0,255,0,255', '0,0,255,255']) await expect.poll(colour, { intervals: [50] }).toBe(shown);
  await page.getByText('Rest on frame 1').click();
  await expect(page.getByText(/ticks: stop, 6, 6/)).toBeVisible();

  await app.press('Save', 'Cancel');
  expect(readFileSync(join(app.home, OLD))).toEqual(still());
  await app.press('Save', 'Replace');
  await expect(app.dialog().locator('pre')).toHaveText('[TOWER gun]\nani=towers/gun.png');
  expect(PNG.sync.read(readFileSync(join(app.home, OLD)))).toMatchObject({ width: 6, height: 3 });
  const [backup] = readdirSync(join(app.home, 'backups'));
  expect(readFileSync(join(app.home, 'backups', backup, 'Gun.png'))).toEqual(still());
});
