import { parseArgs } from 'node:util';
import { formatProblem } from '../core/formats/problems.ts';
import { keysOf } from '../core/formats/text.ts';
import { unitsOf } from '../core/games/defence/units/units.ts';
import { CAMPAIGN } from '../core/mods/mod.ts';
import { loadCatalogue } from '../electron/content/catalogue.ts';
import { CHECKS } from './campaign-checks.ts';
import type { Run } from './campaign-runs.ts';

/**
 * Has the computer player play the campaign, prints a table, and exits with 1 if its balance does not hold:
 *   npm run balance:campaign -- [--missions millbrook,orchard] [--checks normal,single] [--seeds 1,2]
 * docs/campaign.md explains the checks.
 */

const { values } = parseArgs({
  options: {
    missions: { type: 'string' },
    checks: { type: 'string' },
    seeds: { type: 'string', default: '1,2,3,4,5' },
  },
});

function chosen<Name extends string>(option: 'missions' | 'checks', names: readonly Name[]): Name[] {
  const wanted = values[option]?.split(',') ?? names;
  if (wanted.some((name) => !names.some((known) => known === name)))
    throw new Error(`--${option} takes any of ${names.join(', ')}, with commas between them.`);
  return names.filter((name) => wanted.includes(name));
}

/** Each tower by its last upgrade, the most common first. */
function describeBuild({ build }: Run): string {
  const counts = new Map<string | undefined, number>();
  for (const ids of build) counts.set(ids.at(-1), (counts.get(ids.at(-1)) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([id, count]) => (count > 1 ? `${count} ${id}` : id))
    .join(', ');
}

const { variants, problems } = loadCatalogue('config', null);
if (problems.length > 0) throw new Error(problems.map(formatProblem).join('\n'));
const variant = variants.find(({ id }) => id === CAMPAIGN);
if (!variant) throw new Error('The campaign is missing.');
const { missions } = variant.mod;
const ids = chosen(
  'missions',
  missions.map(({ id }) => id),
);
const checks = chosen('checks', keysOf(CHECKS));
const seeds = values.seeds.split(',').map(Number);
if (!seeds.every(Number.isSafeInteger)) throw new Error('--seeds takes whole numbers, with commas between them.');

const headings = ['Mission'.padEnd(Math.max(...ids.map((id) => id.length))), ...checks.map((id) => CHECKS[id].heading)];
const printRow = (cells: readonly string[]): void =>
  console.log(cells.map((cell, column) => cell.padEnd(headings[column]?.length ?? 0)).join(' | '));
printRow(checks.includes('normal') ? [...headings, 'Best build'] : headings);

const faults: string[] = [];
const used = new Set<string>();
for (const [index, mission] of missions.entries()) {
  if (!ids.includes(mission.id)) continue;
  const findings = checks.map((id) => CHECKS[id].run({ campaign: { variants, variant }, mission, index, seeds }));
  const bests = findings.flatMap(({ best }) => best ?? []);
  printRow([mission.id, ...findings.map(({ cell }) => cell), ...bests.map(describeBuild)]);
  faults.push(...findings.flatMap((finding) => finding.faults.map((fault) => `${mission.id}: ${fault}.`)));
  for (const id of bests.flatMap(({ build }) => build.flat())) used.add(id);
}

// Only the whole campaign can show that something is never used.
if (ids.length === missions.length && checks.includes('normal')) {
  const sold = new Set(missions.flatMap(({ rules }) => rules.towers ?? []));
  const unused = unitsOf(variant.config, 'classic')
    .towers.filter(({ id }) => sold.has(id))
    .flatMap(({ id, upgrades }) => [id, ...upgrades.flatMap((line) => line.id ?? [])])
    .filter((id) => !used.has(id));
  if (unused.length > 0) faults.push(`In no best build: ${unused.join(', ')}.`);
}
console.log(faults.length === 0 ? '\nEvery check that was run holds.' : `\n${faults.join('\n')}`);
process.exitCode = faults.length === 0 ? 0 : 1;
