// Takes the README's screenshots by playing the built game: npm run screenshots
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './browser.ts';

const FIRST_WAVE = 'wave 23';
/** The shop key, the place, and the upgrade keys. */
const TOWERS = [
  ['2', 2.9, 6.3, 'qw'],
  ['4', 5.3, 6.6, 'qwe'],
  ['5', 2.6, 3.3, 'qww'],
  ['1', 4.2, 2.3, 'qqww'],
  ['3', 5.4, 4.4, 'qqwwe'],
  ['2', 7.7, 6.7, 'qqqwwee'],
  ['1', 7.7, 3, 'q'],
  ['5', 10, 6.3, 'qqqqwweee'],
  ['4', 7.7, 4.9, ''],
  ['3', 10.2, 2.7, ''],
] as const;

async function press(page: Page, name: RegExp): Promise<void> {
  await page.getByRole('button', { name }).first().click();
}

async function classic(page: Page): Promise<void> {
  await press(page, /^Classic/);
  await press(page, /^Outpost/);
  const field = page.getByRole('application', { name: 'Field' });
  const cell = ((await field.boundingBox())?.width ?? 0) / 12;
  const click = (x: number, y: number): Promise<void> => field.click({ position: { x: x * cell, y: y * cell } });
  for (const [key, x, y, upgrades] of TOWERS) {
    await page.keyboard.press(key);
    await click(x, y);
    await click(x, y);
    for (const upgrade of upgrades) await page.keyboard.press(upgrade);
  }
  await click(2.6, 3.3);
  await page.keyboard.press('Space');
  await page.waitForTimeout(21_000);
  await page.screenshot({ path: 'docs/images/classic.jpg', quality: 88 });
}

const home = mkdtempSync(join(tmpdir(), 'redoubt-'));
const waves = readFileSync('config/WaveConfiguration.txt', 'utf8');
mkdirSync(join(home, 'config'));
// The game is joined late, with the money that a player would have by then.
writeFileSync(join(home, 'config', 'WaveConfiguration.txt'), waves.slice(waves.indexOf(FIRST_WAVE)));
writeFileSync(join(home, 'config', 'classic.ini'), '[DIFFICULTY]\nmoney=41');
writeFileSync(join(home, 'settings.json'), JSON.stringify({ format: 'redoubt-settings', version: 1, hints: false }));

const server = spawn(process.execPath, ['dist/cli.js', 'serve'], { env: { ...process.env, REDOUBT_HOME: home } });
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
try {
  const [url] = (await once(server.stdout, 'data')) as [Buffer];
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  await page.goto(String(url).trim());
  await classic(page);
} finally {
  await browser.close();
  server.kill();
  await once(server, 'exit');
  rmSync(home, { recursive: true });
}
