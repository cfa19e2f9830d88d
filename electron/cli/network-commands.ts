import { Option, type Command } from 'commander';
import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import { SCORED_MODES } from '../../core/games/defence/modes.ts';
import { MOST_SEATS } from '../../core/games/defence/ranges.ts';
import { DEFAULT_PORT, MOST_SERVER_SPEED } from '../../core/network/limits.ts';
import { FEWEST_SEATS } from '../../core/network/offer.ts';
import { TICK_BUDGET } from '../../core/play/simulate.ts';
import { host } from './host.ts';
import { join, type JoinOptions } from './join.ts';
import {
  addGameOptions,
  CONFIG,
  difficultyOption,
  integer,
  JSON_FLAG,
  MOD,
  parsePort,
  parseSeed,
  playerOption,
  RECORD,
} from './options.ts';

export function addNetworkCommands(program: Command): void {
  program
    .command('host')
    .description('run a server for network games, and print its address')
    .option('--bind <address>', 'the address to listen on; 0.0.0.0 is all of them', '127.0.0.1')
    .option('--port <n>', 'the port; 0 is any free one', parsePort, DEFAULT_PORT)
    .option('--redis <url>', 'share one list of rooms with other processes on this Redis')
    .option('--public-address <host:port>', 'with --redis, where players reach this process')
    .option('--speed <n>', 'run matches this many times faster', integer(1, MOST_SERVER_SPEED), 1)
    .option('--no-announce', 'do not announce the server on the local network')
    .action(host);

  const joining = program
    .command('join')
    .description("play one network match without a screen, and print this seat's result as simulate does")
    .argument('<address>', 'such as 192.168.1.5 or ws://example.org:4757')
    .requiredOption('--room <name>', 'the room to join; it is made if there is none')
    .option('--name <name>', 'what the others see', 'Computer')
    .option('--password <text>', "the room's password")
    .addOption(playerOption())
    .option(...RECORD)
    .option(...JSON_FLAG)
    .optionsGroup('Options for a room that this command makes:')
    .addOption(new Option('--game <id>', 'which game').choices(SCORED_MODES).default('wars'))
    .option(
      '--players <n>',
      'the match starts when this many have joined (default: 2)',
      integer(FEWEST_SEATS, MOST_SEATS),
    )
    .option(...CONFIG)
    .option(...MOD)
    .option('--mission <id>', 'a mission of that mod')
    .addOption(difficultyOption())
    .option('--seed <n>', "the random seed (default: the server's choice)", parseSeed)
    .option('--ticks <n>', 'stop after this many ticks', integer(1, TICK_BUDGET), TICK_BUDGET)
    .action((address: string, options: JoinOptions, command: Command) =>
      join(address, { ...program.opts(), ...options }, command.getOptionValueSource('game') === 'cli'),
    );
  const { map, level, sending } = DEFENCE_GAME.options;
  addGameOptions(joining, { map, level, sending });
}
