import { parseArgs } from 'node:util';
import { elementAt } from '../core/element-at.ts';
import { formatProblem } from '../core/formats/problems.ts';
import { SENDINGS } from '../core/games/defence/rules/choices.ts';
import { loadCatalogue } from '../electron/content/catalogue.ts';
import { playMatch, type Match } from './war-matches.ts';

/**
 * Prints who wins at Tower Wars, and how soon:
 *   npm run balance:wars -- [hard,normal easy,easy,easy ...] [--matches 24] [--seed 0] [--sending all] [--swapped] [--config FOLDER]
 * Each row names a style of war-styles.ts for each seat. The files in FOLDER replace the shipped ones, as a player's do.
 */

const USUAL_ROWS = ['hard,hard', 'normal,normal', 'easy,easy', 'hard,normal', 'normal,easy'];
const ROUNDS_SHOWN = [10, 20, 30, 40];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: 'string', default: '24' },
    seed: { type: 'string', default: '0' },
    sending: { type: 'string', default: 'all' },
    swapped: { type: 'boolean', default: false },
    config: { type: 'string' },
  },
});

const { variants, problems } = loadCatalogue('config', values.config ?? null);
if (problems.length > 0) throw new Error(problems.map(formatProblem).join('\n'));
const sending = SENDINGS.find((name) => name === values.sending);
if (!sending) throw new Error(`--sending takes ${SENDINGS.join(', ')}.`);
const [count, firstSeed] = [Number(values.matches), Number(values.seed)];
if (!Number.isSafeInteger(count) || count < 1) throw new Error('--matches takes a whole number from 1.');
if (!Number.isSafeInteger(firstSeed) || firstSeed < 0) throw new Error('--seed takes a whole number from 0.');

function printRow(seats: string, wins: string, rounds: string, overtime: string, lives: string): void {
  console.log(seats.padEnd(30) + wins.padEnd(14) + rounds.padEnd(22) + overtime.padEnd(10) + lives);
}

printRow('Seats', 'Wins', 'Rounds: median, range', 'Overtime', `Lives after round ${ROUNDS_SHOWN.join(', ')}`);
for (const row of positionals.length > 0 ? positionals : USUAL_ROWS) {
  const table = { seats: row.split(','), sending, swapped: values.swapped };
  const matches = Array.from({ length: count }, (_, index) =>
    playMatch(elementAt(variants, 0), table, firstSeed + index),
  );
  const total = (figure: (match: Match) => number): number => matches.reduce((sum, match) => sum + figure(match), 0);
  const rounds = matches.map((match) => match.rounds).sort((a, b) => a - b);
  printRow(
    row,
    table.seats.map((_, seat) => total(({ won }) => Number(won[seat]))).join(' '),
    `${rounds[count >> 1]}, ${rounds[0]} to ${rounds.at(-1)}`,
    String(total(({ inOvertime }) => Number(inOvertime))),
    ROUNDS_SHOWN.map((round) => (total(({ livesAfter }) => livesAfter(round)) / count).toFixed(1)).join(' '),
  );
}
