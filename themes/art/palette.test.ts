import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { encodeWithPalette } from './palette.ts';
import { strip } from './strip.ts';

/** 256 colours, one a pixel, that run from faint to solid. */
function frame() {
  const image = new PNG({ width: 16, height: 16 });
  for (let pixel = 0; pixel < 256; pixel++) image.data.set([pixel, 200, 90, 128 + (pixel >> 1)], pixel * 4);
  return image;
}

const stored = (image: PNG) => PNG.sync.read(encodeWithPalette(image)).data;

test('a strip with a full palette keeps its timing exactly, and its frames nearly', () => {
  const sheet = strip([frame(), frame(), frame()], [0, 1, 2]);
  const [data, lastRow] = [stored(sheet), -sheet.width * 4];
  expect(data.subarray(lastRow)).toEqual(sheet.data.subarray(lastRow));
  expect(Math.max(...data.map((level, index) => Math.abs(level - sheet.data[index])))).toBe(1);
});

test("a still's last row takes the nearest colours of the rest, which stay exact", () => {
  const [image, expected] = [frame(), frame()];
  for (let pixel = 240; pixel < 256; pixel++) {
    image.data.set([7, 201, 90, 131], pixel * 4);
    expected.data.set([7, 200, 90, 131], pixel * 4);
  }
  expect(stored(image)).toEqual(expected.data);
});
