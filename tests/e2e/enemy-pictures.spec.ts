import { PNG } from 'pngjs';
import { still, themeFiles, zip } from '../support/media.ts';
import { expect, test, type App } from './app.ts';

const [CREEP, OWN] = ['250,0,250', '0,250,250'];
const paint = (colour) => still(colour.split(',').map(Number));

/** Which of the two test colours are on screen. */
async function shown({ page }: App) {
  const { data } = PNG.sync.read(await page.screenshot());
  return [CREEP, OWN].filter((colour) => data.includes(Buffer.from([...colour.split(',').map(Number), 255])));
}

async function choose(app: App, label: string) {
  await app.press('Menu', 'Options');
  await app.page.getByRole('combobox', { name: 'Enemies in Pilot and Runes' }).selectOption({ label });
  await app.press('Back', 'Resume');
}

function withTheme(themes: object, sections = '') {
  const files = { ...themeFiles(), 'creeps/bug.png': paint(CREEP), 'own.png': paint(OWN) };
  files['theme.ini'] += sections;
  return {
    'themes/t.zip': zip(files),
    'settings.json': JSON.stringify({ format: 'redoubt-settings', version: 1, themes }),
    'config/pilot/aliens.ini': '[WAVE 1]\naliens=queen\n[ALIEN queen]\nspeed=12\nfire=none',
  };
}

test('Pilot and Runes show their own enemies, or by option the creeps', async ({ launch }) => {
  const themes = { towers: 'themes/t.zip', creeps: 'themes/t.zip' };
  const app = await launch(
    withTheme(themes, '[PILOT]\nalien16=own.png\n[RUNES]\nenemy3=own.png\nenemy4=own.png\nenemy5=own.png'),
  );
  await app.press('Runes', 'To battle');
  await expect.poll(() => shown(app)).toEqual([OWN]);
  await choose(app, 'The creeps');
  await expect.poll(() => shown(app)).toEqual([CREEP]);

  await app.press('Menu', 'Leave', 'Back', 'Pilot', 'Launch');
  await expect.poll(() => shown(app)).toEqual([CREEP]);
  await choose(app, 'Their own pictures');
  await expect.poll(() => shown(app)).toEqual([OWN]);
});

test('a creep theme that was chosen before there was an option still shows in Runes', async ({ launch }) => {
  const app = await launch(withTheme({ creeps: 'themes/t.zip' }));
  await app.press('Runes', 'To battle');
  await expect.poll(() => shown(app)).toEqual([CREEP]);
});
