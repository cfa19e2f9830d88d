import assert from 'node:assert/strict';
import { Horde } from '../../core/games/horde/horde.ts';
import { hordeSetup } from '../../core/games/horde/model.ts';
import { shippedConfig } from '../support/defence.ts';
import { inTurns, msEach } from './timing.ts';

const [SETTLING_TICKS, TICKS_A_ROUND] = [400, 10];

/** Enemies that all press on the hero, with nobody able to die. */
function siege(most: number) {
  const setup = structuredClone(hordeSetup(shippedConfig, 1));
  Object.assign(setup.rules.WAVES, { most, rate: 1000, length: 3600 });
  setup.rules.HERO.health = 1e9;
  const game = new Horde(setup);
  game.state.toughness = 1e9;
  const step = () => {
    game.step();
    game.takeEvents();
  };
  for (let tick = 0; tick < SETTLING_TICKS; tick++) step();
  assert.equal(game.state.enemies.length, most);
  return () => msEach(TICKS_A_ROUND, step);
}

export async function benchHorde() {
  return { msPerTick: await inTurns({ enemies500: siege(500), enemies2000: siege(2000) }, { warmUp: 0, rounds: 11 }) };
}
