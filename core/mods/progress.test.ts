import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadMod } from '../../tests/support/mods.ts';
import { MOD_INI } from '../../tests/support/small-mod.ts';
import { canBuy, purseOf, without } from './perk-shop.ts';
import { hardestWon, isComplete, isOpen, progressIn, starsEarned, starsToEarn, withChange } from './progress.ts';

const KEY = 'small siege';
const win = (mission, stars, more = {}) => ({
  win: { mission, stars, isChallenge: false, difficulty: 'normal', ...more },
});
const after = (...changes) =>
  progressIn(
    changes.reduce((all, change) => withChange(all, { key: KEY, ...change }), { mods: [] }),
    KEY,
  );
const modFrom = (text: string) => loadMod({ 'mod.ini': text }).variant.mod;

test('a win opens the next mission, and a worse one takes nothing away', () => {
  const mod = modFrom(MOD_INI);
  expect(mod.missions.map((mission) => isOpen(after(), mission))).toEqual([true, false]);
  const own = after(
    win('first', 3),
    win('first', 1),
    win('first', 2, { difficulty: 'hard' }),
    win('first', 3, { isChallenge: true }),
  );
  expect([isOpen(own, mod.missions[1]), starsEarned(own, mod), starsToEarn(mod), hardestWon(own, 'first')]).toEqual([
    true,
    4,
    7,
    'hard',
  ]);
  expect([isComplete(own, mod), isComplete(after(win('first', 1), win('second', 1)), mod)]).toEqual([false, true]);
});

test('the order of wins makes no difference to the stars', () => {
  const mod = modFrom(MOD_INI);
  const anyWin = fc.record({
    mission: fc.constantFrom('first', 'second'),
    stars: fc.integer({ min: 1, max: 3 }),
    isChallenge: fc.boolean(),
    difficulty: fc.constantFrom('easy', 'hard'),
  });
  fc.assert(
    fc.property(fc.array(anyWin), (wins) => {
      const changes = wins.map((each) => ({ win: each }));
      const stars = starsEarned(after(...changes), mod);
      expect([stars, stars <= starsToEarn(mod)]).toEqual([starsEarned(after(...changes.toReversed()), mod), true]);
    }),
  );
});

test('perks cost stars, come in order, and are given back with those that need them', () => {
  const mod = modFrom(MOD_INI);
  const [sharp, rich] = mod.perks;
  const buyable = (own) => mod.perks.filter((perk) => canBuy(purseOf(own, mod), perk));
  expect([buyable(after(win('first', 1))), buyable(after(win('first', 3)))]).toEqual([[], [sharp]]);
  const purse = purseOf(after(win('first', 3), { perks: ['sharp', 'rich'] }), mod);
  expect([purse.starsLeft, without(purse, rich), without(purse, sharp)]).toEqual([0, ['sharp'], []]);
});

test('progress survives an update that renames the mod, adds a mission in front and raises a price', () => {
  const own = after(win('first', 3), { perks: ['sharp', 'rich'] });
  const updated = MOD_INI.replace('name=Small Siege', 'name=Bigger Siege')
    .replace('[MISSION first]', '[MISSION prologue]\nmap=outpost\n[MISSION first]')
    .replace('stars=2', 'stars=3');
  const mod = modFrom(updated);
  expect(mod.missions.map((mission) => isOpen(own, mission))).toEqual([true, true, true]);
  expect(purseOf(own, mod)).toMatchObject({ owned: [{ id: 'sharp' }], starsLeft: 0, lapsed: ['rich'] });
  expect([MOD_INI, updated].map((text) => modFrom(`id=siege\n${text}`).key)).toEqual(['siege', 'siege']);
});

test('a mission that an update drops counts again when a later one brings it back', () => {
  const own = after(win('first', 3), win('second', 2));
  const shorter = modFrom(MOD_INI.replace('[MISSION second]', '[MISSION other]'));
  expect([starsEarned(own, shorter), starsEarned(own, modFrom(MOD_INI))]).toEqual([3, 5]);
});

test('the ending shows again after a new mission, but not after an old one', () => {
  const ended = [win('first', 1), { sawEnding: true }];
  expect([after(...ended, win('first', 3)).sawEnding, after(...ended, win('new', 3)).sawEnding]).toEqual([true, false]);
});
