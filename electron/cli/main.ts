import { Command, Option } from 'commander';
import { safeText } from '../../core/formats/safe-text.ts';
import { BUILT_IN_THEMES } from '../../core/formats/theme/theme.ts';
import { commaList } from '../../core/formats/values.ts';
import { GAMES, SCORED_MODE_IDS } from '../../core/games/index.ts';
import { MOST_TICKS } from '../../core/play/playable.ts';
import { TICK_BUDGET } from '../../core/play/simulate.ts';
import { STRIP_VALUES } from '../../core/strip-options.ts';
import { describeError } from '../content/error-messages.ts';
import { check } from './check.ts';
import { installation, themeLoader } from './installation.ts';
import { newMod, packModFolder } from './mod.ts';
import { addNetworkCommands } from './network-commands.ts';
import {
  addGameOptions,
  CONFIG,
  difficultyOption,
  integer,
  JSON_FLAG,
  MOD,
  parsePort,
  parserFor,
  parseSeed,
  playerOption,
  RECORD,
} from './options.ts';
import { play } from './play.ts';
import { replay } from './replay.ts';
import { printCheck } from './report.ts';
import { serve, type PlayOptions } from './serve.ts';
import { runSimulation } from './simulate.ts';
import type { writeStrip } from './strip.ts';
import { newTheme, packThemeFolder } from './theme.ts';
import packageInfo from '../../package.json' with { type: 'json' };

const SAFE_MODE = ['--safe-mode', 'start with the built-in themes and configs only'] as const;

const program = new Command('redoubt')
  .description('A tower defence that you can reshape. Without a command, plays in a window.')
  .version(packageInfo.version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (message, write) => write(`${safeText(message).trim()}\n`) })
  .showHelpAfterError('See --help.')
  .addHelpText('after', "\nREDOUBT_HOME moves the player's folder.")
  .argument('[zip]', 'a theme or mod to offer for install')
  .option(...CONFIG)
  .option(...SAFE_MODE)
  .action(play);

program
  .command('serve')
  .description('serve the game to a browser on this machine, and print its address')
  .option('--port <n>', 'the port (default: any free one)', parsePort)
  .option(...CONFIG)
  .option(...SAFE_MODE)
  .action(async (options: PlayOptions) => {
    await serve({ ...program.opts(), ...options });
  });

program
  .command('check')
  .description('check a theme, mod, config folder, config file or map; exit 1 if it is not usable')
  .argument('<path>')
  .option(...JSON_FLAG)
  .action(async (path: string, { json }: { json?: boolean }) =>
    printCheck(path, await check(path, installation.config, themeLoader), json),
  );

const simulate = program
  .command('simulate')
  .description('play a game without a screen')
  .addOption(new Option('--game <id>', 'which game').choices(SCORED_MODE_IDS).default('classic'))
  .option(...CONFIG)
  .option(...MOD)
  .addOption(new Option('--scenario <name>', 'the same as --mod').conflicts('mod'))
  .addOption(difficultyOption())
  .option('--challenge', "play the mission's challenge")
  .option('--perks <ids>', 'play the mission with these perks, or with all', parserFor(commaList))
  .option('--seed <n>', 'the random seed', parseSeed, 1)
  .option(
    '--waves <n>',
    'stop after this many waves (rounds, in wars), playing on into the endless ones',
    integer(1, 1_000_000),
  )
  .option('--ticks <n>', 'stop after this many ticks', integer(1, MOST_TICKS), TICK_BUDGET)
  .addOption(playerOption())
  .option('--runs <n>', 'play this many seeds, from --seed on, and print a balance report', integer(1, 10_000))
  .addOption(new Option(...RECORD).conflicts('runs'))
  .option('--trace', "list each wave's spawns")
  .option(...JSON_FLAG)
  .action((options: Parameters<typeof runSimulation>[0]) => runSimulation({ ...program.opts(), ...options }));
for (const { options } of GAMES) addGameOptions(simulate, options);

addNetworkCommands(program);

program
  .command('replay')
  .description('play a replay or save again, and print its result as simulate does')
  .argument('<file>')
  .option(...JSON_FLAG)
  .action(replay);

const theme = program.command('theme').description('start or pack a theme, or make a strip for one');
theme
  .command('new')
  .description('copy a built-in theme into a new folder')
  .argument('<dir>')
  .addOption(new Option('--from <theme>', 'the theme to copy').choices(BUILT_IN_THEMES).default('classicplus'))
  .action(newTheme);
theme
  .command('pack')
  .description('check a theme folder and zip it')
  .argument('<dir>')
  .option('--out <file>', 'where to write the ZIP (default: beside the folder)')
  .action(packThemeFolder);
theme
  .command('strip')
  .description('make a strip with its descriptor row from frames, a sprite sheet, a GIF or an APNG')
  .argument('<out.png>', 'the strip to write')
  .argument('<input...>', 'PNG or GIF files, or a folder of them')
  .option('--grid <CxR>', "a sheet's columns and rows, such as 4x2", parserFor(STRIP_VALUES.grid))
  .option('--frame <WxH>', "the size of a sheet's frames, such as 32 or 32x48", parserFor(STRIP_VALUES.frame))
  .option(
    '--ticks <n,...>',
    "ticks of 50 ms for every frame, or for each; 0 is a stop frame (default: the file's timing, or 2)",
    parserFor(STRIP_VALUES.ticks),
  )
  .option('--stop', 'make the first a stop frame, for a tower that plays when it fires')
  .option('--size <px>', 'scale larger frames down to this size', parserFor(STRIP_VALUES.size))
  .option('--keep-order', 'take the files as given, even frame10 before frame2')
  // Its libraries are slow to load, and no other command needs them.
  .action(async (...args: Parameters<typeof writeStrip>) => (await import('./strip.ts')).writeStrip(...args));

const mod = program.command('mod').description('start or pack a mod');
mod.command('new').description('start a small working mod in a new folder').argument('<dir>').action(newMod);
mod
  .command('pack')
  .description('check a mod folder and zip it')
  .argument('<dir>')
  .option('--out <file>', 'where to write the ZIP (default: beside the folder)')
  .action(packModFolder);

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((error: unknown) => {
  console.error(`redoubt: ${describeError(error)}`);
  process.exit(1);
});
