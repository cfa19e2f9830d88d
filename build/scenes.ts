import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { stripDiagram } from './strip-diagram.ts';

/** What a screenshot shows. */
export interface Scene {
  /** The window's size, if the usual one is more than it needs. */
  viewport?: { width: number; height: number };
  /** Fills the player's folder. */
  prepare?(home: string): void;
  /** From the main menu to the moment of the picture. `openPage` opens the main menu for another player. */
  play(page: Page, openPage: () => Promise<Page>): Promise<void>;
}

export const CLI = 'dist/cli.js';
/** Long enough for the banner of the wave to have gone. */
const SETTLING_MS = 2200;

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

const lateWave = takenOver('--ticks 20470');
/** In cells of a map 12 wide. The computer has built a Bomb Tower there by then. */
const BOMB_TOWER = { x: 3.83, y: 3.5 };

const classic: Scene = {
  ...lateWave,
  async play(page, openPage) {
    await lateWave.play(page, openPage);
    const field = page.getByRole('application', { name: 'Field' });
    const cell = ((await field.boundingBox())?.width ?? 0) / 12;
    await field.click({ position: { x: BOMB_TOWER.x * cell, y: BOMB_TOWER.y * cell } });
    await page.getByRole('button', { name: /^Sell/ }).waitFor();
  },
};

const GUESTS = [
  ['Guest 1', 'I will send the fast creeps.'],
  ['Guest 2', 'Ready when you are.'],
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
    await page.getByLabel('Your name').fill('Host');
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

const SMALL_WINDOW = { width: 1100, height: 720 };

const inspector: Scene = {
  viewport: SMALL_WINDOW,
  async play(page) {
    await page.getByRole('button', { name: 'Workshop' }).click();
    await page.getByLabel('Theme', { exact: true }).selectOption('classicplus');
    await page.waitForTimeout(SETTLING_MS);
  },
};

const editor: Scene = {
  viewport: SMALL_WINDOW,
  async play(page) {
    for (const name of ['Workshop', 'Map editor']) await page.getByRole('button', { name }).click();
    await page.getByLabel('Open', { exact: true }).selectOption('passes');
    await page.waitForTimeout(SETTLING_MS);
  },
};

const strip: Scene = {
  viewport: { width: 960, height: 310 },
  async play(page) {
    // The game's page allows no inline styles.
    await page.goto('about:blank');
    await page.setContent(`<body style="margin: 0">${stripDiagram('themes/classicplus/towers/gun1-turret.png')}`);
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
  inspector,
  editor,
  strip,
};
