import { ASSETS_ROUTE } from '../../core/api.ts';
import { still, themeFiles, wav } from '../support/media.ts';
import { classicFiles, expect, test } from './app.ts';

const GREEN = '0,250,0';
const settings = (themes) => JSON.stringify({ format: 'redoubt-settings', version: 1, themes });
const inTheme = (files) => Object.fromEntries(Object.entries(files).map(([name, file]) => [`themes/t/${name}`, file]));
/** Creeps of the first look are plain green. */
const GREEN_CREEPS = {
  ...inTheme({ 'theme.ini': '[CREEP1]\nname=Ant\nrotation=AUTO\nani=a.png', 'a.png': still([0, 250, 0]) }),
  'settings.json': settings({ creeps: 'themes/t' }),
};

test('a hidden creep is faint until a detector stands near it', async ({ launch }) => {
  const app = await launch({
    ...classicFiles('0, 1, ghost, -, -, 0.01, 1'),
    ...GREEN_CREEPS,
    'config/units.ini':
      '[CREEP ghost]\nhealth=999\nhidden=yes\n[TOWER radar]\nname=Radar\ncost=1\nattack=none\ndetects=yes',
  });
  const greenness = async () => Number((await app.colours(0.6, 2.5, 0.2)).centre.split(',')[1]);
  await app.play('Sandbox', 'Lane', 'Classic roster');
  const empty = await greenness();
  await app.keys('Space');
  await expect.poll(greenness).toBeGreaterThan(empty + 20);
  expect(await greenness()).toBeLessThan(200);

  await app.press(/^Radar, 1/);
  await app.click(1.5, 1);
  await expect.poll(async () => (await app.colours(0.6, 2.5, 0.3)).all).toContain(GREEN);
});

test("a boss's arrival, a turned hit, a broken shield and a status are each heard", async ({ launch }) => {
  const names = ['bossSound', 'deflectSound', 'shieldBreakSound', 'statusSound'];
  // Each sound is known by its length, which no built-in one has.
  const sounds = Object.fromEntries(names.map((name, index) => [`${name}.wav`, wav({ seconds: 3 + index / 10 })]));
  const theme = { ...themeFiles({ TOWER1: {} }), ...sounds };
  theme['theme.ini'] += `[BATTLE]\n${names.map((name) => `${name}=${name}.wav`).join('\n')}`;
  const app = await launch(
    {
      ...classicFiles('0, 1, king, -, -, 0.2, 1'),
      ...inTheme(theme),
      'settings.json': settings({ towerSounds: 'themes/t' }),
      'config/units.ini': `[CREEP king]\nhealth=999\nboss=yes\narmour=4\nshield=1\n[STATUS mark]
[TOWER dart]\nname=Dart\ncost=1\ndamage=5\neffects=status mark`,
    },
    {
      script: () => {
        window.started = [];
        // oxlint-disable-next-line typescript/unbound-method
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...args) {
          if (this.buffer && !this.loop) window.started.push(Math.round((this.buffer.duration - 3) * 10));
          start.apply(this, args);
        };
      },
    },
  );
  const heard = async () => new Set((await app.page.evaluate(() => window.started)).flatMap((at) => names[at] ?? []));
  await app.play('Sandbox', 'Lane', 'Classic roster');
  await app.keys('Space');
  await expect.poll(heard).toEqual(new Set(['bossSound']));
  await app.press(/^Dart, 1/);
  await app.click(2, 1);
  await expect.poll(heard).toEqual(new Set(names));
});

test('pictures that fail to load are reported, and fetched again', async ({ launch }) => {
  const app = await launch({ ...classicFiles('0, 1, 0, 999, 1, 0.01'), ...GREEN_CREEPS });
  const warning = app.page.getByText('Some pictures of the theme could not be loaded');
  await app.page.route(`**${ASSETS_ROUTE}`, (route) => route.abort());
  await app.page.reload();
  await expect(warning).toBeVisible();
  await app.page.unrouteAll();
  await expect(warning).toBeHidden({ timeout: 40_000 });
  await app.play('Sandbox', 'Lane', 'Classic roster');
  await app.keys('Space');
  await expect.poll(async () => (await app.colours(0.6, 2.5, 0.3)).all).toContain(GREEN);
});
