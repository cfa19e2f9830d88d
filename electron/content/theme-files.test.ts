import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../tests/support/files.ts';
import * as media from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { readTheme } from './read-theme.ts';
import { ThemeLoader } from './theme-loader.ts';

const { id3Tag, mp3, pngChunk, shortcut, still, themeFiles, wav, withEntryField, zip, zipWithLink } = media;
const [IMAGE, SOUND] = ['creeps/bug.png', 'sounds/shot.wav'];

const loader = new ThemeLoader(
  { default: join(ROOT, 'themes/default'), classicplus: join(ROOT, 'themes/classicplus') },
  readTheme,
);
const load = (bytes) => loader.load({ location: 'Mine.zip', bytes });
const withFile = (name, ...parts) =>
  zip({ ...themeFiles(), [name]: Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1'))) });
const problem = (severity, message) => [{ severity, message: expect.stringMatching(message) }];

describe('a sound behind padding or a tag plays as it does without', () => {
  test.each([
    ['a padded MP3', [Buffer.alloc(417)], mp3(), []],
    ['a tagged MP3', [id3Tag()], mp3(), []],
    ['an MP3 with two tags and padding', [id3Tag(), id3Tag(), Buffer.alloc(9)], mp3(), []],
    ['a tagged WAV', [id3Tag()], wav(), problem('warning', /ID3 tag/)],
  ])('%s', async (_, before, sound, problems) => {
    const { value } = await load(withFile(SOUND, sound));
    expect(value.sections.TOWER1.sound).not.toEqual((await loader.defaultTheme()).value.sections.TOWER1.sound);
    expect(await load(withFile(SOUND, ...before, sound))).toMatchObject({ value, problems });
  });
});

describe('a file that cannot be used is named for what it is', () => {
  const animation = pngChunk('acTL', Buffer.from([0, 0, 0, 4, 0, 0, 0, 0]));
  test.each([
    [/RF64/, () => withFile(SOUND, 'RF64', wav().subarray(4))],
    [/FLAC/, () => withFile(SOUND, 'fLaC\0')],
    [/FLAC.*ID3/, () => withFile(SOUND, id3Tag(), 'fLaC\0')],
    [/M4A/, () => withFile(SOUND, '\0\0\0\x20ftypM4A ')],
    [/Windows shortcut/, () => withFile(SOUND, shortcut())],
    [/Windows shortcut/, () => withFile(IMAGE, shortcut())],
    [/GIF image.*theme strip/, () => withFile(IMAGE, 'GIF89a')],
    [/WebP image/, () => withFile(IMAGE, 'RIFF\0\0\0\0WEBP')],
    [/animated PNG.*theme strip/, () => withFile(IMAGE, still().subarray(0, 33), animation, still().subarray(33))],
    [/Deflate64/, () => withEntryField(zip(themeFiles()), IMAGE, 10, 9)],
    [/LZMA/, () => withEntryField(zip(themeFiles()), IMAGE, 10, 14)],
  ])('%s', async (message, make) => {
    expect((await load(make())).problems).toMatchObject(problem('warning', message));
  });
});

describe("a missing file's warning names the near one", () => {
  const naming = (path, files) => ({ ...themeFiles({ CREEP1: { ani: path } }), ...files });
  test.each([
    ['creeps/ant1.png.png', /Did you mean "creeps\/ant1.png.png"\?/],
    ['creeps/ant1.gif', /Did you mean "creeps\/ant1.gif"\?/],
    ['creeps/ant1 (2).png', /Did you mean "creeps\/ant1 \(2\).png"\?/],
    ['creeps/ant_01.png', /Did you mean "creeps\/ant_01.png"\?/],
    ['art/ant1.png', /Did you mean "art\/ant1.png"\?/],
    ['creeps/ant1.png - Shortcut.lnk', /Shortcut.lnk" is a Windows shortcut/],
    ['creeps.lnk', /"creeps.lnk" is a Windows shortcut/],
    ['creeps/ant2.png', /is used\.$/],
    ['creeps/wasp.png', /is used\.$/],
  ])('%s', async (name, message) => {
    const { problems } = await load(zip(naming('creeps/ant1.png', { [name]: still() })));
    expect(problems).toMatchObject(problem('warning', message));
  });

  test('but never one that another key names', async () => {
    expect((await load(zip(naming('creeps/bugs.png')))).problems).toMatchObject(problem('warning', /is used\.$/));
  });

  test('also among many', async () => {
    const { [IMAGE]: image, ...files } = themeFiles();
    expect((await load(zip({ ...files, [`${IMAGE}.png`]: image }))).problems).toMatchObject(
      problem('warning', /Not in the theme.*"creeps\/bug.png.png"/),
    );
  });

  test.each([
    ['gbk', '坦克'],
    ['shift_jis', '戦車'],
    ['cp866', 'Башня'],
    ['cp850', 'Ørn'],
  ])('when a ZIP has its names in %s', async (encoding, word) => {
    const files = naming(`creeps/${word}.png`, { [`creeps/${word}.png`]: still() });
    expect((await load(zip(files, (name) => iconv.encode(name, encoding)))).problems).toMatchObject(
      problem('warning', /another encoding.*UTF-8/),
    );
  });

  test('when it is a link in a ZIP', async () => {
    expect((await load(zipWithLink(themeFiles(), IMAGE))).problems).toMatchObject(problem('warning', /symbolic link/));
  });

  test.each([
    ['leads out of the theme', () => scratch({ 'bug.png': still() })],
    ['leads nowhere', () => join(scratch(), 'gone')],
  ])('when its folder is a link that %s', async (fault, target) => {
    const { [IMAGE]: _, ...files } = themeFiles();
    const location = scratch(files);
    symlinkSync(target(), join(location, 'creeps'), 'junction');
    expect((await loader.load({ location })).problems).toMatchObject(
      problem('warning', new RegExp(`"creeps" is a symbolic link that ${fault}`)),
    );
  });
});

describe('an archive that is no theme is refused with what it holds', () => {
  test.each([
    [/another archive, "Arrows.7z"/, () => zip({ 'Arrows.7z': '' })],
    [/another archive, "a\/Arrows.tar.gz"/, () => zip({ 'a/Arrows.tar.gz': '' })],
    [/a map, "red.map"/, () => zip({ 'red.map': '0,0\n1,0', 'red.jpg': '' })],
    [/a replay, "best.redoubt"/, () => zip({ 'best.redoubt': '' })],
    [/Rename "thema.ini"/, () => zip({ 'thema.ini': '' })],
    [/Rename "theme.rtf"/, () => zip({ 'theme.rtf': '' })],
    [/"theme.ini.lnk" is a Windows shortcut/, () => zip({ 'theme.ini.lnk': shortcut() })],
    [/"a\/theme.ini" is a symbolic link/, () => zipWithLink({}, 'a/theme.ini')],
    [/This is a Windows shortcut/, shortcut],
  ])('%s', async (message, make) => {
    expect((await load(make())).problems).toMatchObject(problem('error', message));
  });
});
