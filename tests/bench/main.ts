// Measures the built game, as docs/performance.md describes: npm run -s bench [-- [--json] [PART…]]
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../../build/browser.ts';
import { benchFrame } from './frame.ts';
import { benchGames } from './games.ts';
import { benchHorde } from './horde.ts';
import { benchLoading } from './loading.ts';
import { benchNetwork } from './network.ts';
import { benchReload } from './reload.ts';
import { benchRules } from './rules.ts';
import { benchSoak } from './soak.ts';
import { benchStall } from './stall.ts';

const inBrowser = (bench: (browser: Browser) => Promise<object>) => async () => {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  return bench(browser).finally(() => browser.close());
};

const report = {};

/** One at a time, so that none takes the processor from another. */
const PARTS = {
  rules: benchRules,
  horde: benchHorde,
  games: benchGames,
  network: benchNetwork,
  reload: benchReload,
  frame: inBrowser(benchFrame),
  stall: inBrowser(async (browser) => benchStall(browser, (report.frame ?? (await benchFrame(browser))).ms.game)),
  loading: inBrowser(benchLoading),
  soak: inBrowser(benchSoak),
};

const TARGETS = {
  'rules.vsAllPairs': { least: 25 },
  'rules.growth': { most: 12 },
  'rules.traitsCost': { most: 2 },
  'network.matchesPerCore': { least: 50 },
  'network.bytesPerSecond': { most: 5000 },
  'reload.unrelated': { most: 2 },
  'frame.vsBarePhaser': { most: 3 },
  'stall.vsFrame': { most: 25 },
  'soak.heapGrowth': { most: 1.1 },
};

const rounded = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(4)));

function linesOf(name: string, value: number | object): string[] {
  if (typeof value === 'object') return Object.entries(value).flatMap(([key, each]) => linesOf(`${name}.${key}`, each));
  const { least = -Infinity, most = Infinity } = TARGETS[name] ?? {};
  const target = `target: ${most === Infinity ? `${least} or more` : `${most} or less`}`;
  const verdict = name in TARGETS ? `${target}${value < least || value > most ? ', MISSED' : ''}` : '';
  return [`${name.padEnd(32)}${String(rounded(value)).padStart(8)}  ${verdict}`.trimEnd()];
}

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const started = performance.now();
  report[part] = { ...(await PARTS[part]()), tookSeconds: (performance.now() - started) / 1000 };
  if (!values.json) console.log(`${linesOf(part, report[part]).join('\n')}\n`);
}
if (values.json)
  console.log(JSON.stringify(report, (_, value) => (typeof value === 'number' ? rounded(value) : value), 2));
