import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';

/** What a screenshot shows. */
export interface Scene {
  /** Fills the player's folder. */
  prepare?(home: string): void;
  /** From the main menu to the moment of the picture. `openPage` opens the main menu for another player. */
  play(page: Page, openPage: () => Promise<Page>): Promise<void>;
}

export const CLI = 'dist/cli.js';
/** Long enough for the banner of the wave to have gone. */
const SETTLING_MS = 2200;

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

/** The game is joined late, with the money that a player would have by then. */
const classic: Scene = {
  prepare(home) {
    const waves = readFileSync('config/WaveConfiguration.txt', 'utf8');
    mkdirSync(join(home, 'config'));
    writeFileSync(join(home, 'config', 'WaveConfiguration.txt'), waves.slice(waves.indexOf(FIRST_WAVE)));
    writeFileSync(join(home, 'config', 'classic.ini'), '[DIFFICULTY]\nmoney=41');
  },
  async play(page) {
    for (const name of [/^Classic/, /^Outpost/]) await page.getByRole('button', { name }).click();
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
  },
};

const campaign: Scene = {
  prepare: (home) => copyFileSync('tests/fixtures/version-1/progress.json', join(home, 'progress.json')),
  async play(page) {
    await page.getByRole('button', { name: 'Campaign' }).click();
    await page.waitForTimeout(SETTLING_MS);
  },
};

const runes: Scene = {
  async play(page) {
    for (const name of [/^Runes/, /^Mission 2/, /^To battle/, /^Hint/])
      await page.getByRole('button', { name }).click();
    await page.waitForTimeout(SETTLING_MS);
  },
};

/** The computer plays as `redoubt simulate` is told, and its save is continued with some keys held. */
function takenOver(options: string, ...held: string[]): Scene {
  return {
    prepare(home) {
      mkdirSync(join(home, 'autosaves'));
      const command = [CLI, 'simulate', ...options.split(' '), '--record', join(home, 'autosaves', 'scene.redoubt')];
      execFileSync(process.execPath, command, { env: { ...process.env, REDOUBT_HOME: home } });
    },
    async play(page) {
      await page.getByRole('button', { name: 'Continue' }).click();
      await page.getByRole('button', { name: 'Pause', pressed: true }).waitFor();
      for (const key of held) await page.keyboard.down(key);
      await page.keyboard.press('p');
      await page.waitForTimeout(SETTLING_MS);
    },
  };
}

const GUESTS = [
  ['Bruno', 'I will hold the first bend. You send the fliers.'],
  ['Chiyo', 'The computer and I have a plan.'],
] as const;

/** Two others join from pages of their own, and the computer has the fourth seat. */
const lobby: Scene = {
  async play(page, openPage) {
    const press = async (on: Page, ...names: (string | RegExp)[]): Promise<void> => {
      for (const name of names) await on.getByRole('button', { name, exact: true }).click();
    };
    const say = async (on: Page, line: string): Promise<void> => {
      await on.getByLabel('Say something').fill(line);
      await on.keyboard.press('Enter');
    };
    await press(page, 'Multiplayer', 'This computer only');
    await page.getByLabel('Your name').fill('Ada');
    await press(page, 'Host', 'Change the game', '2 vs 2', 'Crossfire', 'Choose this game');
    const address = await page.getByRole('group', { name: 'Address' }).locator('code').innerText();
    for (const [name, line] of GUESTS) {
      const guest = await openPage();
      await press(guest, 'Multiplayer');
      await guest.getByLabel('Your name').fill(name);
      await guest.getByLabel('Address').fill(address);
      await press(guest, 'Connect', /^Join /, 'Ready');
      await say(guest, line);
    }
    await say(page, 'Good luck, both of you!');
    await page.waitForTimeout(SETTLING_MS);
  },
};

export const SCENES: Record<string, Scene> = {
  classic,
  campaign,
  mission: takenOver('--mod campaign --mission glacier-caves --ticks 6900'),
  wars: takenOver('--game wars --opponents 3 --ticks 8820'),
  lobby,
  runes,
  horde: takenOver('--game horde --ticks 37050'),
  pilot: takenOver('--game pilot --ticks 7300', 's', 'Space'),
};
