import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playerFolder } from '../store/paths.ts';
import { placeWindow } from './placement.ts';

const [LEFT, RIGHT] = [
  { x: 0, y: 30, width: 1920, height: 1050 },
  { x: 1920, y: 0, width: 1000, height: 600 },
];

test('a window that fits stays where it was', () => {
  const saved = { x: 100, y: 100, width: 1100, height: 700 };
  expect(placeWindow(saved, LEFT, [LEFT, RIGHT])).toEqual(saved);
});

test('any window ends up wholly on one screen', () => {
  const [place, size] = [fc.integer({ min: -9000, max: 9000 }), fc.integer({ min: 0, max: 9000 })];
  fc.assert(
    fc.property(
      fc.option(fc.record({ x: place, y: place, width: size, height: size }), { nil: undefined }),
      (saved) => {
        const { x, y, width, height } = placeWindow(saved, LEFT, [LEFT, RIGHT]);
        return [LEFT, RIGHT].some(
          (area) =>
            x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height,
        );
      },
    ),
    { numRuns: 500 },
  );
});

test.each([
  ['win32', { APPDATA: '/roaming' }, '/roaming/Redoubt'],
  ['darwin', {}, '/me/Library/Application Support/Redoubt'],
  ['linux', {}, '/me/.config/Redoubt'],
  ['linux', { XDG_CONFIG_HOME: '/xdg' }, '/xdg/Redoubt'],
])("the player's folder on %s", (platform, env, path) =>
  expect(playerFolder(env, platform, '/me').replaceAll('\\', '/')).toBe(path),
);
