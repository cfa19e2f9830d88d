import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';
import { AS_ROOT, ELECTRON_FLAGS, runBuilder } from '../../support/electron.ts';
import { makeFolder, writeFiles, type Files } from '../../support/files.ts';
import { App } from '../app.ts';

const PROGRAMS = { linux: 'redoubt', win32: 'Redoubt.exe', darwin: 'Redoubt.app/Contents/MacOS/Redoubt' };

/** The packed app and one player's folder. Its fuses shut out Playwright's Electron driver, so it is driven as a browser. */
class PackedApp {
  private readonly started: { child: ChildProcess; exitCode: Promise<number> }[] = [];
  private address = '';
  readonly faults: string[] = [];

  constructor(
    private readonly program: string,
    readonly home: string,
  ) {}

  /** Runs the program, as from a shell in the player's folder. */
  run(args: string[] = [], env = {}) {
    const child = spawn(this.program, [...AS_ROOT, ...ELECTRON_FLAGS, ...args], {
      cwd: this.home,
      env: { ...process.env, ...env, REDOUBT_HOME: this.home },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let output = '';
    child.stderr.on('data', (chunk) => (output += chunk));
    const run = { child, output: () => output, exitCode: once(child, 'exit').then(([code]) => code) };
    this.started.push(run);
    return run;
  }

  async open(files: Files = {}, args: string[] = [], env = {}) {
    writeFiles(this.home, files);
    const run = this.run(['--remote-debugging-port=0', ...args], env);
    const announcement = /DevTools listening on (\S+)\s/;
    await expect.poll(run.output, { timeout: 60_000 }).toMatch(announcement);
    this.address = announcement.exec(run.output())[1];
    return { ...run, app: await this.connect() };
  }

  /** Also after a crash, since Playwright has no more to do with a page that has crashed. */
  async connect() {
    const [context] = (await chromium.connectOverCDP(this.address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => this.faults.push(String(error.stack)));
    await expect(page.getByRole('navigation', { name: 'Main menu', includeHidden: true })).toBeAttached();
    return new App(page, this.home);
  }

  async stop() {
    for (const { child, exitCode } of this.started) {
      child.kill();
      await exitCode;
    }
  }
}

export const test = base.extend<{ packed: PackedApp }, { program: string }>({
  /** Packed as `npm run dist` does, into a folder with spaces and letters beyond ASCII. */
  program: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use, { project }) => {
      const output = makeFolder();
      runBuilder('build/dist.ts', ['--dir', `-c.directories.output=${output.path}`], {
        ELECTRON_OVERRIDE_DIST_PATH: project.metadata.electron.folder,
      });
      await use(
        readdirSync(output.path)
          .map((folder) => join(output.path, folder, PROGRAMS[process.platform]))
          .find(existsSync),
      );
      output.remove();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  packed: async ({ program }, use) => {
    const home = makeFolder();
    const packed = new PackedApp(program, home.path);
    await use(packed);
    await packed.stop();
    home.remove();
    expect(packed.faults).toEqual([]);
  },
});
