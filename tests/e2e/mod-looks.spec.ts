import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { still, wav } from '../support/media.ts';
import { classicFiles, expect, test } from './app.ts';

const [PINK, GREEN] = ['250,0,250', '0,250,0'];
const picture = (colour) => still(colour.split(',').map(Number));

/** Keeps the audio elements that the page plays where the test can see them. */
function watchMusic() {
  const played = ((window as { played?: HTMLMediaElement[] }).played = []);
  const play = Reflect.get(HTMLMediaElement.prototype, 'play');
  HTMLMediaElement.prototype.play = function () {
    played.push(this);
    return play.call(this);
  };
}

test("a mod's looks and music apply only while it is played, and its save outlives it", async ({ launch }) => {
  const mod = {
    'mod.ini': 'name=Mine\nmusic=tune.wav',
    'units.ini': '[TOWER spitter]\ncost=10',
    'theme.ini': '[TOWER spitter]\nani=own.png\nbuildAni=\n[TOWER1]\nani=own.png\nbuildAni=',
    'own.png': picture(PINK),
    'tune.wav': wav(),
  };
  const files = Object.entries(mod).map(([path, content]) => [`config/mods/mine/${path}`, content]);
  const app = await launch(
    { ...classicFiles('0, 1, 0, 10, 1, 1'), ...Object.fromEntries(files) },
    { script: watchMusic },
  );
  const towerColour = async () => (await app.colours(1.5, 1, 0.1)).centre;
  const isLooping = () =>
    app.page.evaluate(() =>
      (window as { played?: HTMLMediaElement[] }).played.some(
        ({ loop, paused, duration }) => loop && !paused && duration > 0,
      ),
    );

  const modBox = app.page.getByRole('combobox', { name: 'Mod' });
  await app.press('Classic');
  await modBox.selectOption('Mine');
  await app.press(/^Lane/, 'Spitter, 10');
  await app.click(1.5, 1);
  await expect.poll(towerColour).toBe(PINK);
  await expect.poll(isLooping).toBe(true);

  app.save({ 'config/mods/mine/own.png': picture(GREEN), 'config/mods/mine/tune.wav': 'OggS, and nothing else' });
  await expect.poll(towerColour).toBe(GREEN);
  await expect(app.page.getByText("The mod's music cannot be played")).toBeVisible();
  await app.press('Menu', 'Save', 'Save it', 'Leave');
  await modBox.selectOption('None');
  await app.press(/^Lane/, 'Gun, 100');
  await app.click(1.5, 1);
  await expect(app.gauge('Money')).toHaveText('200');
  expect((await app.colours(1.5, 1)).all).not.toContain(GREEN);

  await app.press('Menu', 'Leave');
  rmSync(join(app.home, 'config/mods/mine'), { recursive: true });
  await expect(modBox.getByRole('option', { name: 'Mine' })).toHaveCount(0);
  await app.press('Back', 'Saves and replays');
  await app.page
    .getByRole('listitem')
    .filter({ hasText: 'Mine' })
    .getByRole('button', { name: 'Load' })
    .first()
    .click();
  await expect(app.page.getByText("This game's mod is no longer installed")).toBeVisible();
  await app.click(1.5, 1);
  await expect(app.page.getByRole('heading', { name: 'Spitter' })).toBeVisible();
});
