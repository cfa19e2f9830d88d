import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../tests/support/files.ts';
import * as media from '../../tests/support/media.ts';
import { readTheme } from './read-theme.ts';
import { ThemeLoader } from './theme-loader.ts';

const { id3Tag, mp3, pngChunk, shortcut, still, themeFiles, wav, withEntryField, zip } = media;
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
    expect(value.looks.TOWER1.sound).not.toEqual((await loader.defaultTheme()).value.looks.TOWER1.sound);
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
    [/GIF image/, () => withFile(IMAGE, 'GIF89a')],
    [/WebP image/, () => withFile(IMAGE, 'RIFF\0\0\0\0WEBP')],
    [/animated PNG/, () => withFile(IMAGE, still().subarray(0, 33), animation, still().subarray(33))],
    [/Deflate64/, () => withEntryField(zip(themeFiles()), IMAGE, 10, 9)],
    [/LZMA/, () => withEntryField(zip(themeFiles()), IMAGE, 10, 14)],
  ])('%s', async (message, make) => {
    expect((await load(make())).problems).toMatchObject(problem('warning', message));
  });
});
