import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { definitionOf } from '../../core/games/index.ts';
import { gameAt } from '../../core/play/recorder.ts';
import { stateHash } from '../../core/play/result.ts';
import { readRecording } from '../../electron/store/formats.ts';
import { runCli } from '../support/cli.ts';
import { classicFiles, expect, test, TOWERS } from './app.ts';

const WAVES = 'wave\n0, 0.4, 0, 12, 30, 1.3, 6\nwave\n0, 0.3, 2, 99999, 1, 3, 9';
const RICH = TOWERS.replace('d, 300', 'd, 900');

test('Continue resumes mid-wave after a restart, though config and map are gone; a named save does too', async ({
  launch,
}) => {
  let app = await launch(classicFiles('0, 1, 0, 99999, 1, 0.05, 900'));
  await app.play('Classic', 'Lane');
  await app.press('Gun, 100');
  await app.click(1, 1);
  await app.press('4x', 'Start wave 1');
  await app.click(1, 1);
  const tower = () => app.page.getByRole('region', { name: 'Selected tower' });
  await expect(tower()).toContainText(/\d\d damage/);
  await app.press('Menu', 'Save');
  await app.page.getByLabel('Name').fill('Before: the rush?');
  await app.press('Save it');
  await expect(app.page.getByText(/^Saved as/)).toBeVisible();
  const before = await tower().textContent();
  await app.press('Leave', 'Back');
  await expect(app.button('Continue')).toContainText('Classic · Lane · Wave 1');
  await app.storedRecording('replays');

  for (const name of ['maps/lane.map', 'TowerConfiguration.txt', 'WaveConfiguration.txt'])
    rmSync(join(app.home, 'config', name));
  app = await launch();
  await app.press('Continue');
  await expect(app.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  await app.click(1, 1);
  await expect(tower()).toHaveText(before!);
  await app.press('Menu', 'Leave', 'Saves and replays');
  await app.page.getByRole('listitem', { name: 'Before: the rush?' }).getByRole('button', { name: 'Load' }).click();
  await expect(app.button('900 creeps left')).toBeVisible();
});

test('a defeat is rewound and marked; its replay gives the same hash under Node, travels as a file, and is taken over', async ({
  launch,
}) => {
  const app = await launch(classicFiles(WAVES, RICH));
  await app.play('Classic', 'Lane');
  await app.press('Boom, 400');
  await app.click(3.3, 1.2);
  await app.press('Gun, 100');
  await app.click(5.1, 3.7);
  await app.press('4x', 'Start wave 1', 'Start wave 2');
  await expect(app.dialog('Defeat')).toBeVisible();

  const file = await app.storedRecording('replays');
  const bytes = readFileSync(file);
  const result = runCli(app.home, 'replay', file, '--json').json();
  const stored = readRecording(bytes);
  expect(result).toMatchObject({ outcome: 'lost', hash: stateHash(gameAt(definitionOf(stored), stored, stored.end)) });
  expect(result.resynchronised).toBeUndefined();

  await app.press('Rewind', 'Wave 2');
  await expect(app.gauge('Lives')).toHaveText('3');
  await expect(app.button('Start wave 2')).toBeEnabled();
  await app.press('Menu', 'Leave');
  await expect(app.button(/^Lane/)).toContainText(/Best: wave 1.*With rewind: wave 1/);

  await app.press('Back', 'Saves and replays', 'Replays');
  await expect(app.button('Watch')).toHaveCount(2);
  await app.button('Export').first().click();
  await expect.poll(() => existsSync(join(app.home, 'exports', 'Classic · Lane.redoubt'))).toBe(true);
  await app.drop({ 'cut.redoubt': bytes.subarray(0, 300) });
  await expect(app.dialog()).toContainText('no Redoubt replay, or it is damaged');
  await app.press('Close');
  await app.drop({ 'friend.redoubt': bytes });
  await app.press('Install');
  await expect(app.button('Watch')).toHaveCount(3);

  await app.button('Watch').first().click();
  await app.press('Pause');
  await app.page.getByRole('slider').press('End');
  await expect(app.gauge('Lives')).toHaveText('0');
  await app.page.getByRole('slider').press('Home');
  await expect(app.gauge('Money')).toHaveText('900');
  await expect(app.button('Start wave 1')).toBeDisabled();
  await app.press('Take over from here', 'Eye, 150');
  await app.click(2, 4);
  await expect(app.gauge('Money')).toHaveText('750');
});

test('options take effect and last: keys with their conflicts, size, palette, frame rate and music', async ({
  launch,
}) => {
  const script = () => {
    // oxlint-disable-next-line typescript/unbound-method
    const { start } = AudioBufferSourceNode.prototype;
    window.music = [];
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.context instanceof AudioContext && this.loop)
        window.music.push({
          seconds: this.buffer.duration,
          peak: this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
        });
      start.apply(this, args);
    };
  };
  let app = await launch(classicFiles(WAVES));
  const rem = () => app.page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const usual = await rem();
  await app.press('Options', 'Game');
  await app.page.getByLabel('Interface size').selectOption('120%');
  for (const label of ['Colour-blind-safe palette', 'Show frames per second']) await app.page.getByText(label).click();
  await app.press('Keys');
  const pause = app.page.getByRole('listitem', { name: 'Pause' });
  await pause.getByRole('button').click();
  await app.keys('KeyX');
  await expect(pause).toContainText('Also: Sell, Send creep 14');
  await pause.getByRole('button').click();
  await app.keys('F7');
  await expect(pause).toHaveText('PauseF7');
  await app.storedText('settings.json', '"F7"');

  app = await launch({}, { script });
  await app.play('Classic', 'Lane');
  await app.keys('F7');
  await expect(app.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.page.getByText(/^\d+ FPS$/)).toBeVisible();
  await expect(app.page.locator('.gauge.lives svg')).toHaveCSS('color', 'rgb(255, 122, 41)');
  expect(await rem()).toBeCloseTo(1.2 * usual, 1);
  await expect
    .poll(async () =>
      (await app.page.evaluate(() => window.music)).map(({ seconds, peak }) => seconds > 30 && peak > 0.1 && peak < 1),
    )
    .toEqual([true, true]);
});
