import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { GAMES, NOBODY, playFor, recorderOf } from '../../tests/support/games.ts';
import { definitionOf, PlayableSchema } from '../games/index.ts';
import { Playback } from './playback.ts';
import { Recorder } from './recorder.ts';
import { withRecord } from './records.ts';
import { stateHash } from './result.ts';

const throughDisk = (recording) => RECORDING_FORMAT.decode(RECORDING_FORMAT.encode(recording));

function playedBack(recording) {
  const playback = new Playback(definitionOf(recording), recording);
  while (!playback.isOver) playback.step();
  return playback;
}

describe.each(Object.keys(GAMES))('%s', (id) => {
  // Long enough to reach a second stage, and short enough for the game to be still on.
  const TICKS = { runes: 640, horde: 2560 }[id] ?? 1600;
  const CHECK_EVERY = TICKS / 16;
  const whole = recorderOf(id);
  const player = GAMES[id].player(whole.game);
  const hashes = Array.from({ length: 16 }, () => stateHash(playFor(whole, player, CHECK_EVERY).game));
  const recording = throughDisk(whole.recording());
  const engine = definitionOf(recording);

  /** Gives the commands of the whole game, as a person who did the same again would. */
  const sameAgain = ({ game }) =>
    new Map(
      game.seats.map((_, seat) => [
        seat,
        () =>
          recording.commands
            .filter(([tick, , from]) => tick === game.tick && from === seat)
            .map(([, command]) => command),
      ]),
    );

  test('saving at any tick, loading and playing on gives the same hash as never stopping', () => {
    fc.assert(
      fc.property(fc.nat(TICKS), (tick) => {
        const first = recorderOf(id);
        const second = Recorder.resume(engine, throughDisk(playFor(first, sameAgain(first), tick).recording()));
        // Computer opponents decide afresh after a load; nothing tells them what they did before.
        playFor(second, id === 'wars' ? GAMES.wars.player(second.game) : sameAgain(second), TICKS - tick);
        expect(stateHash(second.game)).toBe(hashes.at(-1));
        expect(playedBack(second.recording()).resynchronised.size).toBe(0);
      }),
      { numRuns: 12 },
    );
  });

  test('a replay can be sought back and forth', () => {
    const playback = new Playback(engine, recording);
    for (const index of [12, 3, 4, 15, 0]) {
      playback.seek({ tick: CHECK_EVERY * (index + 1), commands: 0 });
      expect(stateHash(playback.game)).toBe(hashes[index]);
    }
  });

  test('a rewind goes to just before a stage, is marked, and replays cleanly', () => {
    const playback = new Playback(engine, recording);
    const mark = recording.marks.at(-1);
    playback.seek(mark);
    const branch = playback.branch('new');
    expect([
      `${branch.game.stage.unit} ${branch.game.stage.number + 1}`,
      branch.about.rewound,
      branch.recording().marks.length,
    ]).toEqual([mark.label, true, recording.marks.length - 1]);
    const again = playedBack(throughDisk(playFor(branch, GAMES[id].player(branch.game), 700).recording()));
    expect([again.resynchronised.size, stateHash(again.game)]).toEqual([0, stateHash(branch.game)]);
  });
});

describe('a recording', () => {
  const recorder = recorderOf('classic');
  const recording = playFor(recorder, GAMES.classic.player(recorder.game), 2000).recording();

  test.each([
    ['only drifts', (rules) => (rules.creepRadius = 0.31)],
    ['ends too soon', (rules) => (rules.waves.waves.length = 1)],
  ])(
    'made under other rules, so that the game %s, still reaches its end and says where it was put right',
    (_, change) => {
      const changed = structuredClone(recording);
      change(changed.setup.rules);
      const { game, resynchronised } = playedBack(changed);
      expect([stateHash(game), resynchronised.size > 0]).toEqual([stateHash(recorder.game), true]);
    },
  );

  test.each([
    ['a reload of zero', (bad) => (bad.end.state.boards[0].towers[0].stats.reload = 0)],
    ['an unknown command', (bad) => (bad.commands[0][1].type = 'cheat')],
    ['commands out of order', (bad) => bad.commands.reverse()],
    ['a snapshot of another tick', (bad) => bad.end.tick++],
  ])('with %s is not playable', (_, spoil) => {
    const bad = structuredClone(recording);
    spoil(bad);
    expect([v.is(PlayableSchema, recording), v.is(PlayableSchema, bad)]).toEqual([true, false]);
  });

  test('of a long game thins its snapshots, and keeps the first', () => {
    const { snapshots } = playFor(recorderOf('classic'), NOBODY, 200_000).recording();
    expect([snapshots[0].tick, snapshots.length <= 48, snapshots.at(-1).tick > 190_000]).toEqual([0, true, true]);
  });
});

test('a record keeps the best score and medal; modded and rewound runs stand apart', () => {
  const run = {
    game: 'classic',
    map: 'a',
    variant: 'standard',
    mods: '',
    score: 50,
    reached: 5,
    medal: 'gold',
    rewound: false,
  };
  const runs = [
    run,
    { ...run, score: 70, medal: null },
    { ...run, score: 60 },
    { ...run, mods: 'x', score: 99 },
    { ...run, rewound: true, score: 98 },
  ];
  expect(runs.reduce(withRecord, { best: [] }).best.map(({ score, medal }) => [score, medal])).toEqual([
    [70, 'gold'],
    [99, 'gold'],
    [98, 'gold'],
  ]);
});
