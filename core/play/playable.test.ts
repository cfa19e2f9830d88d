import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { readRecording, RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { GAMES, playFor, recorderOf } from '../../tests/support/games.ts';
import { busyRecording, mutator } from '../../tests/support/mutants.ts';
import { definitionOf } from '../games/index.ts';
import { Playback } from './playback.ts';
import { seededRandom } from './random.ts';
import { Recorder } from './recorder.ts';
import { playersFor } from './simulate.ts';

const RECORDINGS = Object.fromEntries(Object.keys(GAMES).map((id) => [id, busyRecording(id)]));
const read = (recording) => readRecording(RECORDING_FORMAT.encode(recording));

// prettier-ignore
test.each([
  ['classic', ({ end }) => (end.tick = end.state.tick = 1e12), /end\.tick is 1000000000000; expected a whole number from \d+ to \d+\.$/],
  ['runes', ({ end }) => (end.tick = end.state.tick = 2e7), 'end.tick is 20000000; expected a whole number from 0 to 10000000.'],
  ['classic', ({ end }) => (end.state.boards[0].towers[0].kind = 99), 'end.state.boards[0].towers[0].kind is 99; expected a whole number from 0 to 4.'],
  ['classic', ({ setup }) => (setup.rules.towers = []), 'setup.rules.towers is an empty list; expected a list of 1 to 200.'],
  ['classic', ({ setup }) => (setup.map.path = []), 'setup.map.path is an empty list; expected a list of 2 to 10000.'],
  ['classic', ({ setup: { map } }) => map.path.fill(map.path[0]), 'expected at least two different points.'],
  ['classic', ({ commands }) => (commands[0][1].kind = 5), 'commands[0][1].kind is 5; expected a whole number from 0 to 4.'],
  ['classic', ({ setup }) => (setup.rules.placement = 'hex'), 'setup.rules.placement is "hex"; expected "free" or "grid".'],
  ['classic', ({ setup }) => delete setup.rules.lives, 'setup.rules.lives is missing.'],
  ['classic', ({ marks }) => (marks[0].tick = 1e12), 'marks[0].tick is 1000000000000; expected a whole number from 0 to'],
  ['classic', (bad) => (bad.snapshots = []), 'snapshots[0] is missing.'],
  ['survivor', ({ end }) => end.state.boards[0].creeps.speed.push(50), /creeps\.speed is a list of \d+; expected a list of \d+\.$/],
  ['wars', ({ end }) => (end.state.wave = 1e12), /tally\.waves is a list of \d+; expected a list of 1000000000000\.$/],
  ['wars', ({ setup }) => setup.rules.seats.pop(), 'setup.rules.war.skills is a list of 3; expected a list of 2.'],
  ['wars', ({ setup }) => (setup.rules.seats[1].board = 0), 'expected a seat at every board.'],
  ['wars', ({ setup }) => (setup.rules.seats[2].board = 0), 'expected one team at each board.'],
  ['wars', ({ commands }) => (commands[0][2] = 3), 'commands[0][2] is 3; expected a whole number from 0 to 2.'],
  ['horde', ({ end }) => (end.state.owed = 1e300), 'end.state.owed is 1e+300; expected a number from 0 to 1.'],
  ['horde', ({ end }) => (end.state.wave = 1e12), 'end.state.wave is 1000000000000; expected a whole number from 1 to'],
  ['horde', ({ end }) => (end.state.orbs[0].experience = 1e20), 'end.state.orbs[0].experience is 100000000000000000000; expected'],
  ['pilot', ({ setup }) => (setup.weapon.barrels = 1e9), 'setup.weapon.barrels is 1000000000; expected a whole number from 1 to 9.'],
  ['pilot', ({ setup }) => (setup.waves[0].kinds[0] = 99), 'setup.waves[0].kinds[0] is 99; expected a whole number from 0 to'],
  ['runes', ({ setup }) => (setup.team[0].skill.effects = [{ name: 'extraHits', amount: 1e9, extra: 0, letters: '' }]), 'effects[0].amount is 1000000000; expected a whole number from 1 to 100.'],
  ['runes', ({ end }) => (end.state.level = 3), 'end.state.level is 3; expected a whole number from 0 to 2.'],
])('%s with an impossible figure (%#) is refused, naming the part and what is accepted', (id, spoil, message) => {
  const bad = structuredClone(RECORDINGS[id]);
  spoil(bad);
  expect(() => read(bad)).toThrow(message);
});

describe('a game that is weeks long', () => {
  // Nothing changes in Runes while it waits for the player, so the clock can be put forward.
  const recorder = recorderOf('runes');
  while (recorder.game.tick < 999e6) {
    recorder.game.state.tick += 599;
    recorder.step();
  }
  const recording = recorder.recording();

  test('opens, though its snapshots are far apart', () => {
    expect(read(recording).snapshots[1].tick).toBeGreaterThan(1e7);
  });

  test('is sought no further than asked', () => {
    const playback = new Playback(definitionOf(recording), recording);
    const { tick } = recording.snapshots[3];
    playback.seek({ tick: tick + 1e7, commands: 0 }, 500);
    expect(playback.game.tick).toBe(tick + 500);
  });
});

function nonFinite(value: unknown) {
  const keys = [];
  JSON.stringify(value, (key, part) => (typeof part === 'number' && !Number.isFinite(part) && keys.push(key), part));
  return keys;
}

const { MUTANTS = 150, FUZZ_SEED = 1 } = process.env;
/** The test runner cannot stop a loop, so this does. It guards against a hang, and is no measure of speed. */
const unlessStuck = (run) => runInNewContext('run()', { run }, { timeout: 30_000 });

test.each(Object.keys(GAMES))('a mutant of %s is refused with a reason, or plays, seeks and resumes', (id) => {
  const engine = definitionOf(RECORDINGS[id]);
  const mutate = mutator(RECORDINGS[id], seededRandom(Number(FUZZ_SEED)));
  const tally = { refused: 0, played: 0 };
  for (let run = 0; run < Number(MUTANTS); run++) {
    const { mutant, changes } = mutate();
    let recording;
    try {
      recording = read(mutant);
    } catch (error) {
      expect(error.message, changes).toMatch(/^No game could have written this\. .+(; expected .+|missing|order)\.$/);
      tally.refused++;
      continue;
    }
    const play = () => {
      const playback = new Playback(engine, recording);
      for (const { tick, commands } of [...recording.snapshots, recording.end].slice(-3))
        playback.seek({ tick: tick + 30, commands }, 30);
      playback.seek({ tick: 30, commands: 0 });
      const games = [playback.branch('new'), Recorder.resume(engine, recording)];
      return games.map((recorder) => playFor(recorder, playersFor(engine, recorder.game), 40).recording());
    };
    expect(() => expect(nonFinite(unlessStuck(play))).toEqual([]), changes).not.toThrow();
    tally.played++;
  }
  expect(Math.min(tally.refused, tally.played)).toBeGreaterThan(Number(MUTANTS) / 10);
});
