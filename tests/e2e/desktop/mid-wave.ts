import { classicFiles, expect, type App } from '../app.ts';

export const ENDLESS_WAVE = classicFiles('0, 1, 0, 99999, 1, 0.05, 900');

/** Ends with a purchase that is newer than the autosave of the wave's start, so only a save on the way out keeps it. */
export async function playIntoWave(app: App) {
  await app.play('Classic', 'Lane');
  await app.press('Start wave 1', 'Gun, 100');
  await app.click(1, 1);
  await app.click(1, 1);
  await expect(app.page.getByRole('region', { name: 'Selected tower' })).toContainText(/\d\d damage/);
  await app.press('Ring, 150');
  await app.click(5, 3.8);
  await expect(app.gauge('Money')).toHaveText('50');
}

export async function expectToContinue(app: App) {
  await app.press('Continue');
  await expect(app.button('900 creeps left')).toBeVisible();
  await expect(app.gauge('Money')).toHaveText('50');
}
