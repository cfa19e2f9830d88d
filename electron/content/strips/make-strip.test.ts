import fc from 'fast-check';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { duration } from '../../../core/formats/theme/playback.ts';
import { readStrip } from '../../../core/formats/theme/strip.ts';
import { COMMAND_OPTION_NAMES } from '../../../core/strip-options.ts';
import { UserError } from '../../../core/user-error.ts';
import { apng, gif, INKS } from '../../../tests/support/animations.ts';
import { png, rawPng, still, strip } from '../../../tests/support/media.ts';
import { memoryFile } from '../file-tree.ts';
import { decodePixels, imageHeader } from '../images.ts';
import { makeStrip } from './make-strip.ts';
import { ticksFor } from './timing.ts';

function picture(rows) {
  const lines = rows.split('/');
  return png(lines[0].length, lines.length, (x, y) => INKS[lines[y][x]]);
}

/** Makes a strip, and reads it back as the game does for keys of several frame sizes. */
function make(inputs, options = {}) {
  const files = [inputs].flat().map((bytes, index) => memoryFile(`in${index + 1}`, bytes));
  const made = makeStrip(files, options, COMMAND_OPTION_NAMES);
  const { frameSize, ticks } = made;
  const bytes = Buffer.from(made.png);
  const stored = decodePixels(bytes, imageHeader(bytes));
  for (const nominal of [6, 7, 10, 14, 19, 32])
    expect(readStrip(stored, nominal)).toEqual({ value: { frameSize, ticks } });
  const { width, data } = PNG.sync.read(bytes);
  const pixel = (frame, x, y) => [...data.subarray((y * width + frame * frameSize + x) * 4).subarray(0, 4)];
  const letter = (rgba) => Object.keys(INKS).find((ink) => INKS[ink].join() === rgba.join()) ?? `(${rgba})`;
  const line = [...Array(frameSize).keys()];
  const frames = () =>
    ticks.map((_, frame) => line.map((y) => line.map((x) => letter(pixel(frame, x, y))).join('')).join('/'));
  return { ...made, bytes, pixel, frames, said: made.notes.join(' ') };
}

const flashes = (...delays) =>
  gif(
    2,
    2,
    delays.map((ms, index) => ({ rows: index % 2 ? 'gg/gg' : 'rr/rr', ms })),
  );
const solid = (width, height) => png(width, height, () => INKS.r);

test('any frames and ticks read back whole, and the result is kept when it is given again', () => {
  const frame = fc.record({
    width: fc.integer({ min: 1, max: 9 }),
    height: fc.integer({ min: 1, max: 6 }),
    ticks: fc.integer({ min: 1, max: 255 }),
  });
  fc.assert(
    fc.property(fc.array(frame, { minLength: 2, maxLength: 14 }), fc.boolean(), (frames, stop) => {
      const colour = (index, x, y) => [100 + index, x, y, 1 + ((x * 40 + y) % 255)];
      const inputs = frames.map(({ width, height }, index) => png(width, height, (x, y) => colour(index, x, y)));
      const made = make(inputs, { ticks: frames.map(({ ticks }) => ticks), stop });
      expect(made.ticks).toEqual(frames.map(({ ticks }, index) => (stop && index === 0 ? 0 : ticks)));
      const side = Math.max(...frames.flatMap(({ width, height }) => [width, height]));
      frames.forEach(({ width, height }, index) => {
        const [left, top] = [(side - width) >> 1, (side - height) >> 1];
        expect(made.pixel(index, left, top)).toEqual(colour(index, 0, 0));
        expect(made.pixel(index, left + width - 1, top + height - 1)).toEqual(colour(index, width - 1, height - 1));
      });
      expect(make(made.bytes).png).toEqual(made.bytes);
    }),
    { numRuns: 40 },
  );
});

describe('frames', () => {
  test('of unequal sizes are centred in one transparent square', () => {
    const made = make([picture('rgb'), picture('h'), picture('r/g/b')]);
    expect([made.frames(), made.ticks]).toEqual([
      ['.../rgb/...', '.../.h./...', '.r./.g./.b.'],
      [2, 2, 2],
    ]);
  });

  test.each([
    [19, 18, 19],
    [7, 6, 7],
    [42, 5, 7],
    [2, 1, 2],
  ])('%i of %i px, which the game would misread, are padded to %i px', (count, size, frameSize) => {
    const made = make(Array(count).fill(solid(size, size)));
    expect([made.frameSize, made.said]).toEqual([frameSize, expect.stringContaining('Padded')]);
  });

  test('are scaled down without the colour of transparent pixels, and never up', () => {
    const edge = png(4, 4, (x) => (x < 3 ? INKS.b : [255, 255, 255, 0]));
    expect(make(edge, { size: 2 }).frames()).toEqual(['bh/bh']);
    expect(make(edge, { size: 8 })).toMatchObject({ frameSize: 4, said: expect.stringMatching(/never scaled up/) });
  });
});

describe('one picture', () => {
  test.each([
    ['a row', 'rrgg/rrgb', {}, ['rr/rr', 'gg/gb']],
    ['a column', 'rr/rr/gg/gb', {}, ['rr/rr', 'gg/gb']],
    ['a grid, with a gap and an empty end', 'r.g/b..', { grid: [3, 2] }, ['r', '.', 'g', 'b']],
    ['oblong frames', 'rg/rg/rb', { frame: [1, 3] }, ['.r./.r./.r.', '.g./.g./.b.']],
    ['a square', 'rg/b.', {}, ['rg/b.']],
    ['an oblong', 'rrr/ggg', {}, ['rrr/ggg/...']],
  ])('as %s', (_, rows, options, frames) => expect(make(picture(rows), options).frames()).toEqual(frames));

  test('is a still if it is square, and says which cells it left out', () => {
    expect(make(still()).ticks).toEqual([0]);
    expect(make(picture('rg..')).said).toMatch(/2 empty cells/);
  });

  test('that is a strip is kept, or changed only as asked', () => {
    const own = strip([3, 6, 35], { alpha: 0 });
    expect(make(own).png).toEqual(own);
    expect(make(own, { stop: true, size: 8 })).toMatchObject({ frameSize: 8, ticks: [0, 6, 35] });
    expect(make([own, own]).ticks).toEqual([3, 6, 35, 3, 6, 35]);
    expect(make(strip([0, 0, 0]))).toMatchObject({ ticks: [2, 2, 2], said: expect.stringMatching(/no usable/) });
  });

  test('of 380x20 is a strip or a sheet, as its last row shows', () => {
    expect(make(strip(Array(20).fill(4))).frameSize).toBe(19);
    expect(make(solid(380, 20)).frameSize).toBe(20);
  });
});

describe('a GIF', () => {
  test('is put together from partial frames, with each kind of disposal', () => {
    const steps = [
      { rows: 'rrr/rrr/rr.' },
      { rows: 'g./.g', left: 1, disposal: 3, comment: true },
      { rows: 'bb', top: 1, disposal: 2, palette: 'b.gr' },
      { rows: 'gg/gg', left: 2, top: 2 },
    ];
    expect(make(gif(3, 3, steps)).frames()).toEqual(['rrr/rrr/rr.', 'rgr/rrg/rr.', 'rrr/bbr/rr.', 'rrr/..r/rrg']);
  });

  test.each([2, 3, 4, 5, 9])('of %i interlaced rows', (size) => {
    const rows = Array.from({ length: size }, (_, y) => 'g'.repeat(y) + 'r'.repeat(size - y)).join('/');
    expect(make(gif(size, size, [{ rows, interlaced: true }])).frames()).toEqual([rows]);
  });

  test('from another encoder, with a full table of codes, gives the pixels that its own decoder does', async () => {
    const noise = png(96, 96, (x, y) => [(x * y * 37) % 256, (x * x + y) % 256, (y * y * 7) % 256, 255]);
    const file = await sharp(noise).gif({ effort: 1 }).toBuffer();
    expect(PNG.sync.read(make(file).bytes).data.equals(await sharp(file).ensureAlpha().raw().toBuffer())).toBe(true);
  });

  test.each([
    [[100, 250, 50], {}, [2, 5, 1]],
    [[0, 10, 100], {}, [2, 2, 2]],
    [[70, 70, 70, 70, 70], {}, [1, 2, 1, 2, 1]],
    [[20, 1000, 20], {}, [1, 19, 1]],
    [Array(10).fill(20), {}, [1, 1, 1, 1]],
    [[20, 20], {}, [1, 1]],
    [[30_000, 100], {}, [255, 255, 90, 2]],
    [[30_000, 100], { stop: true }, [0, 2]],
    [[20, 20, 20], { ticks: [3] }, [3, 3, 3]],
  ])('with delays %j and %j has ticks %j', (delays, options, ticks) =>
    expect(make(flashes(...delays), options).ticks).toEqual(ticks),
  );

  test('says that it left out frames that were too fast', () =>
    expect(make(flashes(...Array(10).fill(20))).said).toMatch(/Left out 6 frames/));

  test('never drifts, and never gets a stop frame', () => {
    const delays = fc.array(fc.integer({ min: 20, max: 140 }), { minLength: 4, maxLength: 80 });
    fc.assert(
      fc.property(delays, (ms) => {
        const ticks = ticksFor(ms);
        const lateness = (count) => duration(ticks.slice(0, count)) * 50 - duration(ms.slice(0, count));
        expect(ticks).not.toContain(0);
        expect(Math.max(...ms.map((_, count) => Math.abs(lateness(count))))).toBeLessThanOrEqual(75);
        expect(Math.abs(lateness(ms.length))).toBeLessThanOrEqual(25);
      }),
    );
  });
});

describe('an APNG', () => {
  const steps = [
    { rows: 'rr/rr', ms: 150 },
    { rows: 'h.', blends: true, disposal: 2 },
    { rows: 'h.', top: 1, disposal: 1 },
    { rows: 'g', left: 1, ms: 0 },
  ];
  test.each([[undefined], ['bb/bb']])('is blended and disposed of, with the poster %s', (poster) => {
    const made = make(apng(2, 2, steps, poster));
    expect([made.frames(), made.ticks]).toEqual([
      ['rr/rr', 'mr/rr', 'rr/h.', 'rg/..'],
      [3, 2, 2, 2],
    ]);
  });
});

describe('a refusal names the file', () => {
  const dot = { rows: 'r' };
  /** The first pixel's code becomes one that is not yet defined, on which the library would never return. */
  const looping = Buffer.from(
    gif(2, 2, [{ rows: 'rr/rr' }])
      .toString('hex')
      .replace('028001028001', '028082028282'),
    'hex',
  );
  test.each([
    ['an ambiguous sheet', solid(96, 64), {}, /96x64.*--grid.*3x2.*--frame/],
    ['a grid that does not fit', solid(96, 64), { grid: [5, 2] }, /5 columns and 2 rows/],
    ['a grid on an animation', flashes(100, 100), { grid: [2, 1] }, /is an animation/],
    ['a JPEG', Buffer.from([0xff, 0xd8, 0xff, 0xe0]), {}, /JPEG image, not a PNG or GIF/],
    ['an empty file', Buffer.alloc(0), {}, /not a PNG or GIF/],
    ['a cut PNG', still().subarray(0, 60), {}, /damaged/],
    ['a cut GIF', flashes(100, 100).subarray(0, -9), {}, /damaged/],
    ['a cut APNG', apng(1, 1, [dot, dot]).subarray(0, -20), {}, /damaged/],
    ['a GIF with a bad code', looping, {}, /damaged/],
    ['a huge PNG', rawPng(30_000, 30_000), {}, /30000x30000 px; the limit/],
    ['a huge GIF', gif(60_000, 60_000, [dot]), {}, /60000x60000 px; the limit/],
    ['a long, large GIF', gif(4000, 4000, Array(5).fill(dot)), {}, /the limit is 64 megapixels/],
    ['too many cells', solid(2000, 1), {}, /2000 frames; the limit/],
    ['too large a strip', solid(5000, 1), { grid: [1, 1] }, /--size to 4095 or less/],
  ])('%s', (_, file, options, message) => {
    expect(() => make(file, options)).toThrow(message);
    expect(() => make(file, options)).toThrow('"in1"');
  });

  test('or there is a strip, whichever byte is damaged', () => {
    const files = [flashes(100, 50), apng(2, 2, [{ rows: 'rg/b.' }, dot]), picture('rg/b.')];
    const damage = fc.tuple(fc.constantFrom(...files), fc.nat(), fc.nat(255));
    fc.assert(
      fc.property(damage, ([file, at, value]) => {
        const damaged = Buffer.from(file);
        damaged[at % file.length] = value;
        try {
          make(damaged, { size: 8 });
        } catch (error) {
          expect([error instanceof UserError, error.message]).toEqual([true, expect.stringContaining('"in1"')]);
        }
      }),
      { numRuns: 200 },
    );
  });
});

test.each([
  [{ ticks: [0] }, /Every frame would be a stop frame/],
  [{ ticks: [1, 2, 3] }, /3 numbers for 2 frames/],
  [{ grid: [1, 1], frame: [1, 1] }, /not both/],
])('the options %j are refused', (options, message) =>
  expect(() => make([still(), still()], options)).toThrow(message),
);
