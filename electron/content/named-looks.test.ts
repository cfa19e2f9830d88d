import { beforeAll, expect, test } from 'vitest';
import { builtInTowerOf, creepLook, creepLookName, towerLook, towerLookName } from '../../core/formats/theme/looks.ts';
import { mixThemes } from '../../core/formats/theme/theme.ts';
import { still, wav, zip } from '../../tests/support/media.ts';
import { readTheme } from './read-theme.ts';
import { ThemeLoader } from './theme-loader.ts';

const loader = new ThemeLoader({ default: 'themes/default', classicplus: 'themes/classicplus' }, readTheme);
const OWN = expect.objectContaining({ frameSize: 19 });

let standard;
beforeAll(async () => void (standard = (await loader.defaultTheme()).value));

async function load(ini: string) {
  const bytes = zip({ 'theme.ini': ini, 'own.png': still(), 'own.wav': wav() });
  const { value, problems } = await loader.load({ location: 'test.zip', bytes });
  return { theme: value, ...value, problems: problems.filter(({ message }) => !message.startsWith('Missing, and')) };
}

test('a tower with only a picture is upright, has no turret, and takes the rest from TOWER1', async () => {
  const { sections, problems } = await load('[tower Spitter]\nani=own.png');
  expect(problems).toEqual([]);
  expect(sections['TOWER spitter']).toMatchObject({
    ...standard.sections.TOWER1,
    name: 'spitter',
    ani: OWN,
    turretAni: null,
    rotation: { perTick: 0 },
  });
});

test('a tower with a turret aims it, and may have the keys of any attack', async () => {
  const { sections, problems } = await load(
    '[TOWER a]\nextends=tower4\nani=own.png\nturretAni=own.png\nshotInnerColor=f00\nbuildAni=\n[TOWER b]\nprojectileAni=own.png',
  );
  expect(problems).toEqual([]);
  const { projectileAni } = standard.sections.TOWER4;
  expect(sections['TOWER a']).toMatchObject({ rotation: 'AUTO', turretAni: OWN, projectileAni, buildAni: null });
  expect(sections['TOWER a'].shotInnerColor).toBe('ff0000ff');
  expect(sections['TOWER b']).toMatchObject({ projectileAni: OWN, turretAni: standard.sections.TOWER1.turretAni });
  expect((['TOWER a', 'TOWER b'] as const).map((name) => builtInTowerOf(sections, name))).toEqual(['TOWER4', 'TOWER1']);
});

test('an added section may say what the game draws round its picture', async () => {
  const { sections, problems } = await load(
    '[TOWER a]\nprojectileSize=2\nflash=no\n[CREEP b]\nwings=no\n[TOWER c]\nprojectileSize=9',
  );
  expect([sections['TOWER a'], sections['CREEP b'], sections['TOWER c']]).toMatchObject([
    { projectileSize: 2, flash: false, fireball: null },
    { wings: false },
    { projectileSize: null },
  ]);
  expect(problems).toMatchObject([{ line: 7, message: expect.stringContaining('0.25 to 4') }]);
});

test("a creep extends its own theme's section", async () => {
  const { sections } = await load('[CREEP yeti]\nextends=CREEP2\n[CREEP2]\nname=Two\nrotation=0.1\nani=own.png');
  expect(sections['CREEP yeti']).toEqual({
    ...sections.CREEP2,
    name: 'yeti',
    extends: 'CREEP2',
    ani: OWN,
    wings: null,
  });
});

test.each([
  ['ani=gone.png', /"gone.png", the ani of \[TOWER a\], is not in the theme/],
  ['extends=CREEP1', /extends.*TOWER1/],
  ['[TOWER 4]', /Unknown section "TOWER 4"/],
])('%s gets a warning on its line, and the tower stays whole', async (line, message) => {
  const { sections, problems } = await load(`[TOWER a]\nname=Sentry\n${line}`);
  expect(problems).toMatchObject([{ line: 3, message: expect.stringMatching(message) }]);
  expect(sections['TOWER a']).toMatchObject(standard.sections.TOWER1);
});

test('with another theme chosen for sounds, it sounds like the section that it extends', async () => {
  const { theme } = await load('[TOWER a]\nextends=TOWER4\nani=own.png\nsound=own.wav');
  const all = { towers: theme, towerSounds: standard, creeps: standard, creepSounds: standard };
  expect(mixThemes(all)['TOWER a']).toMatchObject({ ani: OWN, sound: standard.sections.TOWER4.sound });
  expect(mixThemes({ ...all, towerSounds: theme })['TOWER a'].sound.seconds).toBe(0.1);
});

test.each([
  ['tower41', 'TOWER41'],
  ['Spitter', 'TOWER spitter'],
  ['tower  spitter', 'TOWER spitter'],
  ['tower-of-ice', 'TOWER tower-of-ice'],
  ...['TOWER7', 'TOWER 4', 'TOWER', 'CREEP1', 'CREEP yeti', '4', 'two words', ''].map((text) => [text, undefined]),
])('look=%s is %s', (text, look) => expect(towerLookName.parse(text)).toBe(look));

test("a creep's look is read likewise", () =>
  expect(['yeti', 'creep16', 'CREEP17'].map((text) => creepLookName.parse(text))).toEqual([
    'CREEP yeti',
    'CREEP16',
    undefined,
  ]));

test('looks that the theme lacks get different stand-ins', () => {
  const ids = ['archer', 'mortar', 'frost'];
  const towers = ids.map((id) => towerLook(standard.sections, `TOWER ${id}`).ani.asset);
  const creeps = ids.map((id) => creepLook(standard.sections, `CREEP ${id}`).ani.asset);
  expect(new Set([...towers, ...creeps]).size).toBe(6);
});
