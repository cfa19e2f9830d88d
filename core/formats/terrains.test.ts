import { expect, test } from 'vitest';
import { formatMapFile, parseMapFile } from './map-file.ts';
import { BUILT_IN_TERRAINS } from './terrains.ts';

const ROAD = '0,0\n1,0\n';

test('TERRAIN is read in any letter case, and written back', () => {
  const { value, problems } = parseMapFile('m', `${ROAD}terrain: Snow # cold`);
  expect([value.terrain, problems]).toEqual(['snow', []]);
  expect(parseMapFile('m', formatMapFile(value)).value).toEqual(value);
});

test('an unknown terrain is kept for a theme to add, and only an author is warned', () => {
  const text = `${ROAD}SET_ALPHA_BACKGROUND_COLOR:RED\nTERRAIN:dessert`;
  expect(parseMapFile('m', text)).toMatchObject({ value: { terrain: 'dessert' }, problems: [] });
  expect(parseMapFile('m', text, BUILT_IN_TERRAINS).problems).toMatchObject([
    { severity: 'warning', line: 4, message: expect.stringMatching(/drawn as lava\. Did you mean desert\?/) },
  ]);
});

test('a terrain that is no name is left out with a warning', () => {
  const { value, problems } = parseMapFile('m', `${ROAD}TERRAIN:deep snow`);
  expect(value).not.toHaveProperty('terrain');
  expect(problems).toMatchObject([{ severity: 'warning', line: 3 }]);
});
