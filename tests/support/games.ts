import { Defence } from '../../core/games/defence/defence.ts';
import { MODES } from '../../core/games/defence/modes.ts';
import { PLAYERS } from '../../core/games/defence/player/players.ts';
import { Horde } from '../../core/games/horde/horde.ts';
import { hordeSetup } from '../../core/games/horde/model.ts';
import { HORDE_PLAYERS } from '../../core/games/horde/player.ts';
import { DEFAULT_LOADOUT, pilotSetup } from '../../core/games/pilot/model.ts';
import { Pilot } from '../../core/games/pilot/pilot.ts';
import { PILOT_PLAYERS } from '../../core/games/pilot/player.ts';
import { RUNES_PLAYERS } from '../../core/games/runes/player.ts';
import { Recorder } from '../../core/play/recorder.ts';
import { startRunes } from '../../electron/cli/simulate-arcade.ts';
import { shipped, shippedConfig } from './defence.ts';

function defence(id: keyof typeof MODES) {
  const { map } = shipped.variants[0].maps.find((entry) => entry.id === MODES[id].map)!;
  const rules = MODES[id].rules(shippedConfig, { opponents: 2, level: 'normal', sending: 'random' });
  return { start: () => new Defence({ rules, map, seed: 3 }), player: PLAYERS.auto };
}

/** Every game that can be saved, with its computer player. */
export const GAMES = {
  classic: defence('classic'),
  survivor: defence('survivor'),
  wars: defence('wars'),
  runes: { start: () => startRunes(shippedConfig, { mission: '1', seed: 3 }), player: RUNES_PLAYERS.auto },
  horde: { start: () => new Horde(hordeSetup(shippedConfig, 3)), player: HORDE_PLAYERS.auto },
  pilot: { start: () => new Pilot(pilotSetup(shippedConfig, DEFAULT_LOADOUT, 3)), player: PILOT_PLAYERS.auto },
};

export function recorderOf(id: keyof typeof GAMES) {
  const record = { game: id, map: 'map', variant: 'standard', mods: '' };
  return new Recorder(GAMES[id].start(), { id: 'run', title: id, record, rewound: false, background: null });
}

export function playFor(recorder: Recorder<never>, player: () => Iterable<never>, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) {
    for (const command of player()) recorder.apply(command);
    recorder.step();
    recorder.game.takeEvents();
  }
  return recorder;
}
