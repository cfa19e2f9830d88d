import { FAILURES } from '../../core/network/failures.ts';
import { runCli } from '../support/cli.ts';
import { classicFiles, expect, LANE, test, type App } from './app.ts';
import { breakVisit, hostRoom, joinRoom, plateOf, whileOrdersAreHeld } from './network.ts';

/** The host has all the files. The guest has none, and gets the rules and the map from the room. */
async function startMatch(host: App, guest: App, ...choices: string[]) {
  const address = await hostRoom(host, 'North');
  await host.press('Change the game', ...choices, 'Choose this game');
  await joinRoom(guest, 'South', address);
  await guest.press('Ready');
  await host.press('Start');
  for (const app of [host, guest]) await expect(app.page.locator('.arena canvas:not(.drawing)')).toBeVisible();
}

const news = (app: App) => app.page.getByRole('status', { name: 'Match' });
const replayOf = async (app: App) => runCli(app.home, 'replay', await app.storedRecording('replays'), '--json').json();

test('two people play Tower Wars to the end, though one closes the game in mid-match', async ({
  launch,
  launchGuest,
}) => {
  // No income comes and the stand-in never moves, so the figures hold however slow the machine is.
  const rules = '[START]\nmoney=3000\nlives=4\ncountdownTicks=20\n[ROUNDS]\nticks=100000\n[NORMAL]\nthinkTicks=100000';
  const [host, first] = await Promise.all([launch({ ...LANE, 'config/wars/rules.ini': rules }), launchGuest()]);
  let guest = first;
  await startMatch(host, guest, 'Lane');
  await expect(guest.gauge('Money')).toHaveText('3200');
  await expect(plateOf(host, 'South')).toContainText(/\d+ ms/);

  await whileOrdersAreHeld(guest, async () => {
    const grass = await guest.colours(3.5, 0.5, 0.5);
    await guest.keys('KeyG');
    await guest.click(3.5, 0.5);
    await guest.keys('Escape');
    await guest.point(6.5, 4.5);
    await expect.poll(async () => (await guest.colours(3.5, 0.5, 0.5)).centre).not.toBe(grass.centre);
    await expect(guest.gauge('Money')).toHaveText('3200');
  });
  await expect(guest.gauge('Money')).toHaveText('3150');
  await expect(host.gauge('Money')).toHaveText('3200');

  await guest.quit();
  await expect(plateOf(host, 'South')).toContainText('Disconnected');
  [guest] = await Promise.all([launchGuest(), expect(plateOf(host, 'South')).toContainText('Computer playing')]);
  await guest.press(/^Rejoin/);
  await expect(guest.gauge('Money')).toHaveText('3150');
  await expect(plateOf(host, 'South')).not.toContainText('Computer playing');

  await guest.keys('Slash');
  await guest.page.keyboard.type('back <b>again</b>\n');
  await expect(host.page.getByRole('log')).toContainText('back <b>again</b>');
  await guest.press('8x');
  await expect(news(host)).toHaveText('South asks for 8x');
  await host.press('8x');
  await expect(guest.button('8x')).toHaveAttribute('aria-pressed', 'true');

  await guest.keys('Shift+Digit1');
  await expect(guest.dialog('Victory')).toContainText('South wins');
  await expect(host.dialog('Defeat')).toContainText('South wins');
  const lost = await replayOf(host);
  expect(lost.outcome).toBe('lost');
  await expect(async () => expect(await replayOf(guest)).toMatchObject({ outcome: 'won', hash: lost.hash })).toPass();

  await guest.press('Rematch');
  await expect(host.dialog()).toContainText('Ready for a rematch: South.');
  await host.press('Rematch');
  await expect(host.gauge('Lives')).toHaveText('4');
});

test('two people defend one board with their own money, and the guest keeps the replay when the host goes', async ({
  launch,
  launchGuest,
}) => {
  const waves = 'wave\n0, 0.3, 0, 5, 40, 2, 4\nwave\n0, 1, 0, 5, 1, 2';
  const [host, guest] = await Promise.all([launch(classicFiles(waves)), launchGuest()]);
  await startMatch(host, guest, 'Co-op Classic', 'Lane');
  await host.keys('Digit1');
  await host.click(2, 4);
  await expect(host.gauge('Money')).toHaveText('100');
  await guest.keys('Digit3');
  await guest.click(5, 4);
  await expect(guest.gauge('Money')).toHaveText('50');
  await guest.click(2, 4);
  await expect(guest.page.getByText('Belongs to North')).toBeVisible();

  await host.keys('KeyP');
  await expect(news(guest)).toHaveText('North asks for a pause');
  await guest.keys('KeyP');
  await expect(host.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  await host.keys('KeyP');
  await expect(guest.button('Pause')).toHaveAttribute('aria-pressed', 'false');

  await breakVisit(guest);
  await expect(guest.dialog('You are disconnected')).toContainText(FAILURES.connectionLost);
  await guest.press('Rejoin');
  await expect(guest.gauge('Money')).toHaveText('50');
  await host.press('Menu', 'Kick South');
  await expect(host.dialog('Kick South?')).toBeVisible();
  await host.press('Cancel', 'Back to the match');

  await guest.press('Start wave 1');
  await expect(host.button('Start wave 2')).toBeEnabled();
  await expect(guest.button('Start wave 2')).toBeEnabled();
  // Each has half of four rewards of 40, which two players raise to 42.
  await expect(host.gauge('Money')).toHaveText('184');
  await expect(guest.gauge('Money')).toHaveText('134');

  await host.quit();
  await expect(guest.dialog('The match has stopped')).toContainText(FAILURES.hostLeft);
  expect(await replayOf(guest)).toMatchObject({ outcome: 'stopped', waves: [{ leaks: 0, lives: 3 }] });
});
