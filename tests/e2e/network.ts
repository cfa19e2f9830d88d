import { expect, type App } from './app.ts';

/** From the main menu to a room that only this computer can reach. Gives its address. */
export async function hostRoom(host: App, name: string) {
  await host.press('Multiplayer', 'This computer only');
  await host.page.getByLabel('Your name').fill(name);
  await host.page.getByLabel('Port').fill('0');
  await host.press('Host');
  return host.gauge('Address').locator('code').innerText();
}

export async function joinRoom(guest: App, name: string, address: string) {
  await guest.press('Multiplayer');
  await guest.page.getByLabel('Your name').fill(name);
  await guest.page.getByLabel('Address').fill(address);
  await guest.press('Connect', /^Join/);
  await expect(guest.button('Ready')).toBeVisible();
}

/** A player's name, ping and state, under the field. */
export const plateOf = (app: App, name: string) =>
  app.page.getByRole('region', { name: 'Players' }).getByRole('listitem', { name });

/** Runs `work` while nothing that the page sends to its room gets out. */
export async function whileOrdersAreHeld(app: App, work: () => Promise<void>) {
  const hold = await app.page.evaluateHandle(() => {
    const [real, { promise, resolve }] = [window.fetch, Promise.withResolvers<void>()];
    window.fetch = (url, options) =>
      (url as string).endsWith('sendToRoom') ? promise.then(() => real(url, options)) : real(url, options);
    return { release: resolve };
  });
  await work();
  await hold.evaluate(({ release }) => release());
}

/** Fails the page's next request for news of its room, which it takes for a connection that is lost. */
export function breakVisit(app: App) {
  return app.page.evaluate(() => {
    const real = window.fetch;
    window.fetch = (url, options) => {
      if (!(url as string).endsWith('pollRoom')) return real(url, options);
      window.fetch = real;
      return Promise.reject(new Error('Broken on purpose.'));
    };
  });
}
