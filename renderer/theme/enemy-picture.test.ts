import { expect, test } from 'vitest';
import { ownPictureOf } from './enemy-picture.ts';

const sections = (creep, alien) => ({
  CREEP3: { ani: { asset: creep } },
  PILOT: { alien3: alien && { asset: alien } },
});
const DEFAULTS = sections('darter', 'jet');

test.each([
  ['auto', 'darter', 'jet', 'jet'],
  ['auto', 'my creep', 'jet', undefined],
  ['auto', 'my creep', 'my alien', 'my alien'],
  ['own', 'my creep', 'jet', 'jet'],
  ['own', 'darter', null, undefined],
  ['creeps', 'darter', 'my alien', undefined],
])('with %s, the creep "%s" and the alien "%s", the picture is %s', (choice, creep, alien, shown) => {
  expect(ownPictureOf('PILOT', 'CREEP3', choice, sections(creep, alien), DEFAULTS)?.asset).toBe(shown);
});
