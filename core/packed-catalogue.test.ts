import { expect, test } from 'vitest';
import { shipped } from '../tests/support/defence.ts';
import { packCatalogue, unpackCatalogue } from './packed-catalogue.ts';
import { hashOf } from './play/hash.ts';

const overWire = (value) => JSON.parse(JSON.stringify(value));
const catalogue = { variants: shipped.variants, problems: [], fallbacks: [] };

test('a catalogue arrives whole, and its variants share what they have in common', () => {
  const arrived = unpackCatalogue(overWire(packCatalogue(catalogue, new Set(), hashOf)), new Map()).catalogue;
  expect(arrived).toEqual(overWire(catalogue));
  const [plain, other] = arrived.variants;
  expect(other.maps[0].map).toBe(plain.maps[0].map);
});

test('after an edit only the changed part is sent, and the one that it replaces is let go', () => {
  const { parts } = unpackCatalogue(packCatalogue(catalogue, new Set(), hashOf), new Map());
  const [plain] = catalogue.variants;
  const towers = { ...plain.config.towers, money: 12_345 };
  const edited = { ...catalogue, variants: [{ ...plain, config: { ...plain.config, towers } }] };
  const packed = overWire(packCatalogue(edited, new Set(parts.keys()), hashOf));
  expect(Object.values(packed.parts)).toEqual([overWire(towers)]);
  const next = unpackCatalogue(packed, parts);
  expect(overWire(next.catalogue)).toEqual(overWire(edited));
  expect(next.parts.has(hashOf(plain.config.towers))).toBe(false);
});
