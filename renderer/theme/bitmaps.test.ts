import { expect, test, vi } from 'vitest';
import { fetchThemeFile } from '../host/assets.ts';
import { bitmapOf } from './bitmaps.ts';

vi.mock('../host/assets.ts', () => ({ fetchThemeFile: vi.fn(() => Promise.resolve(new ArrayBuffer(1))) }));
vi.stubGlobal('createImageBitmap', () => Promise.resolve({}));

test('a picture is decoded once, for those who ask meanwhile and afterwards', async () => {
  const [first, second] = await Promise.all([bitmapOf('a'), bitmapOf('a')]);
  expect(second).toBe(first);
  expect(await bitmapOf('a')).toBe(first);
});

test('one that fails for the first to ask is fetched again for the second', async () => {
  vi.mocked(fetchThemeFile).mockRejectedValueOnce(new Error('gone'));
  const results = await Promise.allSettled([bitmapOf('b'), bitmapOf('b')]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});
