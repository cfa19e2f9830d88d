import { expect, test } from 'vitest';
import { EXTRA_KEYS } from '../../../core/formats/theme/keys.ts';
import { DEFAULT_LOADOUT, modulesOf, pilotSetup, SLOTS } from '../../../core/games/pilot/model.ts';
import { shippedConfig } from '../../../tests/support/defence.ts';
import { shipLayers } from './ship-pictures.ts';

const DEFAULTS = Object.fromEntries(Object.keys(EXTRA_KEYS.PILOT).map((key) => [key, { asset: key }]));
const layers = (look, loadout = {}) =>
  shipLayers({ ...DEFAULTS, ...look }, DEFAULTS, pilotSetup(shippedConfig, { ...DEFAULT_LOADOUT, ...loadout }, 0)).map(
    ({ asset }) => asset,
  );

test.each(SLOTS)('each shipped %s changes the picture of the ship', (slot) => {
  const ships = modulesOf(shippedConfig)[slot].map(({ id }) => layers({}, { [slot]: id }).join());
  expect(new Set(ships).size).toBe(3);
});

test("a theme's own ship carries only that theme's modules", () => {
  expect(layers({ ship: { asset: 'saucer' } })).toEqual(['saucer']);
  expect(layers({ ship: { asset: 'saucer' }, mediumHull: { asset: 'rim' } })).toEqual(['rim', 'saucer']);
});
