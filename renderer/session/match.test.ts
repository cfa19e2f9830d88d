import { afterEach, expect, test, vi } from 'vitest';
import { classicGame } from '../../tests/support/defence.ts';
import { Match } from './match.ts';

afterEach(() => vi.restoreAllMocks());

/** A match on a pretended machine, where a tick takes `tick.ms` and drawing takes 16. */
function matchOn(tick: { ms: number }) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const match = new Match({ game: classicGame().game, apply: () => null, step: () => 0 });
  match.driver.step = () => {
    now += tick.ms;
    match.game.step();
  };
  let elapsed = 16;
  /** Returns the length of the longest frame. */
  const play = (ms: number) => {
    let longest = 0;
    for (const end = now + ms; now < end; longest = Math.max(longest, elapsed)) {
      const started = now;
      match.advance(elapsed);
      elapsed = (now += 16) - started;
    }
    return longest;
  };
  return { match, play };
}

test('a machine that keeps up plays every tick that is due, at any speed', () => {
  const { match, play } = matchOn({ ms: 1 });
  match.speed.value = 8;
  play(5000);
  expect([Math.round(match.game.tick / 10), match.lagging.value]).toEqual([80, false]);
});

test('a machine that cannot keep up slows the game, says so, keeps its frames short, and never races to catch up', () => {
  const tick = { ms: 20 };
  const { match, play } = matchOn(tick);
  match.speed.value = 8;
  expect([play(5000), match.lagging.value]).toEqual([16 + 2 * 20, true]);

  tick.ms = 1;
  play(16);
  const before = match.game.tick;
  play(5000);
  expect([Math.round((match.game.tick - before) / 10), match.lagging.value]).toEqual([80, false]);
});
