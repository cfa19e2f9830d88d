// Takes the manual's screenshots by playing the built game: npm run screenshots [-- NAME...]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './browser.ts';
import { CLI, SCENES, type Scene } from './scenes.ts';

const VIEWPORT = { width: 1440, height: 860 };
const SETTINGS = { format: 'redoubt-settings', version: 1, hints: false, warsGuide: false };
/** Without a GPU the badge shows in a busy scene, but it tells of the machine and not of the game. */
function hideSlowedBadge(): void {
  const sheet = new CSSStyleSheet();
  sheet.insertRule('.lagging { display: none !important }');
  document.adoptedStyleSheets = [sheet];
}

async function take(browser: Browser, name: string, scene: Scene): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'redoubt-'));
  writeFileSync(join(home, 'settings.json'), JSON.stringify(SETTINGS));
  scene.prepare?.(home);
  const server = spawn(process.execPath, [CLI, 'serve'], { env: { ...process.env, REDOUBT_HOME: home } });
  try {
    const [url] = (await once(server.stdout, 'data')) as [Buffer];
    const context = await browser.newContext({ viewport: scene.viewport ?? VIEWPORT });
    const openPage = async (): Promise<Page> => {
      const opened = await context.newPage();
      await opened.goto(String(url).trim());
      return opened;
    };
    const page = await openPage();
    await page.evaluate(hideSlowedBadge);
    await scene.play(page, openPage);
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85 });
    await context.close();
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(home, { recursive: true });
  }
}

const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
try {
  const wanted = process.argv.slice(2);
  for (const [name, scene] of Object.entries(SCENES))
    if (wanted.length === 0 || wanted.includes(name)) await take(browser, name, scene);
} finally {
  await browser.close();
}
