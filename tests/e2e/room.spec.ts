import { FAILURES } from '../../core/network/failures.ts';
import { expect, test, type App } from './app.ts';

const MARKUP = '<b>x</b>';

async function enter(app: App, label: string, text: string) {
  await app.page.getByRole('textbox', { name: label }).last().fill(text);
  await app.keys('Enter');
}

const seat = (app: App, number: number) => app.page.getByRole('listitem', { name: `Seat ${number}` });

test('a guest gets into a locked room, chats, changes seats and is kicked, and is told why at each refusal', async ({
  launch,
  launchGuest,
}) => {
  const [host, guest] = await Promise.all([launch(), launchGuest()]);
  await Promise.all([host.press('Multiplayer', 'This computer only'), guest.press('Multiplayer')]);
  await host.page.getByLabel('Port').fill('0');
  await enter(host, 'Password', 'sesame');
  const address = await host.gauge('Address').locator('code').innerText();
  await expect(seat(host, 2)).toContainText('Computer');

  await guest.page.getByLabel('Your name').fill(MARKUP);
  await enter(guest, 'Address', address);
  await guest.press("Join Player's room");
  await enter(guest, 'Password', 'barley');
  await expect(guest.dialog().getByRole('alert')).toHaveText(FAILURES.password);
  await enter(guest, 'Password', 'sesame');
  await expect(seat(host, 2)).toContainText(MARKUP);
  await expect(host.button('Start')).toBeDisabled();
  await expect(host.page.getByText(`Waiting for ${MARKUP} to be ready.`)).toBeVisible();

  await enter(guest, 'Say something', '<i>hello</i>');
  await expect(host.page.getByRole('log')).toContainText(`${MARKUP} <i>hello</i>`);

  await host.press('Change the game', '2 vs 2', 'Choose this game');
  await guest.press('Take seat 3');
  await expect(host.page.getByRole('list', { name: 'Team 2' })).toContainText(MARKUP);
  await guest.press('Ready');
  await expect(host.button('Start')).toBeEnabled();

  await host.press(`Kick ${MARKUP}`, 'Kick');
  await expect(guest.dialog()).toContainText(FAILURES.kicked);
  // Leave asks first for as long as the host's page knows of a guest.
  await expect(seat(host, 3)).toContainText('Computer');
  await Promise.all([guest.press('Close'), host.press('Leave')]);
  // The host's leaving has closed the port.
  await expect(host.button('Host')).toBeEnabled();
  await guest.press('Connect');
  await expect(guest.page.getByRole('alert')).toHaveText(FAILURES.refused);
});
