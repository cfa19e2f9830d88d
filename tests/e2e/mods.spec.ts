import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gif } from '../support/animations.ts';
import { runCli } from '../support/cli.ts';
import { makeFolder } from '../support/files.ts';
import { expect, test } from './app.ts';

const mission = (id: string, name: string) =>
  `[MISSION ${id}]\nname=${name}\nmap=maps/fork.map\nwaves=waves/${id}.txt\ntowers=spitter\nmoney=100\nlives=3\n`;

const WINTER = {
  'mod.ini': `name=Winter Siege\nauthor=Ada\n${mission('pass', 'The Pass')}${mission('air', 'Thin Air')}${mission('den', 'The Den')}`,
  'maps/fork.map':
    'NAME:Fork\nSIZE:8x5\nSPEED:even\nTERRAIN:snow\nROAD:north\n0,1\n4,1\n4,2\n7,2\nROAD:south\n0,3\n4,3\n4,2\n7,2\n',
  // The armour turns the shots, so only the poison can win.
  'units.ini': `[TOWER spitter]\ncost=100\nrange=4\nreload=0.3\ndamage=1\neffects=status venom
[STATUS venom]\ndamagePerSecond=40
[CREEP crab]\nhealth=20\narmour=9
[CREEP owl]\nhealth=10\nflying=yes
[CREEP yeti]\nhealth=40\nboss=yes\nonDeath=spawn crab 2`,
  'theme.ini': '[TOWER spitter]\nani=spitter.png',
  'waves/pass.txt': 'wave\n0, 0, crab, -, -, -, 1, north\n0, 0, owl, -, -, -, 1, south\n0, 0, yeti, -, -, -',
  'waves/air.txt': '0, 1, owl, -, -, -, 5',
  'waves/den.txt': '0, 1, yeti, -, -, -, 2',
  'spitter.gif': gif(2, 2, [{ rows: 'bb/bb' }, { rows: 'bb/bb', ms: 200 }]),
};

test('a mod is drawn, packed, dropped on an empty game, listed whole and won', async ({ launch }) => {
  const author = makeFolder(WINTER);
  const inside = (name: string) => join(author.path, name);
  runCli(author.path, 'theme', 'strip', inside('spitter.png'), inside('spitter.gif'));
  const { stdout } = runCli(author.path, 'mod', 'pack', author.path, '--out', inside('winter.zip'));
  expect(stdout).toBe(`left out: spitter.gif\n${inside('winter.zip')}\n`);
  const packed = readFileSync(inside('winter.zip'));
  author.remove();

  const app = await launch();
  await app.drop({ 'winter.zip': packed });
  const dialog = app.dialog('Install the mod "Winter Siege"?');
  await expect(dialog).toContainText('By Ada');
  await expect(dialog.getByRole('definition')).toHaveText([
    'The Pass · Thin Air · The Den',
    'Spitter',
    'CrabOwlYeti',
    'Venom',
    'Fork',
    /Classic/,
    'units.ini',
    'TOWER spitter',
    '1 file',
  ]);

  await app.press('Install', 'Play', 'The Pass', 'Start', 'Spitter, 100');
  await app.click(2.5, 2.5);
  await app.point(7.5, 0.5);
  await expect.poll(async () => (await app.colours(2.5, 2.5)).centre, 'the tower has its GIF').toBe('0,0,255');
  await app.press('4x', 'Start wave 1');
  await expect(app.dialog('Victory').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await app.press('Continue');
  await expect(app.button('Thin Air')).toBeEnabled();
});
