import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { gif } from './support/animations.ts';
import { runCli } from './support/cli.ts';
import { still, themeFiles } from './support/media.ts';
import { scratch } from './support/scratch.ts';

/** Each frame's red is its number. */
const FRAMES = Object.fromEntries([1, 2, 10].map((number) => [`walk/f${number}.png`, still([number, 0, 0], 4)]));
const GLOBBED = ['@walk/f1.png', '@walk/f10.png', '@walk/f2.png'];

/** `@` starts a path in the folder. */
function inFolder(files) {
  const folder = scratch(files);
  const run = (...args) =>
    runCli(join(folder, 'home'), ...args.map((arg) => (arg.startsWith('@') ? join(folder, arg.slice(1)) : arg)));
  const order = (path) => [0, 1, 2].map((frame) => PNG.sync.read(readFileSync(join(folder, path))).data[frame * 16]);
  return { run, order, strip: (...args) => run('theme', 'strip', ...args) };
}

test('a GIF becomes a strip that a theme uses with no warning, and the replacement is reported', () => {
  const steps = [100, 150, 300].map((ms) => ({ rows: 'rgbr/rgbr', ms }));
  const { run, strip } = inFolder({ ...themeFiles(), '.gun.gif': gif(4, 2, steps) });
  expect(strip('@towers/gun.png', '@.gun.gif', '--stop').stdout).toMatch(/Replaced .*gun\.png: 3 frames of 4 px/);
  const { problems, content } = run('check', '@', '--json').json();
  expect([problems, content.sections.TOWER1.ani]).toEqual([[], { frameSize: 4, ticks: [0, 3, 6] }]);
});

test.each([
  [GLOBBED, [1, 2, 10], 'natural order: f1.png, f2.png, f10.png'],
  [['@walk/f*.png'], [1, 2, 10], 'natural order'],
  [[...GLOBBED, '--keep-order'], [1, 10, 2], 'the order given'],
  [['@walk/f2.png', '@walk/f1.png', '@walk/f10.png'], [2, 1, 10], 'the order given'],
])('the inputs %j are taken as %j', (inputs, numbers, said) => {
  const { strip, order } = inFolder(FRAMES);
  expect(strip('@out.png', ...inputs).stdout).toContain(said);
  expect(order('out.png')).toEqual(numbers);
});

test('a folder may hold other files, and the strip that was made of it before', () => {
  const { strip, order } = inFolder({ ...FRAMES, 'walk/notes.txt': '' });
  strip('@walk/all.png', '@walk');
  expect(strip('@walk/all.png', '@walk').stdout).toMatch(/all\.png and notes\.txt.*Replaced .*: 3 frames/s);
  expect(order('walk/all.png')).toEqual([1, 2, 10]);
});

test.each([
  [['@walk/f1.png', '@walk'], /f1\.png is one of the inputs/],
  [GLOBBED, /f1\.png looks like one of the frames/],
  [['@walk/f1.png', '@walk/idle.png', '@walk/run.png'], /looks like one of the frames/],
])('%j leaves the frame as it is', (args, message) => {
  const { strip, order } = inFolder(FRAMES);
  expect(strip(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(order('walk/f1.png')).toEqual([1, 1, 1]);
});
