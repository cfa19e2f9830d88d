import { InvalidArgumentError, Option, type Command } from 'commander';
import { whole, type ValueType } from '../../core/formats/values.ts';
import { LEVELS } from '../../core/games/defence/rules/choices.ts';
import { PLAYER_NAMES, type SimulateOption } from '../../core/play/definition.ts';

/** The options that several commands share, and how their values are read. */

export function integer(min: number, max: number): (text: string) => number {
  return parserFor(whole(min, max));
}

export function parserFor<T>(type: ValueType<T>): (text: string) => T {
  return (text) => {
    const value = type.parse(text);
    if (value === undefined) throw new InvalidArgumentError(`Expected ${type.accepts}.`);
    return value;
  };
}

export const CONFIG = [
  '--config <dir>',
  "read configs from this folder instead of the player's; missing files come from the defaults",
] as const;
export const JSON_FLAG = ['--json', 'print JSON'] as const;
export const MOD = ['--mod <name or path>', 'lay a mod over the config'] as const;
export const RECORD = [
  '--record <file>',
  'write a replay, which the game imports if its name ends in .redoubt',
] as const;

export const parsePort = integer(0, 65_535);
export const parseSeed = integer(0, 0xffff_ffff);

export function difficultyOption(): Option {
  return new Option('--difficulty <level>', 'combines with any mod').choices(LEVELS).default('normal');
}

export function playerOption(): Option {
  return new Option('--player <who>', 'the computer player, or one that only starts waves')
    .choices(PLAYER_NAMES)
    .default('auto');
}

export function addGameOptions(command: Command, options: Record<string, SimulateOption>): void {
  for (const [name, { argument, description, type, isRepeatable, fallback }] of Object.entries(options)) {
    const parse = parserFor(type);
    const append = (text: string, earlier: unknown): unknown => [earlier ?? [], parse(text)].flat();
    command.option(`--${name} <${argument}>`, description, isRepeatable ? append : parse, fallback);
  }
}
