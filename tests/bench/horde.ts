// How Horde's tick grows with its enemies, all pressing on a hero who cannot die: npm run bench
import { Horde } from '../../core/games/horde/horde.ts';
import { hordeSetup } from '../../core/games/horde/model.ts';
import { shippedConfig } from '../support/defence.ts';

const COUNTS = [500, 1000, 2000];
const [SETTLING_TICKS, ROUNDS, TICKS_A_ROUND] = [600, 15, 20];

const games = COUNTS.map((most) => {
  const setup = structuredClone(hordeSetup(shippedConfig, 1));
  Object.assign(setup.rules.WAVES, { most, rate: 1000, length: 3600 });
  setup.rules.HERO.health = 1e9;
  const game = new Horde(setup);
  game.state.toughness = 1e9;
  return game;
});

function msPerTick(game: Horde, ticks: number) {
  const started = performance.now();
  for (let tick = 0; tick < ticks; tick++) {
    game.step();
    game.takeEvents();
  }
  return (performance.now() - started) / ticks;
}

for (const game of games) msPerTick(game, SETTLING_TICKS);
// The sizes take turns, so that a busy moment on the machine costs them all alike.
const rounds = Array.from({ length: ROUNDS }, () => games.map((game) => msPerTick(game, TICKS_A_ROUND)));
games.forEach((game, index) => {
  const median = rounds.map((round) => round[index]).sort((a, b) => a - b)[ROUNDS >> 1];
  console.log(`${game.state.enemies.length} enemies: ${median.toFixed(2)} ms a tick`);
});
