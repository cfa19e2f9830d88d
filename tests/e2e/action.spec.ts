import { readFileSync } from 'node:fs';
import { readRecording } from '../../electron/store/formats.ts';
import { expect, test } from './app.ts';

/** A gamepad that the test holds. */
function fakeGamepad() {
  window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [window.pad];
}

test('Horde: walk, aim, level up by keys and by mouse, pause, fall and restart', async ({ launch }) => {
  const rules =
    '[LEVELS]\nexperience=1\nexperiencePerLevel=0\n[WAVES]\nlength=1.3\nrest=9\nrate=2\ndistance=3\nhealthGrowth=10\ndamageGrowth=99\n[HERO]\npickupRange=9';
  const app = await launch({ 'config/horde/rules.ini': rules }, { clock: true });
  const { page } = app;
  await app.press('Horde', 'Face them');
  await app.point(12, 5);
  await app.hold('KeyW', 150);
  await expect(app.dialog('Level 2')).toBeVisible();
  const second = await app.dialog().getByRole('heading').nth(2).textContent();
  await app.keys('KeyD', 'Enter');
  await expect(page.getByRole('listitem', { name: second!, includeHidden: true })).toBeAttached();
  await app.point(6, 5);
  await app.dialog('Level 3').getByRole('button').last().click();

  await app.keys('Escape');
  await expect(app.dialog('Paused')).toBeVisible();
  await app.press('Resume');
  // From here any further level-up is answered, until the second wave is too much.
  await expect(async () => {
    await app.keys('Enter');
    await expect(app.dialog('Defeat')).toBeVisible({ timeout: 500 });
  }).toPass();
  await app.press('Play again');
  await expect(page.getByRole('meter', { name: 'Experience' })).toHaveText('Level 1');
});

test('Pilot: fit a ship within its budget, fly and fire with the keys, pause, and win', async ({ launch }) => {
  const waves = [1, 2, 3, 4, 5].map((wave) => `[WAVE ${wave}]\naliens=drone`).join('\n');
  const app = await launch(
    {
      'config/pilot/aliens.ini': `${waves}\n[ALIEN drone]\nradius=3\nspeed=9`,
      'config/pilot/ship.ini': '[WEAPON twin]\nbarrels=9',
    },
    { clock: true },
  );
  await app.press('Pilot', /^Twin lance/);
  await expect(app.button('Launch')).toBeDisabled();
  await app.press(/^Ion drive/, 'Launch');
  await app.page.keyboard.down('Space');
  await app.hold('ArrowDown', 400);
  await expect(app.page.getByTitle('Score')).not.toHaveText('0');
  await app.keys('Escape');
  await expect(app.dialog('Paused')).toBeVisible();
  await app.keys('Escape');
  await expect(app.dialog('Victory')).toContainText(/Destroyed[1-5]/, { timeout: 60_000 });
});

test('Pilot: a gamepad flies the ship into a crash, and works the menus', async ({ launch }) => {
  // The one alien stays at the top, so only a ship that is flown there can meet it.
  const aliens = '[WAVE 1]\naliens=queen\n[ALIEN queen]\nradius=3\nspeed=12\nfire=none';
  const app = await launch({ 'config/pilot/aliens.ini': aliens }, { script: fakeGamepad, clock: true });
  const tap = async (button: number) => {
    for (const pressed of [true, false]) {
      await app.page.evaluate(([index, state]) => (window.pad.buttons[index].pressed = state), [button, pressed]);
      await app.clock.advance(400);
    }
  };
  await app.press('Pilot', 'Launch');
  await app.page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await tap(9);
  await expect(app.dialog('Paused')).toBeVisible();
  await tap(0);
  await app.page.evaluate(() => (window.pad.axes[1] = -1));
  await expect(app.dialog('Defeat')).toContainText('The ship was lost in wave 1');
});

test('Horde: the sword points at a mouse that has not moved since the game began', async ({ launch }) => {
  const app = await launch();
  await app.press('Horde');
  await app.button('Face them').focus();
  await app.page.mouse.move(20, 400);
  await app.keys('Enter');
  await expect(app.page.getByRole('heading', { name: /0:2\d/ })).toBeVisible();
  await app.keys('Escape');
  await app.press('Save', 'Save it');
  const save = readRecording(readFileSync(await app.storedRecording('saves')));
  expect(save.end.state.aim.x).toBeLessThan(-0.9);
});
