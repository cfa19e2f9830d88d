import { MOST_SEATS } from '../../core/games/defence/ranges.ts';
import type { DefenceSetup } from '../../core/games/defence/setup.ts';
import { TICK_MS } from '../../core/games/defence/quantities.ts';
import { forPeople, parseOffer, type Offer } from '../../core/network/offer.ts';
import type { PlayerName } from '../../core/play/definition.ts';
import { UserError } from '../../core/user-error.ts';
import { writeAtomically } from '../store/files.ts';
import { RECORDING_FORMAT } from '../store/formats.ts';
import { planGame, type GameOptions } from './plan-game.ts';
import { printResult } from './report.ts';

export interface JoinOptions extends Pick<GameOptions, 'game' | 'difficulty'> {
  room: string;
  name: string;
  password?: string;
  players?: number;
  player: PlayerName;
  sending: string;
  seed?: number;
  ticks?: number;
  record?: string;
  json?: boolean;
}

/** The game for a room that this command makes. It is checked first, so that a mistake leaves no room behind. */
function offerFor(options: JoinOptions): Offer {
  const isTeams = options.game === 'wars' && options.sending === 'team';
  const { players = isTeams ? MOST_SEATS : 2, seed, ticks } = options;
  const { setup: alone, ...about } = planGame({ ...options, seed: seed ?? 0, opponents: players - 1 });
  const setup = forPeople(alone as DefenceSetup, players);
  const { length } = setup.rules.seats;
  if (length !== players) throw new UserError(`This game has ${length} seats, so it needs --players ${length}.`);
  return parseOffer(JSON.stringify({ ...about, setup, keepsSeed: seed !== undefined, tickLimit: ticks }));
}

/** A room that was there already keeps its own game. */
function noteDifference({ mode, setup }: Offer, { game, players }: Partial<JoinOptions>): void {
  const { length } = setup.rules.seats;
  if ((game ?? mode) !== mode || (players ?? length) !== length)
    console.error(`redoubt: The room exists already, and plays --game ${mode} --players ${length}.`);
}

/** `isGameGiven` is false if the game is only the default. */
export async function join(address: string, options: JoinOptions, isGameGiven: boolean): Promise<void> {
  const { room, name, password, record, json } = options;
  const { HeadlessPlayer } = await import('../network/client/headless-player.ts');
  const player = new HeadlessPlayer(options.player, offerFor(options), (offer) =>
    noteDifference(offer, isGameGiven ? options : { players: options.players }),
  );
  const stop = (): void => player.stop();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    const result = await player.play({ address, room, player: name, password, way: 'joinOrCreate' });
    printResult(result, TICK_MS, json);
    if (!json) console.log(`seat ${result.seat}, repairs ${result.repairs}`);
  } finally {
    // Also of a match that was cut short.
    const recording = player.client.replica?.recorder.recording();
    if (record !== undefined && recording) await writeAtomically(record, RECORDING_FORMAT.encode(recording));
  }
}
