import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { beforeAll, describe, expect, test } from 'vitest';
import { SECTIONS } from '../../core/formats/theme/sections.ts';
import { BUILT_IN_THEMES, themeKeysOf, valueAt } from '../../core/formats/theme/theme.ts';
import { ROOT } from '../../tests/support/files.ts';
import { mp3, pngChunk, rawPng, still, strip, themeFiles, wav, zip } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { readTheme } from './read-theme.ts';
import { ThemeLoader } from './theme-loader.ts';

const loader = new ThemeLoader(
  { default: join(ROOT, 'themes/default'), classicplus: join(ROOT, 'themes/classicplus') },
  readTheme,
);
const loadZip = (bytes) => loader.load({ location: 'Mine.zip', bytes });
const load = (files, encode) => loadZip(zip(files, encode));
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [rename(name), content]));
const edited = (files, edit) => ({ ...files, 'theme.ini': edit(files['theme.ini']) });
const messages = ({ problems }) => problems.map(({ severity, message }) => `${severity}: ${message}`);

let defaults;
beforeAll(async () => (defaults = (await loader.defaultTheme()).value.sections));

test.each(BUILT_IN_THEMES)(
  'the built-in theme %s has no problem, and an animation or sound for every key that takes one',
  async (id) => {
    const { value, problems } = await loader.load({ location: loader.builtIn[id] });
    expect(problems).toEqual([]);
    const media = SECTIONS.flatMap(themeKeysOf).filter(
      ({ spec, section }) => spec.holds !== 'value' && (spec.scope?.includes(section, value.sections[section]) ?? true),
    );
    expect(media.filter((place) => valueAt(value.sections, place) === null)).toEqual([]);
    if (id === 'classicplus')
      expect(
        new Set(
          media
            .filter(({ section }) => /^(TOWER|CREEP)/.test(section))
            .flatMap((place) => valueAt(value.sections, place).frameSize ?? []),
        ),
      ).toEqual(new Set([19, 7]));
  },
);

describe('one theme, however it is zipped and saved', () => {
  const clean = {
    ...themeFiles({ CREEP1: { name: 'Käfer – №1', ani: 'creeps/käfer.png' } }),
    'creeps/käfer.png': still([1, 2, 3]),
  };
  const western = edited(clean, (ini) => ini.replace('№', '#'));
  const cases = {
    'in wrapper folders, on a Mac': () =>
      load({
        ...renamed(clean, (name) => `a/b/${name.normalize('NFD')}`),
        '__MACOSX/theme.ini': 'x',
        'a/.DS_Store': 'x',
        'Thumbs.db': 'x',
      }),
    'with a deeper theme.ini beside it': () => load({ ...clean, 'old/theme.ini': 'name=Old' }),
    'with upper-case names': () => load(renamed(clean, (name) => name.toUpperCase())),
    'with backslashes and ./': () =>
      load(
        renamed(
          edited(clean, (ini) => ini.replaceAll('=towers/', '=.\\towers\\')),
          (name) => `./${name.replace('/', '\\')}`,
        ),
      ),
    'with direction marks round its values and in its file names': () =>
      load(
        renamed(
          edited(clean, (ini) => ini.replace(/=(.*)/g, '=\u202a$1\u202c')),
          (name) => name.replace('/', '/\u200f'),
        ),
      ),
    'with CP437 names': () => load(clean, (name) => iconv.encode(name, 'cp437')),
    'by Notepad': () => load(edited(clean, (ini) => `\ufeff${ini.replaceAll('\n', '\r\n')}`)),
    'as UTF-16': () => load(edited(clean, (ini) => iconv.encode(ini, 'utf-16'))),
    'as UTF-16 BE without a BOM': () => load(edited(clean, (ini) => iconv.encode(ini, 'utf-16be'))),
    'with every key and section in another case': () =>
      load(
        edited(clean, (ini) =>
          ini.replace(/^\[.*|^\w+=/gm, (word) => (word[0] === '[' ? word.toLowerCase() : word.toUpperCase())),
        ),
      ),
    'as a folder': () => loader.load({ location: scratch(clean) }),
  };
  test.each(Object.entries(cases))('%s', async (_, loadCase) => {
    const { value, problems } = await loadCase();
    expect(problems).toEqual([]);
    expect(value).toEqual((await load(clean)).value);
  });

  test('as Windows-1252', async () => {
    const theme = await load(edited(western, (ini) => iconv.encode(ini, 'windows-1252')));
    expect([theme.value.sections.CREEP1.name, messages(theme)]).toEqual([
      'Käfer – #1',
      [expect.stringMatching(/^warning.*If its names look wrong, save it as UTF-8/)],
    ]);
  });
});

describe('descriptor pixels are read from the stored bytes', () => {
  const indexed = Buffer.concat([
    ...Array(19).fill(Buffer.alloc(39)),
    Buffer.from([0, 1, ...Array(18).fill(0), 2, ...Array(18).fill(0)]),
  ]);
  const palette = [
    pngChunk('PLTE', Buffer.from([9, 9, 9, 0, 0, 6, 0, 0, 35])),
    pngChunk('tRNS', Buffer.from([255, 0, 0])),
  ];
  const rgb = strip([6, 35], { options: { colorType: 2 } });
  const withChunk = (chunk) => Buffer.concat([rgb.subarray(0, 33), chunk, rgb.subarray(33)]);
  test.each(
    Object.entries({
      'at alpha 0': strip([6, 35], { alpha: 0 }),
      'without an alpha channel': rgb,
      'from a palette': rawPng(38, 20, { colourType: 3, rows: indexed, extra: palette }),
      'when they are the transparent colour': withChunk(pngChunk('tRNS', Buffer.from([0, 0, 0, 0, 0, 6]))),
      'under a gamma': withChunk(pngChunk('gAMA', Buffer.from([0, 0, 0x40, 0]))),
      'with bytes after the end': Buffer.concat([rgb, Buffer.from('trailer')]),
    }),
  )('%s', async (_, image) => {
    expect(await load({ ...themeFiles(), 'towers/gun.png': image })).toMatchObject({
      problems: [],
      value: { sections: { TOWER1: { ani: { frameSize: 19, ticks: [6, 35] } } } },
    });
  });
});

describe('a warning costs only its key', () => {
  const lineOf = (files, text) => files['theme.ini'].split('\n').indexOf(text) + 1;
  test.each([
    ['TOWER1', 'shotInnerColor', 'orange', /expected a hexadecimal colour/, null],
    ['TOWER1', 'rotation', '90', /radians per tick/, 'default'],
    ['TOWER1', 'ani', 'gone.png', /"gone.png", the ani of \[TOWER1\], is not in the theme/, 'default'],
    ['TOWER1', 'turretAni', 'gone.png', /Nothing is shown/, null],
    ['TOWER1', 'ani', '../outside.png', /not in the theme/, 'default'],
    ['TOWER1', 'ani', 'sounds/shot.wav', /not a PNG/, 'default'],
    ['TOWER1', 'ani', 'odd.png', /is 30x20 px/, 'default'],
    ['TOWER1', 'ani', 'cut.png', /damaged PNG/, 'default'],
    ['TOWER1', 'sound', 'adpcm.wav', /IMA ADPCM/, 'default'],
    ['TOWER1', 'sound', 'odd.png', /not a WAV, OGG or MP3/, 'default'],
    ['TOWER1', 'sound', '', /needs sound/, 'default'],
    ['TOWER4', 'shot', 'ORBIT', /only for towers other than TOWER4/, null],
    ['TOWER1', 'projectileSound', 'sounds/shot.wav', /only for TOWER4/, null],
    ['TOWER22', 'splashInnerColor', 'fff', /splash damage/, null],
    ['TOWER6', 'targetInnerStroke', 'solid', /shot=ORBIT/, null],
    ['TOWER61', 'upgradeAni', 'towers/gun.png', /below their last level/, null],
  ])('[%s] %s=%s', async (section, key, text, message, outcome) => {
    const odd = rawPng(30, 20, { rows: Buffer.alloc(121 * 20) });
    const extras = {
      '../outside.png': still(),
      'odd.png': odd,
      'cut.png': still().subarray(0, 50),
      'adpcm.wav': wav({ codec: 0x11, bits: 4 }),
    };
    const files = { ...themeFiles({ [section]: { [key]: text } }), ...extras };
    const [{ value, problems }, clean] = [await load(files), (await load(themeFiles())).value.sections];
    expect(problems).toMatchObject([
      {
        severity: 'warning',
        file: 'Mine.zip/theme.ini',
        line: lineOf(files, `${key}=${text}`),
        message: expect.stringMatching(message),
      },
    ]);
    expect(value.sections).toEqual({
      ...clean,
      [section]: { ...clean[section], [key]: outcome && defaults[section][key] },
    });
  });
});

test('an empty sound file is a mute, with no warning', async () => {
  expect(await load({ ...themeFiles(), 'sounds/shot.wav': '' })).toMatchObject({
    problems: [],
    value: { sections: { TOWER1: { sound: null } } },
  });
});

test('an MP3 is measured by its frames', async () => {
  const { value, problems } = await load({ ...themeFiles(), 'sounds/shot.wav': mp3() });
  expect([problems, value.sections.TOWER1.sound.seconds]).toEqual([[], expect.closeTo(1.2, 1)]);
});

test('a link out of a theme folder is not followed', async () => {
  const [outside, { 'creeps/bug.png': _, ...files }] = [scratch({ 'bug.png': still() }), themeFiles()];
  const folder = scratch(files);
  symlinkSync(outside, join(folder, 'creeps'), 'junction');
  expect(messages(await loader.load({ location: folder }))).toEqual([
    expect.stringMatching(/Not in the theme: "creeps\/bug.png"/),
  ]);
});

describe('a partial theme', () => {
  test('provides what its keys show, is named after its file, and takes missing sections whole from the default', async () => {
    const theme = await load({ 'theme.ini': '[CREEP2]\nname=Ant\nani=a.png', 'a.png': still() });
    expect(theme.value).toMatchObject({
      name: 'Mine',
      author: null,
      provides: { towers: false, towerSounds: false, creeps: true, creepSounds: false },
    });
    expect(theme.value.sections).toMatchObject({
      CREEP1: defaults.CREEP1,
      CREEP2: { name: 'Ant', rotation: defaults.CREEP2.rotation, dieAni: null },
      INTERFACE: defaults.INTERFACE,
    });
    expect(messages(theme)).toEqual([
      expect.stringMatching(/needs rotation/),
      expect.stringMatching(/Missing.*\[CREEP1\], \[CREEP3\]/),
    ]);
  });

  test('with a part switched off ignores the keys of that part', async () => {
    const { value, problems } = await load(themeFiles({}, 'providesTowers=no\nprovidesCreeps=TRUE'));
    expect([problems, value.provides.towers, value.sections.TOWER1.name]).toEqual([[], false, defaults.TOWER1.name]);
  });
});

describe('extends', () => {
  test('takes keys but not files, name or author; an empty value removes what it would inherit', async () => {
    const theme = await load({
      'theme.ini': 'extends=ClassicPlus\nprovidesTowers=yes\n[TOWER1]\nshotInnerColor=',
      'towers/gun1-base.png': strip([0, 9]),
      'mine/turret.png': still(),
    });
    expect(theme.value).toMatchObject({ name: 'Mine', author: null });
    expect(theme.value.sections.TOWER1).toMatchObject({
      name: 'Sentry',
      shotInnerColor: null,
      shotOuterColor: expect.any(String),
      ani: { ticks: [0, 9] },
      turretAni: null,
    });
    expect(theme.value.sections.TOWER2.ani).toEqual(defaults.TOWER2.ani);
    expect(messages(theme)).toEqual([
      expect.stringMatching(/No key names "mine\/turret.png".*turretAni=mine\/turret.png/),
      expect.stringMatching(/and \d+ more files.*extends takes keys, not files/),
    ]);
  });

  test('of an unknown theme is a warning', async () => {
    expect(messages(await load(themeFiles({}, 'extends=neon')))).toEqual([
      expect.stringMatching(/^warning.*default or classicplus/),
    ]);
  });
});

describe('a theme is refused, with the cause', () => {
  const withImage = (image) => zip({ ...themeFiles(), 'towers/gun.png': image });
  const many = (count, key, ending, content) => {
    const sections = SECTIONS.slice(0, count).map((section) => [section, { [key]: `${section}${ending}` }]);
    return zip({
      ...themeFiles(Object.fromEntries(sections)),
      ...Object.fromEntries(sections.map(([section]) => [section + ending, content])),
    });
  };
  /** Rewrites a field of the first entry in the central directory. */
  const patched = (offset, value, bytes = 2) => {
    const archive = zip({ 'theme.ini': 'name=x' });
    archive.writeUIntLE(value, archive.indexOf('PK\x01\x02') + offset, bytes);
    return archive;
  };
  test.each([
    ['no theme.ini', () => zip({ 'theme.ini.txt': '' }), /no theme.ini.*Rename "theme.ini.txt"/],
    ['two at one depth', () => zip({ 'a/theme.ini': '', 'b/theme.ini': '' }), /Both "a\/theme.ini" and "b\/theme.ini"/],
    ['half a download', () => zip(themeFiles()).subarray(0, 500), /incomplete/],
    ['no ZIP', () => Buffer.from('Rar!....'), /RAR/],
    ['a password', () => patched(8, 1), /password/],
    ['another compression', () => patched(10, 12), /Deflate/],
    ['a rich-text theme.ini', () => zip({ 'theme.ini': '{\\rtf1 name=x}' }), /RTF/],
    ['64 MB zipped', () => Buffer.alloc(65 * 2 ** 20), /limit is 64 MB/],
    ['256 MB unpacked', () => patched(24, 300 * 2 ** 20, 4), /limit is 256 MB/],
    [
      '5,000 entries',
      () => zip(Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [index, '']))),
      /limit is 5000/,
    ],
    ['a 4 MB theme.ini', () => zip({ 'theme.ini': ';'.repeat(5 * 2 ** 20) }), /limit is 4 MB/],
    ['32,768 px a side', () => withImage(rawPng(40_000, 20)), /32768 px a side/],
    ['16 megapixels', () => withImage(rawPng(5000, 5000)), /16 megapixels/],
    ['64 megapixels in all', () => many(5, 'ani', '.png', rawPng(4000, 4000)), /64 megapixels/],
    ['30 s of one sound', () => zip({ ...themeFiles(), 'sounds/shot.wav': wav({ seconds: 31 }) }), /limit is 30 s/],
    ['10 minutes of sound', () => many(21, 'sound', '.wav', wav({ seconds: 29, bits: 8 })), /10 minutes/],
  ])('%s', async (_, make, message) => {
    expect(await loadZip(make())).toMatchObject({
      value: null,
      problems: [{ severity: 'error', message: expect.stringMatching(message) }],
    });
  });
});

describe('damage gives problems, never an exception or a hang', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 12 });
  const damaged = (content, changes) =>
    changes.reduce(
      (bytes, [at, value]) => bytes.fill(value, at % bytes.length, (at % bytes.length) + 1),
      Buffer.from(content),
    );
  const small = {
    'theme.ini': 'name=x\n[TOWER1]\nrotation=0.1R\nani=a.png\nsound=a.wav\nshotInnerStroke=dashed:1:2',
    'a.png': strip([0, 1]),
    'a.wav': wav({ seconds: 0.002 }),
  };
  // The loader turns any exception into a problem, so its wording is what shows that one was foreseen.
  const FORESEEN = /^(The ZIP|This is|The file is|There is no theme.ini|Its files come|It holds|Both|"|The images)/;

  test.each(['the archive', ...Object.keys(small)])('to %s', async (part) => {
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => {
        const { value, problems } = await (part in small
          ? load({ ...small, [part]: damaged(small[part], changes) })
          : loadZip(damaged(zip(small), changes)));
        if (value === null)
          expect(problems).toMatchObject([{ severity: 'error', message: expect.stringMatching(FORESEEN) }]);
        else expect(value.sections.TOWER1.ani.ticks.length).toBeGreaterThan(0);
      }),
      { numRuns: 250 },
    );
  });
});
