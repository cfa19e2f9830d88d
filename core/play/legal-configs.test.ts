// A reader that is too strict would set a player's own save aside as damaged.
import { expect, test } from 'vitest';
import { readRecording, RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { GAMES } from '../../tests/support/games.ts';
import { randomConfigFiles, readConfigFiles } from '../../tests/support/random-config.ts';
import { Defence } from '../games/defence/defence.ts';
import { MODES } from '../games/defence/modes.ts';
import { retuned } from '../games/defence/retune.ts';
import { LEVELS, SENDINGS, STRATEGIES } from '../games/defence/rules/choices.ts';
import { Horde } from '../games/horde/horde.ts';
import { hordeSetup } from '../games/horde/model.ts';
import { budgetLeft, DEFAULT_LOADOUT, pilotSetup } from '../games/pilot/model.ts';
import { Pilot } from '../games/pilot/pilot.ts';
import { charactersOf, missionsOf } from '../games/runes/config.ts';
import { Runes } from '../games/runes/runes.ts';
import { nextFraction, pickFrom, seededRandom } from './random.ts';
import { Recorder } from './recorder.ts';

const { CONFIGS = 8, FUZZ_SEED = 1 } = process.env;
const [TICKS, SAVE_EVERY] = [700, 100];

const random = seededRandom(Number(FUZZ_SEED));
const pick = (...items) => pickFrom(random, items);
const below = (limit: number) => Math.floor(nextFraction(random) * limit);
const seed = () => pick(0, 7, 0xffff_ffff);
const stick = () => ({ x: pick(-1, 0, 0.125, 1), y: pick(-1, 0, 1) });
const newConfig = () => readConfigFiles(randomConfigFiles(random));

function defenceCommands({ setup: { rules, map }, seats }, seat) {
  const tower = pick(...seats[seat].board.towers)?.id ?? 0;
  const [x, y] = [map.width, map.height].map((side) => pick(0, side, nextFraction(random) * side, below(side)));
  const type = below(rules.creeps.length);
  const { speed, health, reward } = rules.creeps[type];
  const command = pick(
    ...Array(3).fill({ type: 'build', kind: below(rules.towers.length), x, y }),
    { type: 'cast', spell: below(2), x, y },
    { type: 'undo' },
    ...Array(3).fill({ type: 'upgrade', tower, line: below(3) }),
    { type: 'sell', tower },
    { type: 'aim', tower, strategy: pick(...STRATEGIES), lock: pick(true, false) },
    { type: 'send', kind: type, wave: pick(true, false) },
    { type: 'spawn', batch: { delay: 0, interval: 0.8 / speed, type, health, reward, speed, count: pick(1, 5) } },
    { type: pick('startWave', 'continueEndless', 'startWave', 'continueEndless', 'clearCreeps') },
  );
  return [command];
}

const defence = (mode) => ({
  start: ({ config, map }) => {
    const lineup = { opponents: pick(1, 2, 3), level: pick(...LEVELS), sending: pick(...SENDINGS) };
    return new Defence({ rules: MODES[mode].rules(config, lineup), map, seed: seed() });
  },
  play: defenceCommands,
});

/** For each game, how to start it, and what a restless player might do next. */
const RANDOM_GAMES = {
  ...Object.fromEntries(Object.keys(MODES).map((mode) => [mode, defence(mode)])),
  runes: {
    start: ({ config }) => {
      const member = (_, slot) => (slot % 5 !== 0 && below(4) === 0 ? null : pick(...charactersOf(config)));
      return new Runes({ mission: pick(...missionsOf(config)), team: Array.from({ length: 6 }, member), seed: seed() });
    },
    play: ({ state }) =>
      [
        { type: 'skill', slot: below(6) },
        { type: 'pick', cell: below(30) },
        { type: 'move', cell: state.held === null ? 0 : Math.min(29, Math.abs(state.held + pick(-6, -1, 1, 6))) },
        { type: below(200) === 0 ? 'surrender' : pick('drop', 'endTurn') },
      ].slice(0, pick(1, 3, 4)),
  },
  horde: {
    start: ({ config }) => new Horde(hordeSetup(config, seed())),
    play: (game) => [...GAMES.horde.player(game).get(0)(), { type: pick('steer', 'aim'), ...stick() }],
  },
  pilot: {
    start: ({ config }) => {
      const setup = pilotSetup(config, DEFAULT_LOADOUT, seed());
      return budgetLeft(setup) < 0 ? RANDOM_GAMES.pilot.start(newConfig()) : new Pilot(setup);
    },
    play: () => [{ type: 'control', ...stick(), fire: below(4) > 0, stabilise: below(4) === 0 }],
  },
};

test.each(Object.keys(RANDOM_GAMES))('every save of %s opens, whatever the config', (id) => {
  const about = {
    id,
    title: id,
    record: { game: id, map: '', variant: '', mods: '' },
    rewound: false,
    background: null,
  };
  const { start, play } = RANDOM_GAMES[id];
  for (let run = 0; run < Number(CONFIGS); run++) {
    let recorder = new Recorder(start(newConfig()), about);
    for (let tick = 1; tick <= TICKS; tick++) {
      const { game } = recorder;
      const seat = below(game.seats.length);
      if (tick % 5 === 0) for (const command of play(game, seat)) recorder.apply(seat, command);
      recorder.step();
      game.takeEvents();
      if (tick % SAVE_EVERY !== 0) continue;
      if (game.setup.rules?.sandbox && below(3) === 0) {
        const { rules } = start(newConfig()).setup;
        recorder = new Recorder(new Defence({ ...game.setup, rules }, retuned(game, rules)), about);
      }
      const saved = RECORDING_FORMAT.encode(recorder.recording());
      expect(readRecording(saved).end.tick).toBe(game.tick);
    }
  }
});
