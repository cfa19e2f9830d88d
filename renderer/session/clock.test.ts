import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stateHash } from '../../core/play/result.ts';
import { startGame } from '../../tests/support/games.ts';
import { GameClock } from './clock.ts';

const TICK_MS = 50;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void (vi.restoreAllMocks(), vi.useRealTimers()));

/** A clock on a pretended machine, where a tick takes `machine.tickCostMs`. */
function clockOn(tickCostMs = 0) {
  const machine = { tickCostMs, busyMs: 0, ticks: 0, longestStretchMs: 0 };
  let stretchMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + machine.busyMs);
  const clock = new GameClock(TICK_MS, {
    tick() {
      machine.busyMs += machine.tickCostMs;
      machine.longestStretchMs = Math.max(machine.longestStretchMs, (stretchMs += machine.tickCostMs));
      machine.ticks++;
      return true;
    },
    afterTicks: () => (stretchMs = 0),
  });
  /** Returns the number of ticks played. */
  const play = (ms) => {
    const before = machine.ticks;
    for (const end = performance.now() + ms; performance.now() < end;) vi.advanceTimersByTime(1);
    return machine.ticks - before;
  };
  return { clock, machine, play };
}

test('the time to draw follows real time exactly, through any pauses and changes of speed', () => {
  const spells = fc.array(fc.tuple(fc.constantFrom(0, 1, 2, 4, 8), fc.integer({ min: 1, max: 300 })));
  fc.assert(
    fc.property(spells, (all) => {
      const { clock, machine, play } = clockOn();
      let gameMs = 0;
      for (const [speed, ms] of all) {
        clock.run(speed);
        const ticks = play(ms);
        gameMs += speed * ms;
        if (speed === 0) expect(ticks).toBe(0);
        // A timer is exact only to the millisecond, and the picture waits for its tick.
        expect(Math.abs((machine.ticks + clock.fraction) * TICK_MS - gameMs)).toBeLessThan(8);
      }
      clock.stop();
    }),
    { numRuns: 30 },
  );
});

test('a machine that keeps up plays every tick that is due', () => {
  const { clock, play } = clockOn(1);
  clock.run(8);
  expect([Math.round(play(5000) / 10), clock.lagging.value]).toEqual([80, false]);
});

test('a machine that cannot keep up slows the game, says so, stays responsive, and never races to catch up', () => {
  const { clock, machine, play } = clockOn(20);
  clock.run(8);
  play(5000);
  expect([machine.longestStretchMs, clock.lagging.value]).toEqual([2 * 20, true]);

  machine.tickCostMs = 1;
  play(50);
  expect([Math.round(play(5000) / 10), clock.lagging.value]).toEqual([80, false]);
});

test('a stopped clock leaves no timer and ignores being woken', () => {
  const { clock, play } = clockOn();
  clock.run(1);
  clock.stop();
  clock.update();
  expect([vi.getTimerCount(), play(1000)]).toEqual([0, 0]);
});

test('one seed and command list gives one hash at any speed, however late the timers fire', () => {
  const TICKS = 700;
  const commands = new Map([
    [0, [{ type: 'build', kind: 4, x: 2.5, y: 6.5 }, { type: 'startWave' }]],
    [333, [{ type: 'build', kind: 0, x: 2.5, y: 3 }]],
  ]);
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const play = (seed, gaps, speed) => {
    const game = startGame('classic', {}, seed);
    const tick = () => {
      if (game.tick === TICKS) return false;
      for (const command of commands.get(game.tick) ?? []) game.apply(0, command);
      game.step();
      return true;
    };
    const clock = new GameClock(game.tickMs, { tick, afterTicks() {} });
    clock.run(speed);
    for (let wake = 0; game.tick < TICKS; wake++) {
      now += gaps[wake % gaps.length];
      clock.update();
    }
    clock.stop();
    return stateHash(game);
  };
  const expected = play(7, [50], 1);
  const gaps = fc.array(fc.double({ min: 4, max: 400, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(gaps, fc.constantFrom(1, 2, 4, 8), (lengths, speed) => play(7, lengths, speed) === expected),
    { numRuns: 30 },
  );
  expect(play(8, [50], 1)).not.toBe(expected);
});
