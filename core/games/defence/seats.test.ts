import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRecording, RECORDING_FORMAT } from '../../../electron/store/formats.ts';
import { Bench, classicGame, mapOf, shippedConfig } from '../../../tests/support/defence.ts';
import { GAMES, playFor, playOut, recorderOf } from '../../../tests/support/games.ts';
import { Playback } from '../../play/playback.ts';
import { Recorder } from '../../play/recorder.ts';
import { stateHash } from '../../play/result.ts';
import { Defence } from './defence.ts';
import { DEFENCE_GAME } from './definition.ts';
import { warsRules } from './rules/grid-games.ts';

const person = (team, board) => ({ team, board, isComputer: false, shop: null });

describe('three people at war', () => {
  function match() {
    const rules = warsRules(shippedConfig, { opponents: 2, level: 'easy', sending: 'all' });
    const seats = [0, 1, 2].map((seat) => person(seat, seat));
    const game = new Defence({ rules: { ...rules, seats }, map: mapOf('SIZE:4x3\n0,0\n1,0\n2,0\n3,0'), seed: 1 });
    const benches = seats.map((_, seat) => new Bench(game, seat));
    benches[0].run(300);
    return { game, benches, outcomes: () => seats.map((_, seat) => game.outcomeFor(seat)) };
  }

  test("play on past the first seat's defeat, and each has its own outcome, score and medal", () => {
    const { game, benches, outcomes } = match();
    game.boards[0].lives = 1;
    benches[2].apply({ type: 'send', kind: 0, wave: false });
    benches[0].runUntil(() => game.boards[0].lives === 0);
    expect([game.isOver, outcomes()]).toEqual([false, ['lost', 'playing', 'playing']]);
    expect(benches[0].apply({ type: 'send', kind: 0, wave: false })).toBe('gameOver');

    benches[0].runUntil(() => game.isOver);
    expect(outcomes()).toEqual(['lost', 'lost', 'won']);
    expect([0, 2].map((seat) => game.achievementFor(seat))).toEqual([
      { reached: 0, medal: null, score: 10 * game.stagesCleared },
      { reached: 0, medal: 'gold', score: 12_000 },
    ]);
  });

  test("cannot command a tower on another's board", () => {
    const { benches } = match();
    const { id } = benches[1].ready(0, 1, 1);
    expect([0, 1].map((seat) => benches[seat].apply({ type: 'sell', tower: id }))).toEqual(['noSuchTower', null]);
  });
});

describe('two seats on one board', () => {
  function coop(options = {}) {
    const first = classicGame({ ...options, rules: { seats: [person(0, 0), person(0, 0)], money: 400 } });
    return [first, new Bench(first.game, 1)];
  }

  test('each pays from its own purse, and commands only its own towers', () => {
    const [first, second] = coop();
    const tower = second.build(0, 5, 4);
    expect([first.seat.money, second.seat.money, tower.owner]).toEqual([400, 300, 1]);
    expect(first.apply({ type: 'build', kind: 0, x: 5, y: 4 })).toBe('nearTower');
    expect([first, second].map((bench) => bench.apply({ type: 'sell', tower: tower.id }))).toEqual([
      'notYourTower',
      null,
    ]);
    expect([first.seat.money, second.seat.money]).toEqual([400, 375]);
  });

  test("share a reward, of which the odd coin is the killer's, even after the tower is sold", () => {
    const [first, second] = coop();
    const tower = second.ready(0, 5, 3);
    second.creep(5, { health: 1, reward: 7 });
    second.run().apply({ type: 'sell', tower: tower.id });
    second.runUntil(() => second.board.creeps.size === 0);
    expect([first, second].map(({ seat }) => [seat.tally.earned, seat.tally.kills])).toEqual([
      [3, 0],
      [4, 1],
    ]);
  });

  test('share their lives, and lose together', () => {
    const [{ game }] = coop({ waves: '0,0,0,10,5,50,10' });
    playOut(game, 'none');
    expect([0, 1].map((seat) => [game.outcomeFor(seat), game.seats[seat].tally.leaks])).toEqual(
      Array(2).fill(['lost', 10]),
    );
  });

  test('are both played by the computer, saved and replayed', () => {
    const [{ game }] = coop({ waves: '0,1,0,10,50,1,8\nrepeat,1.2,0,1,1' });
    const recorder = playFor(new Recorder(game, recorderOf('classic').about), GAMES.classic.player(game), 900);
    const playback = new Playback(DEFENCE_GAME, readRecording(RECORDING_FORMAT.encode(recorder.recording())));
    while (!playback.isOver) playback.step();
    expect(new Set(game.boards[0].towers.map(({ owner }) => owner))).toEqual(new Set([0, 1]));
    expect([playback.resynchronised.size, stateHash(playback.game)]).toEqual([0, stateHash(game)]);
  });
});

describe('a command is checked on the way in', () => {
  const build = { type: 'build', kind: 0, x: 2.5, y: 3 };

  test.each([
    [0, { ...build, kind: '0' }, 'invalidCommand'],
    [0, { ...build, x: NaN }, 'invalidCommand'],
    [0, null, 'invalidCommand'],
    ['length', build, 'noSuchSeat'],
    ['0', build, 'noSuchSeat'],
    [1, build, 'noSuchSeat'],
    [0, { type: 'send', kind: 0, wave: false }, 'notInThisMode'],
  ])('seat %j with %j gets %s, and nothing is recorded', (seat, command, code) => {
    const recorder = recorderOf('classic');
    expect([recorder.apply(seat, command), recorder.recording().commands]).toEqual([{ code }, []]);
  });

  test('a refusal carries its parameters, and unknown keys are not recorded', () => {
    const recorder = recorderOf('classic');
    recorder.apply(0, { ...build, board: 3 });
    recorder.game.seats[0].money = 30;
    const missing = recorder.game.setup.rules.towers[0].cost - 30;
    expect(recorder.apply(0, { ...build, y: 6.5 })).toEqual({ code: 'needsMoney', missing });
    expect(recorder.recording().commands).toEqual([[0, build, 0]]);
  });

  test.each(Object.keys(GAMES))('in %s, no value throws or changes the game', (id) => {
    const game = GAMES[id].start();
    const before = stateHash(game);
    const type = fc.constantFrom('build', 'upgrade', 'aim', 'send', 'spawn', 'pick', 'skill', 'choose', 'control');
    const junk = fc.oneof(fc.anything(), fc.record({ type, kind: fc.anything(), x: fc.string(), cell: fc.string() }));
    fc.assert(fc.property(junk, (command) => game.apply(0, command) !== null));
    expect(stateHash(game)).toBe(before);
  });
});
