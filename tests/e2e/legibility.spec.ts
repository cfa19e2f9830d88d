import { readText, ROOT } from '../support/files.ts';
import { strip } from '../support/media.ts';
import { classicFiles, expect, test, type App } from './app.ts';
import { cutOffControls, faintColourBlindText, faintText } from './legibility.ts';

const SETTINGS = {
  'settings.json': JSON.stringify({ format: 'redoubt-settings', version: 1, uiScale: 1.3, reducedMotion: true }),
};

/** Checks whatever is on screen now. Every fault of a tour is reported, not only the first. */
async function look(app: App, screen: string) {
  expect.soft(await faintText(app.page), `Faint text in ${screen}`).toEqual([]);
  expect.soft(await faintColourBlindText(app.page), `Faint colour-blind text in ${screen}`).toEqual([]);
  expect.soft(await cutOffControls(app.page), `Cut off in ${screen}`).toEqual([]);
}

/** With a broken file, so that every header has its problem button. */
async function start(launch, files = {}, { looksAtProblems = false, ...options } = {}): Promise<App> {
  const app = await launch({ ...SETTINGS, 'config/maps/winding.map': '0,0\n0,99', ...files }, options);
  if (looksAtProblems) await look(app, 'problems');
  await app.press('Use the defaults for now');
  return app;
}

test('at 130% and in both palettes, the menus can be read and reached', async ({ launch }) => {
  const app = await start(launch, {}, { looksAtProblems: true });
  await app.play('Classic', 'Outpost');
  await app.keys('Space');
  await app.press('Menu');
  await look(app, 'pause menu');
  await app.press('Options');
  await look(app, 'options in a game');
  await app.keys('Escape');
  await app.press('Leave');
  await look(app, 'map choice');
  await app.press('Back');
  await expect(app.button('Continue')).toBeVisible();
  await look(app, 'main menu');

  for (const [screen, ...tabs] of [
    ['Options', 'Themes', 'Game', 'Keys'],
    ['Workshop', 'Themes', 'Mods', 'Configs', 'Balance'],
  ]) {
    await app.press(screen);
    for (const tab of tabs) {
      await app.press(tab);
      await expect(app.page.getByText('Reading the theme')).toBeHidden();
      await look(app, `${screen} ${tab}`);
    }
    await app.press('Back');
  }
  await app.press('Mods');
  await look(app, 'mods');
  await app.press('Back', 'Workshop', 'Import');
  await app.drop({ 'gun.png': strip([0, 2, 6]) });
  await expect(app.page.getByText(/^This makes/)).toBeVisible();
  await look(app, 'import');
  await app.press('Back');
  // The editor shows only once its kept drawing has been fetched.
  await app.press('Workshop', 'Map editor');
  await expect(app.button('Save as .map')).toBeVisible();
  await look(app, 'map editor');
  await app.press('Balance');
  await app.page.getByLabel('Seeds', { exact: true }).fill('1');
  await app.press('Run the report');
  await expect(app.page.getByText(/^(\d+) of \1 games played/)).toBeVisible();
  await look(app, 'balance report');
  await app.press('Back');
  await app.drop({ 'new.map': '0,0\n9,9\nSPED:even' });
  await expect(app.button('Install')).toBeVisible();
  await look(app, 'install');
  await app.press('Cancel', 'Saves and replays', 'Replays');
  await expect(app.button('Watch')).toBeVisible();
  await look(app, 'replays');
  await app.press('Watch', 'Pause');
  await look(app, 'replay');
});

test('at 130% and in both palettes, the campaign can be read and reached', async ({ launch }) => {
  const app = await start(launch, { 'progress.json': readText(ROOT, 'tests/fixtures/version-1/progress.json') });
  await app.press('Campaign');
  await look(app, 'world map');
  for (const dialog of ['Perks', 'Codex', 'Twin Bridges']) {
    await app.press(dialog);
    await look(app, dialog);
    await app.keys('Escape');
  }
});

test('at 130% and in both palettes, tower defence can be read and reached', async ({ launch }) => {
  const app = await start(launch, {
    'config/TowerConfiguration.txt': 'd, 120, 1\nGun, 100, 1, 3, 1\nu, Damage, 900:d:2\nu, Range, 10:r:4',
    'config/WaveConfiguration.txt': '0, 1, 0, 900, 1, 30',
    'config/maps/lane.map': 'NAME:Lane\nSIZE:8x5\nSPEED:even\n0,2\n7,2\n',
  });
  await app.play('Classic', 'Lane');
  await app.keys('Digit1');
  await app.click(3, 4);
  await app.click(3, 4);
  await app.keys('KeyW');
  await app.button(/^Damage/).hover();
  await look(app, 'Classic');
  await app.keys('Space');
  await expect(app.dialog('Defeat')).toBeVisible();
  await look(app, 'defeat');
  await app.press('Leave', 'Back', 'Tower Wars', '3 opponents');
  await look(app, 'line-up');
  await app.press(/^Lane/);
  await look(app, 'Tower Wars');
  await app.keys('KeyG');
  await app.click(3.5, 3.5);
  await app.keys('KeyP', 'Escape');
  await app.click(3.5, 3.5);
  app.save({ 'config/wars/rules.ini': '[START]\nlives=1\ncountdownTicks=20\n[EASY]\nforesight=0' });
  await expect(app.button(/^Restart with/)).toBeVisible();
  await look(app, 'a changed config');
  await app.press('Menu', 'Leave', /^Lane/, 'No hints', '8x');
  await expect(app.dialog(/Defeat|Victory/)).toBeVisible();
  await look(app, 'the end of a match');
  await app.press('Leave', 'Back');
  await app.play('Sandbox', 'Lane', 'Classic roster');
  await look(app, 'Sandbox');
});

test('at 130% and in both palettes, a game with many units can be read and reached', async ({ launch }) => {
  const many = (count: number, entry: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => entry(index)).join('\n');
  const units = [
    '[TOWER tree]\ncost=10\neffects=status poison\nupgrades=fire, ice, far, farther\n[STATUS poison]',
    '[UPGRADE fire]\ncost=1\nexcludes=ice\neffects=none\n[UPGRADE ice]\ncost=1',
    '[UPGRADE far]\ncost=1\nrange=4\n[UPGRADE farther]\ncost=1\nrequires=far',
    '[TOWER beacon]\ncost=10\nattack=none\naura=damage 2, range 0.5',
    `[CREEP king]\nname=${'Very '.repeat(14)}long\nhealth=9000\nspeed=0.01\nboss=yes\nshield=9\narmour=2\nreward=80`,
    many(33, (index) => `[TOWER t${index}]\ncost=${index * 1234}`),
    many(5, (index) => `[SPELL a-spell-with-a-long-name-${index}]\ncost=${index * 1234}`),
  ];
  const app = await start(launch, {
    ...classicFiles('wave\n0, 0.1, king, -, -, -, 4\nwave\n0, 1, king, -, -, -\n0, 1, 3, 50, 1, 2'),
    'config/units.ini': units.join('\n'),
  });
  await app.play('Classic', 'Lane');
  await app.keys('Digit6');
  await app.click(3, 4);
  await app.keys('Digit7');
  await app.click(4.2, 4);
  await app.click(3, 4);
  await look(app, 'upgrades');
  await app.keys('Escape', 'Space');
  await expect(app.button(/^Call early/)).toBeVisible();
  await app.keys('KeyP');
  await app.point(0.5, 2.5);
  await expect(app.page.getByRole('tooltip')).toBeVisible();
  await look(app, 'bosses');
});

test('at 130% and in both palettes, the Arcade can be read and reached', async ({ launch }) => {
  const app = await start(
    launch,
    {
      'config/horde/rules.ini':
        '[LEVELS]\nexperience=1\n[WAVES]\nrate=3\ndistance=2\n[HERO]\npickupRange=9\nhealth=9999',
      'config/runes/missions.ini': '[MISSION 2]\nlevels=queen-2 elder-2 wisp-2 / queen-2\nhealth=9000',
    },
    { clock: true },
  );
  await app.press('Runes', /^Mission 2/);
  await look(app, 'team');
  await app.page.getByRole('list', { name: 'Double damage' }).scrollIntoViewIfNeeded();
  await look(app, 'traits');
  await app.press('To battle');
  await expect(app.page.getByRole('meter', { name: 'Team health' })).toHaveText('7,560 / 9,000');
  // The number of the first strike passes over the team's text as it fades.
  await app.clock.advance(3000);
  await app.press('Pause');
  await look(app, 'Runes');
  await app.button(/^Dusk/).click({ button: 'right' });
  await look(app, 'skill');
  await app.press('Settings and levels');
  await look(app, 'levels');
  await app.press('Surrender', 'Leave', 'Back', 'Pilot', /^Twin lance/);
  await look(app, 'hangar');
  await app.press(/^Ion drive/, 'Launch', 'Pause');
  await look(app, 'Pilot');
  await app.press('Menu', 'Leave', 'Back', 'Horde');
  await look(app, 'Horde lobby');
  await app.press('Face them');
  await expect(app.dialog('Level 2')).toBeVisible();
  await look(app, 'level-up');
});
