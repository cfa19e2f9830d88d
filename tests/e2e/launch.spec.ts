import { expect, test } from './app.ts';

/** Runs in the page: notes which pictures are not there when the menu appears. */
function watchMenu() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.main-menu')) return;
    observer.disconnect();
    window.missing = [...document.images].flatMap((each) => (each.complete ? [] : each.src));
  }).observe(document, { childList: true, subtree: true });
}

test('the menu appears with its pictures, and a screen that is opened before the theme has come waits for it', async ({
  launch,
}) => {
  const app = await launch({}, { script: watchMenu });
  expect(await app.page.evaluate(() => window.missing)).toEqual([]);

  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await app.page.route('**/api/getLooks', (route) => released.then(() => route.continue()));
  await app.page.reload();
  await app.press('Campaign');
  await expect(app.page.locator('.splash')).toHaveText('Loading');
  release();
  await expect(app.page.getByRole('heading', { name: 'The Long Road Home' })).toBeVisible();
});
