import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { riffChunk, wav } from '../../../tests/support/media.ts';
import { loopFrame, onceFrame, towerFrame } from './playback.ts';
import { readStrip } from './strip.ts';
import { colour, rotation, stroke } from './style-values.ts';
import { readWav } from './wav.ts';

test.each([
  ['F80', 'ff8800ff'],
  ['#f808', 'ff880088'],
  ['00Ff00', '00ff00ff'],
  ['#00ff0080', '00ff0080'],
  ['000', '000000ff'],
  ['12345', undefined],
  ['orange', undefined],
])('the colour %s is %s', (text, value) => expect(colour.parse(text)).toBe(value));

test.each([
  ['auto', 'AUTO'],
  ['-0.15', { perTick: -0.15, randomDirection: false }],
  ['0,2R', { perTick: 0.2, randomDirection: true }],
  ['3.1416 r', { perTick: 3.1416, randomDirection: true }],
  ['90', undefined],
  ['R', undefined],
])('the rotation %s is %j', (text, value) => expect(rotation.parse(text)).toEqual(value));

test.each([
  ['solid', { kind: 'solid', thickness: 1 }],
  ['dashed:2', { kind: 'dashed', thickness: 2, dashLength: 10, spaceLength: 10 }],
  ['Dashed:1:4:2', { kind: 'dashed', thickness: 1, dashLength: 4, spaceLength: 2 }],
  ['zigzac', { kind: 'zigzag', thickness: 1, amplitude: 1, wavelength: 3 }],
  ['zigzag:0,5:2', { kind: 'zigzag', thickness: 0.5, amplitude: 2, wavelength: 3 }],
  ['wobble', { kind: 'wobble', thickness: 1, amplitude: 3, detail: 1 }],
  ['dashed:1:0', undefined],
  ['solid:1:2', undefined],
  ['dotted', undefined],
])('the stroke %s is %j', (text, value) => expect(stroke.parse(text)).toEqual(value));

describe('a strip', () => {
  function image(width, height, ticks = []) {
    const data = new Uint8Array(width * height * 4);
    ticks.forEach((blue, frame) => (data[((height - 1) * width + frame * (height - 1)) * 4 + 2] = blue));
    return { width, height, data };
  }

  test.each([
    ['a still', image(19, 19), { frameSize: 19, ticks: [0] }, undefined],
    ['frames', image(57, 20, [0, 6, 35]), { frameSize: 19, ticks: [0, 6, 35] }, undefined],
    ['one stop frame', image(19, 20), { frameSize: 19, ticks: [0] }, undefined],
    ['optimised', image(57, 20), { frameSize: 19, ticks: [0] }, expect.stringMatching(/optimises/)],
    [
      'without descriptors',
      image(57, 19),
      { frameSize: 19, ticks: [2, 2, 2] },
      expect.stringMatching(/no descriptor row.*theme strip/),
    ],
    ['high resolution', image(128, 65, [3, 4]), { frameSize: 64, ticks: [3, 4] }, undefined],
    ['a large still', image(64, 64), { frameSize: 64, ticks: [0] }, undefined],
    ['enlarged', image(76, 40), undefined, expect.stringMatching(/enlarged.*1 px high/)],
    ['enlarged from 32 px', image(288, 99), undefined, expect.stringMatching(/enlarged/)],
    ['enlarged by half', image(57, 30), undefined, expect.stringMatching(/enlarged/)],
    [
      'large, without descriptors',
      image(96, 32),
      undefined,
      expect.stringMatching(/3 frames.*no descriptor row.*theme strip/),
    ],
    ['upright', image(19, 57), undefined, expect.stringMatching(/side by side/)],
    ['any other size', image(50, 20), undefined, expect.stringMatching(/50x20.*19x19.*19n x 20/)],
  ])('%s', (_, pixels, value, note) => expect(readStrip(pixels, 19)).toEqual({ value, note }));

  test.each([
    ['white', [255, 255, 255, 0], /descriptor/],
    ['magenta', [255, 0, 255, 255], /descriptor/],
    ['pure blue', [0, 0, 255, 255], /^$/],
    ['dark grey', [6, 6, 6, 255], /^$/],
  ])('with a %s descriptor', (_, pixel, note) => {
    const pixels = image(38, 20, [4, 4]);
    pixels.data.set(pixel, 19 * 38 * 4);
    const reading = readStrip(pixels, 19);
    expect([reading.value.ticks, reading.note ?? '']).toEqual([[pixel[2], 4], expect.stringMatching(note)]);
  });

  test('of any size gives frames that fit inside it, or a note', () => {
    const side = fc.integer({ min: 1, max: 80 });
    fc.assert(
      fc.property(side, side, fc.array(fc.nat(255)), (width, height, ticks) => {
        const { value, note } = readStrip(image(width, height, ticks), 19);
        expect(
          value ? value.frameSize * value.ticks.length <= width && value.frameSize <= height : note !== undefined,
        ).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});

describe('playing', () => {
  const RELOAD = [0, 6, 6, 35, 6, 6];

  test('a tower idles on frame 1, plays from frame 2 at a shot, and stops on frame 1 again', () => {
    expect(towerFrame(RELOAD, 500, null)).toBe(0);
    expect([0, 5.9, 6, 12, 46, 47, 53, 58.9, 59, 900].map((since) => towerFrame(RELOAD, 0, since))).toEqual([
      1, 1, 2, 3, 3, 4, 5, 5, 0, 0,
    ]);
  });

  test('without a stop frame it loops, whether or not the tower fires', () => {
    expect([0, 4, 7, 11].map((age) => towerFrame([4, 3], age, 0))).toEqual([0, 1, 0, 1]);
  });

  test('a later stop frame ends it there', () => {
    expect([0, 2, 99].map((age) => loopFrame([2, 0, 2], age))).toEqual([0, 1, 1]);
  });

  test('an overlay or death plays once, and a still one holds', () => {
    expect([0, 2, 3.9, 4].map((age) => onceFrame([2, 2], age, 50))).toEqual([0, 1, 1, null]);
    expect([0, 2, 4].map((age) => onceFrame([0, 2, 2], age, 50))).toEqual([1, 2, null]);
    expect([49, 50].map((age) => onceFrame([0], age, 50))).toEqual([0, null]);
  });
});

describe('a WAV', () => {
  test.each([
    { bits: 8 },
    { bits: 24, rate: 48_000 },
    { bits: 32, codec: 3 },
    { bits: 8, codec: 7 },
    { before: riffChunk('LIST', Buffer.from('odd')) },
  ])('plays as %j', (options) => {
    expect(readWav(wav(options))).toEqual({ value: 0.1 });
  });

  const stating = (size, after = '') => {
    const bytes = Buffer.concat([wav(), Buffer.from(after)]);
    bytes.writeUInt32LE(size, 40);
    return bytes;
  };
  test.each([
    ['cut short', wav().subarray(0, 44 + 800), 0.05, expect.stringMatching(/cut short/)],
    ['given no length', stating(0), undefined, expect.stringMatching(/length of 0 bytes/)],
    ['given too small a length', stating(160), 0.01, expect.stringMatching(/length of 160 bytes/)],
    ['streamed', stating(0xffff_ffff), 0.1, undefined],
    ['followed by an old tag', stating(1600, 'TAG'.padEnd(128, '\0')), 0.1, undefined],
    ['followed by a chunk', stating(1600, riffChunk('LIST', Buffer.alloc(999))), 0.1, undefined],
    ['empty', wav({ seconds: 0 }), 0, undefined],
  ])('that is %s', (_, bytes, value, note) => expect(readWav(bytes)).toEqual({ value, note }));
  test('in ADPCM is named', () =>
    expect(readWav(wav({ codec: 2, bits: 4 }))).toEqual({ note: expect.stringMatching(/MS ADPCM/) }));

  test('is noted for more than 50 ms of leading silence', () => {
    expect(readWav(wav({ silence: 0.05 })).note).toBeUndefined();
    expect(readWav(wav({ silence: 0.08 }))).toEqual({ value: 0.1, note: expect.stringMatching(/80 ms of silence/) });
  });

  test('with any header gives a length or a note', () => {
    const edits = fc.array(fc.tuple(fc.integer({ min: 12, max: 47 }), fc.nat(255)), { maxLength: 6 });
    fc.assert(
      fc.property(edits, fc.nat(200), (changes, length) => {
        const bytes = wav({ seconds: 0.01 });
        for (const [at, value] of changes) bytes[at] = value;
        const { value, note } = readWav(bytes.subarray(0, length));
        expect(Number.isFinite(value) || note !== undefined).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});
