import { RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { shippedConfig } from '../support/defence.ts';
import { NOBODY, playFor, recorderOf } from '../support/games.ts';
import { classicFiles, expect, test, type App } from './app.ts';

const WAVES = '0, 1, 0, 1, 1, 9\nwave\n0, 1, 0, 1, 1, 9';

/** By default at a person's pace, which gives the next dialog time to open. */
async function doubleClick({ page, clock }: App, button: ReturnType<App['button']>, gapMs = 200) {
  await button.hover();
  await clock.whilePaused(async () => {
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await clock.advance(gapMs);
    }
  });
}

test('a double click presses nothing that its first half uncovers, and twice a button that stays', async ({
  launch,
}) => {
  const towers = 'd, 900, 3\nGun, 100, 5, 3, 0.2\nu, Damage, 10:d:6, 10:d:7, 10:d:8';
  const app = await launch(classicFiles(WAVES, towers), { clock: true });
  await app.play('Classic', 'Lane');
  await app.press('Gun, 100');
  await app.click(1, 4);
  await app.click(1, 4);
  await doubleClick(app, app.button(/^Damage/));
  await expect(app.gauge('Money')).toHaveText('780');

  await app.press('Gun, 100', 'Menu');
  await doubleClick(app, app.button('Resume'), 0);
  await expect(app.dialog()).toBeHidden();
  await expect(app.gauge('Money')).toHaveText('780');
  await expect(app.button('Gun, 100')).toHaveAttribute('aria-pressed', 'true');

  await app.press('Menu');
  await doubleClick(app, app.button('Leave'));
  await expect(app.button(/^Lane/)).toBeVisible();
});

test("a double click takes one of Horde's powerups, though a second choice is owed", async ({ launch }) => {
  const app = await launch(
    {
      'config/horde/rules.ini':
        '[LEVELS]\nexperience=1\nexperiencePerLevel=0\n[WAVES]\ndistance=2\n[HERO]\npickupRange=9',
      'config/horde/enemies.ini': Object.keys(shippedConfig.hordeEnemies)
        .map((section) => `[${section}]\nexperience=9`)
        .join('\n'),
    },
    { clock: true },
  );
  await app.press('Horde', 'Face them');
  await doubleClick(app, app.dialog('Level 2').getByRole('button').first());
  await app.dialog('Level 3').getByRole('button').first().click();
  await expect(app.dialog('Level 4')).toBeVisible();
});

test('P and T work from the replay slider, and P is offered only where it plays on', async ({ launch }) => {
  const replay = RECORDING_FORMAT.encode(playFor(recorderOf('classic'), NOBODY, 9000).recording());
  const app = await launch({ 'replays/run.redoubt': replay });
  const [slider, offer] = [app.page.getByRole('slider'), app.page.getByText('P resumes')];
  await app.press('Saves and replays', 'Replays', 'Watch');
  await slider.click();
  await app.keys('KeyP', 'KeyT');
  await expect(app.button('2x')).toHaveAttribute('aria-pressed', 'true');
  await expect(offer).toBeVisible();
  const tick = Number(await slider.inputValue());
  await app.keys('ArrowLeft');
  await expect(slider).toHaveValue(String(tick - 1));

  await app.keys('End');
  await expect(offer).toBeHidden();
  await app.keys('Home');
  await expect(offer).toBeVisible();
  await app.keys('Escape');
  await expect(app.dialog('Paused')).toBeVisible();
  await expect(offer).toBeHidden();

  await app.press('Leave', 'Back');
  await app.play('Sandbox', 'Bastion');
  await app.keys('KeyP');
  await expect(offer).toBeVisible();
  await app.page.getByLabel('At a time').click();
  await expect(offer).toBeHidden();
});

test('rebinding takes Enter and Shift, names each clash, and says why it refuses a key', async ({ launch }) => {
  const app = await launch();
  const rebind = async (action: string, key: string) => {
    const row = app.page.getByRole('listitem', { name: action, exact: true });
    await row.getByRole('button').click();
    await app.keys(key);
    return row;
  };
  await app.press('Options', 'Keys');
  await expect(await rebind('Hint', 'ArrowUp')).toContainText('Also: Move on the board');
  await expect(await rebind('Start the wave', 'Enter')).toContainText('Also: Build or select');
  await expect(await rebind('Fire', 'Control')).toContainText('Ctrl is kept for shortcuts');
  await expect(await rebind('Fire', 'ShiftLeft')).toHaveText('FireLeft Shift');
  await expect(await rebind('Pause', 'Enter')).toContainText('Choose a powerup');

  await app.press('Back', 'Pilot', 'Launch');
  await expect(app.page.getByText(/Left Shift/)).toBeVisible();
  await app.keys('Enter');
  await expect(app.page.getByText('Enter resumes')).toBeVisible();
});
