import { definitionFor, GAMES as DEFINITIONS } from '../../core/games/index.ts';
import { Recorder } from '../../core/play/recorder.ts';
import { resultOf } from '../../core/play/result.ts';
import { playersFor, simulate, takeTurns } from '../../core/play/simulate.ts';
import { shipped, shippedConfig } from './defence.ts';

/** A game of the shipped config, as `redoubt simulate` would start it. */
export function startGame(mode: string, options = {}, seed = 1) {
  const definition = definitionFor(mode);
  const findMap = (name) => shipped.variants[0].maps.find(({ id }) => id === name)!.map;
  return definition.create(definition.setupFor({ mode, config: shippedConfig, seed, options, findMap }));
}

const OPTIONS = { wars: { opponents: 2, sending: 'random' } };

/** Every mode that can be won or lost, with computer players for all its seats. */
export const GAMES = Object.fromEntries(
  DEFINITIONS.flatMap((definition) =>
    Object.keys(definition.modes)
      .filter((id) => !definition.modes[id].isSandbox)
      .map((id) => [
        id,
        { start: () => startGame(id, OPTIONS[id], 3), player: (game) => playersFor(definition, game, 'auto') },
      ]),
  ),
);

/** Plays a game without a screen, and returns what `redoubt simulate --json` would print. */
export function playOut(game, player = 'auto', { trace = false, ...limits } = {}) {
  const definition = DEFINITIONS.find(({ schemas }) => schemas.command === game.commandSchema)!;
  const reporter = definition.reporter(0, trace);
  simulate(definition, game, { player, ...limits, onEvent: (event) => reporter.onEvent?.(game, event) });
  return { ...resultOf(game), ...reporter.details(game) };
}

export function recorderOf(id: string) {
  const record = { game: id, map: 'map', variant: 'standard', mods: '' };
  return new Recorder(GAMES[id].start(), { id: 'run', title: id, record, rewound: false, background: null });
}

export const NOBODY = new Map();

export function playFor(recorder: Recorder<never>, players, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) {
    takeTurns(players, recorder);
    recorder.step();
    recorder.game.takeEvents();
  }
  return recorder;
}
