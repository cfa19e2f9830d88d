import { describe, expect, test } from 'vitest';
import { playMatch } from '../../../../build/war-matches.ts';
import { Bench, mapOf, shipped, shippedConfig, unitsFrom } from '../../../../tests/support/defence.ts';
import { startGame } from '../../../../tests/support/games.ts';
import { takeTurns } from '../../../play/simulate.ts';
import { Defence } from '../defence.ts';
import { warsRules } from '../rules/grid-games.ts';
import { warPlayer } from './war-player.ts';

const playerOf = (game, index) => warPlayer(game.setup.rules.war, game.seats[index], game.setup.seed);

// These samples are small, and catch only a gross change. `npm run balance:wars` measures.
describe('whole matches', { timeout: 120_000 }, () => {
  const play = (count, table) =>
    Array.from({ length: count }, (_, seed) => playMatch(shipped.variants[0], table, seed));
  const winsOf = (matches, seat) => matches.filter(({ won }) => won[seat]).length;

  test('between equals either seat can win, lives go along the way, and most end before overtime', () => {
    const matches = play(12, { seats: ['hard', 'hard'] });
    expect(Math.min(winsOf(matches, 0), winsOf(matches, 1))).toBeGreaterThanOrEqual(2);
    expect(matches.filter(({ inOvertime }) => inOvertime).length).toBeLessThan(6);
    expect(matches.filter(({ livesAfter }) => livesAfter(30) < 15).length).toBeGreaterThan(6);
  });

  test.each([
    ['normal', 'hard'],
    ['easy', 'normal'],
  ])('%s loses most matches to %s', (...seats) => {
    expect(winsOf(play(7, { seats }), 1)).toBeGreaterThan(3);
  });

  test.each(['never-sends', 'only-sends', 'cheapest', 'sends-first'])('%s loses most matches to hard', (lazy) => {
    expect(winsOf(play(3, { seats: [lazy, 'hard'] }), 1)).toBeGreaterThan(1);
  });

  test.each([
    ['all', 3],
    ['next', 4],
    ['random', 3],
    ['team', 4],
  ])('in %s with %i seats, the one that never builds loses', (sending, count) => {
    const seats = sending === 'team' ? ['only-sends', 'only-sends'] : ['only-sends'];
    const [{ won }] = play(1, { seats: [...seats, ...Array(count - seats.length).fill('normal')], sending });
    expect([won[0], won.includes(true)]).toEqual([false, true]);
  });

  test('a player that takes over a loaded game decides as the one that played it', () => {
    const game = startGame('wars', { level: 'hard' }, 2);
    const players = [0, 1].map((index) => playerOf(game, index));
    const types = new Set();
    for (; game.state.wave < 20 && !game.isOver; game.step()) {
      players.forEach((player, index) => {
        const commands = player();
        if (commands.length > 0) expect(playerOf(new Defence(game.setup, game.snapshot()), index)()).toEqual(commands);
        for (const command of commands) if (!game.apply(index, command)) types.add(command.type);
      });
    }
    expect([...types]).toEqual(expect.arrayContaining(['build', 'upgrade', 'send']));
  });
});

describe('the parts of new units', () => {
  const ROAD = mapOf('SIZE:16x5\n' + Array.from({ length: 16 }, (_, x) => `${x},2`).join('\n'));
  const tower = (id, keys) => `[TOWER ${id}]\ngames=wars\ncost=100\n${keys.replaceAll('; ', '\n')}\n`;
  const creep = (id, keys) => `[CREEP ${id}]\nprice=20\n${keys.replaceAll('; ', '\n')}\n`;

  /** In round 1, with only these units on offer. Seat 1 is the computer's. */
  function duel(units) {
    const rules = warsRules({ ...shippedConfig, units: unitsFrom(units) });
    rules.towers = rules.towers.filter(({ id }) => !/^tower\d/.test(id));
    rules.creeps = rules.creeps.filter(({ id }) => !/^creep\d/.test(id));
    rules.war.skills[1] = { ...rules.war.skills[1], whim: 0, foresight: 0 };
    const game = new Defence({ rules, map: ROAD, seed: 1 });
    return { game, rules, person: new Bench(game, 0).run(300), computer: new Bench(game, 1) };
  }

  test.each([
    ['fliers', 'flying=yes', 'damage=60; hits=ground', 'damage=40'],
    ['hidden creeps', 'hidden=yes', 'damage=60', 'damage=40; detects=yes'],
    ['armour', 'armour=12', 'damage=12; reload=0.2', 'damage=40'],
    ['resistance', 'resists=fire 0.9', 'damage=60; damageType=fire', 'damage=40'],
    ['immunity', 'immune=venom', 'damage=10; effects=status venom', 'damage=40'],
  ])('it answers %s with the tower that suits them', (_, trait, usual, special) => {
    const firstTowerAgainst = (keys) => {
      const { game, rules, person, computer } = duel(
        '[STATUS venom]\ndamagePerSecond=100\n' + tower('usual', usual) + tower('special', special) + creep('c', keys),
      );
      person.apply({ type: 'send', kind: 0, wave: true });
      person.run(50);
      const players = new Map([[1, playerOf(game, 1)]]);
      for (let tick = 0; tick < 40; tick++, game.step()) takeTurns(players, game);
      return rules.towers[computer.board.towers[0].kind].id;
    };
    expect([firstTowerAgainst('health=100'), firstTowerAgainst(`health=100; ${trait}`)]).toEqual(['usual', 'special']);
  });

  test.each([
    ['fliers', 'flying=yes', 'hits=ground', ''],
    ['hidden creeps', 'hidden=yes', '', 'detects=yes'],
    ['armour', 'armour=20', '', 'damage=200'],
    ['shields', 'shield=300', '', 'damage=2000'],
    ['regeneration', 'regeneration=100', 'damage=19', 'damage=2000'],
    ['immunity', 'immune=venom', 'damage=1; effects=status venom', ''],
  ])('it sends %s, which add less income, only at towers that cannot cope', (_, trait, weak, able) => {
    const sentAt = (keys) => {
      const { game, rules, person, computer } = duel(
        '[STATUS venom]\ndamagePerSecond=100\n' +
          tower('gun', `reload=0.2; ${keys.includes('damage=') ? '' : 'damage=20; '}${keys}`) +
          creep('plain', 'health=20; income=2') +
          creep('special', `health=20; income=1; ${trait}`),
      );
      for (const x of [3, 6, 9, 12]) person.build('gun', x, 1);
      const player = playerOf(game, 1);
      let commands;
      computer.runUntil(() => (commands = player()).length > 0);
      return rules.creeps[commands[0].kind].id;
    };
    expect([sentAt(weak), sentAt(able)]).toEqual(['special', 'plain']);
  });
});
