import { expect, test } from 'vitest';
import { MODES } from '../../core/games/defence/modes.ts';
import { ofAllGames } from '../../core/games/index.ts';
import { shippedConfig } from '../../tests/support/defence.ts';
import { lineupSubtitle } from '../games/defence/lineup.ts';
import { beyondName, progressOf, saveToContinue, titleOf } from './saved-games.ts';

const save = (game, outcome = 'playing') => ({ about: { record: { game } }, standing: { outcome } });

test.each(Object.keys(ofAllGames('modes')))('Continue takes a save of %s unless its rules are a sandbox', (id) => {
  const [newest, older] = [save(id), save('classic')];
  const isSandbox = MODES[id]?.rules(shippedConfig).sandbox;
  expect(saveToContinue([save('wars', 'won'), newest, older])).toBe(isSandbox ? older : newest);
});

test('a listing names the players of a network match, and gives no wave 0 and nothing twice', () => {
  const about = { title: 'Classic · Lane', record: {}, match: { names: ['Ann', null] } };
  expect(titleOf(about)).toBe('Classic · Lane · Network: Ann, Computer');
  const progressAt = (stage) => progressOf({ about, standing: { outcome: 'playing', stage, seconds: 5 } });
  expect(['Wave 0', 'Wave 10'].map(progressAt)).toEqual(['0:05', 'Wave 10 · 0:05']);
  expect(beyondName('Classic · Lane · Wave 1', 'Classic · Lane · Wave 1 · 0:05')).toBe('0:05');
});

test.each([
  ['standard/all/1/easy', '1 Easy opponent'],
  ['hard/next/3/hard', 'Send to next, 3 Hard opponents'],
  ['standard/team/3/normal', '2 vs 2, Normal'],
])('a match stored as %s names its line-up', (variant, lineup) => {
  expect(titleOf({ title: 'Tower Wars · Bastion', record: { game: 'wars', variant } }, lineupSubtitle)).toBe(
    `Tower Wars · Bastion · ${lineup}`,
  );
});
