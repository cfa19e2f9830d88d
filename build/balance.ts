import { parseArgs } from 'node:util';
import { formatProblem } from '../core/formats/problems.ts';
import { classicRules } from '../core/games/defence/rules/classic.ts';
import { loadCatalogue } from '../electron/content/catalogue.ts';
import { ALL, formatHeading, formatRow, playRow } from './win-table.ts';

/**
 * Prints which maps of Classic the computer player wins, with all the towers and with each alone:
 *   npm run balance -- [--difficulty hard] [--seeds 1,2] [--towers all,simple,sniper+bomb] [--config FOLDER]
 * The files in FOLDER replace the shipped ones, as a player's do.
 */

const { values } = parseArgs({
  options: {
    difficulty: { type: 'string', default: 'hard' },
    seeds: { type: 'string', default: '1' },
    towers: { type: 'string' },
    config: { type: 'string' },
  },
});

const { variants, problems } = loadCatalogue('config', values.config ?? null);
if (problems.length > 0) throw new Error(problems.map(formatProblem).join('\n'));
const variant = variants.find(({ name }) => name.toLowerCase() === values.difficulty.toLowerCase());
if (!variant) throw new Error(`--difficulty takes ${variants.map(({ name }) => name.toLowerCase()).join(', ')}.`);
const seeds = values.seeds.split(',').map(Number);
if (!seeds.every(Number.isSafeInteger)) throw new Error('--seeds takes whole numbers, with commas between them.');
const shops = values.towers?.split(',') ?? [ALL, ...classicRules(variant.config).towers.map(({ id }) => id)];

console.log(`${variant.name}. A win shows the lives left, and a loss its wave.`);
console.log(formatHeading(variant.maps));
for (const shop of shops) for (const seed of seeds) console.log(formatRow(playRow(variant, shop, seed)));
