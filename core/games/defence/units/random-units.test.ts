import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRecording, RECORDING_FORMAT } from '../../../../electron/store/formats.ts';
import { configWithUnits, mapOf } from '../../../../tests/support/defence.ts';
import { recorderOf } from '../../../../tests/support/games.ts';
import { randomUnits } from '../../../../tests/support/random-units.ts';
import { nextFraction, seededRandom } from '../../../play/random.ts';
import { Recorder } from '../../../play/recorder.ts';
import { stateHash } from '../../../play/result.ts';
import { playersFor, takeTurns } from '../../../play/simulate.ts';
import { Defence } from '../defence.ts';
import { DEFENCE_GAME } from '../definition.ts';
import { MODES } from '../modes.ts';

const { UNIT_RUNS = 40 } = process.env;
const TICKS = 240;
const MAP = mapOf('SIZE:8x5\nSPEED:even\n0,1\n6,1\n6,3\n0,3');
const { about } = recorderOf('classic');

/** A restless player with money to spare. What it does follows from the tick, so it does the same after a load. */
function commandsAt({ tick, setup: { seed, rules }, boards: [board] }) {
  const random = seededRandom(seed, tick);
  const below = (limit) => Math.floor(nextFraction(random) * limit);
  const ownKind = (kinds) => kinds.length - 1 - below(3);
  const [at, tower] = [{ x: below(8) + 0.5, y: below(5) + 0.5 }, board.towers[below(board.towers.length)]?.id ?? 0];
  const type = ownKind(rules.creeps);
  const { speed, reward } = rules.creeps[type];
  return [
    { type: 'build', kind: ownKind(rules.towers), ...at },
    { type: 'spawn', batch: { delay: 0, interval: 0.1, type, health: 1 + below(80), reward, speed, count: 2 } },
    { type: 'send', kind: type, wave: false },
    { type: 'upgrade', tower, line: below(3) },
    { type: 'cast', spell: below(3), ...at },
    { type: ['startWave', 'undo', 'sell'][below(3)], tower },
  ].filter(() => below(8) === 0);
}

function playTo(recorder, tick) {
  const opponents = playersFor(DEFENCE_GAME, recorder.game);
  for (let step = recorder.game.tick; step < tick; step++) {
    for (const command of commandsAt(recorder.game)) recorder.apply(0, command);
    takeTurns(opponents, recorder);
    recorder.step();
    recorder.game.takeEvents();
  }
  return recorder;
}

test('random units in any game give no NaN or freeze, and the same hash after a save at any tick', () => {
  let damage = 0;
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('classic', 'survivor', 'wars'), fc.nat(TICKS), (seed, mode, saveAt) => {
      const usual = MODES[mode].rules(configWithUnits(randomUnits(seededRandom(seed)).text));
      const war = usual.war && { ...usual.war, countdownTicks: 10, roundTicks: 50, arrivalTicks: 5 };
      const rules = { ...usual, war, sandbox: !war, money: 1e15, lives: 1e15, actionTicks: usual.actionTicks && 3 };
      const start = () => new Recorder(new Defence({ rules, map: MAP, seed }), about);
      // The reader refuses NaN and infinity, like any figure that is out of its range.
      const stored = (recorder) => readRecording(RECORDING_FORMAT.encode(recorder.recording()));

      const whole = playTo(start(), TICKS);
      const resumed = playTo(Recorder.resume(DEFENCE_GAME, stored(playTo(start(), saveAt))), TICKS);
      expect(stateHash(Recorder.resume(DEFENCE_GAME, stored(resumed)).game)).toBe(stateHash(whole.game));
      damage += whole.game.seats[0].tally.damage.some((dealt) => dealt > 0) ? 1 : 0;
    }),
    { numRuns: Number(UNIT_RUNS) },
  );
  expect(damage).toBeGreaterThan(Number(UNIT_RUNS) / 3);
});
