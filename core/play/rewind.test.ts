import { expect, test } from 'vitest';
import { GAMES, playFor, recorderOf } from '../../tests/support/games.ts';
import { definitionOf } from '../games/index.ts';
import { Playback } from './playback.ts';
import { rewindPoints } from './rewind.ts';

/** Each point's label, with the stage that the screen shows after going there. */
function landings(id, ticks) {
  const recorder = recorderOf(id);
  const { stage } = recorder.game;
  const recording = playFor(recorder, GAMES[id].player(recorder.game), ticks).recording();
  const playback = new Playback(definitionOf(recording), recording);
  return rewindPoints(recording, stage).map((point) => {
    playback.seek(point);
    return [point.label, playback.game.stage.number];
  });
}

test.each([
  ['horde', 2500, 'Wave'],
  ['pilot', 3000, 'Wave'],
  ['runes', 400, 'Turn'],
])('in %s, each point leads to the stage that it names, from the first', (id, ticks, unit) => {
  expect(landings(id, ticks).slice(0, 2)).toEqual([
    [`${unit} 1`, 1],
    [`${unit} 2`, 2],
  ]);
});

test('in Tower Wars the first point is the countdown', () => {
  expect(landings('wars', 500).slice(0, 2)).toEqual([
    ['The game', 0],
    ['Round 1', 1],
  ]);
});

test('a wave that the player starts is gone back to just before they do', () => {
  expect(landings('classic', 1600).slice(0, 3)).toEqual([
    ['The game', 0],
    ['Wave 1', 0],
    ['Wave 2', 1],
  ]);
});
