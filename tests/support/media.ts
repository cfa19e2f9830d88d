import { crc32, deflateSync } from 'node:zlib';
import AdmZip from 'adm-zip';
import { PNG } from 'pngjs';
import { CREEP_SECTIONS, TOWER_SECTIONS } from '../../core/formats/theme/sections.ts';
import type { Files } from './files.ts';

export type Rgb = [number, number, number];

export function png(width: number, height: number, pixelAt: (x: number, y: number) => number[], options = {}) {
  const image = new PNG({ width, height });
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) image.data.set(pixelAt(x, y), (y * width + x) * 4);
  return PNG.sync.write(image, options);
}

/** Frames of one colour each, over a descriptor row that is otherwise pure yellow, so that it would show if drawn. */
export function strip(
  ticks: number[],
  { size = 19, colours = [[200, 40, 40]] as Rgb[], alpha = 255, options = {} } = {},
) {
  const pixelAt = (x: number, y: number) => {
    const frame = Math.floor(x / size);
    if (y < size) return [...colours[frame % colours.length], 255];
    return x % size === 0 ? [0, 0, ticks[frame], alpha] : [255, 255, 0, 255];
  };
  return png(size * ticks.length, size + 1, pixelAt, options);
}

export const still = (colour: Rgb = [40, 200, 40], size = 19) => png(size, size, () => [...colour, 255]);

export function pngChunk(type: string, data: Uint8Array) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(data.length);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return chunk;
}

/** A PNG put together by hand, for colour types and sizes that pngjs does not write. */
export function rawPng(
  width: number,
  height: number,
  { depth = 8, colourType = 6, interlace = 0, rows = Buffer.alloc(0), extra = [] as Buffer[] } = {},
) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [
    pngChunk('IHDR', header),
    ...extra,
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

export function wav({ seconds = 0.1, rate = 8000, bits = 16, codec = 1, silence = 0, before = Buffer.alloc(0) } = {}) {
  const width = bits / 8;
  const data = Buffer.alloc(Math.round(seconds * rate) * Math.ceil(width), bits === 8 ? 0x80 : 0);
  data.fill(0x3f, Math.round(silence * rate) * Math.ceil(width));
  const format = Buffer.alloc(16);
  [codec, 1].forEach((value, index) => format.writeUInt16LE(value, index * 2));
  [rate, Math.ceil(rate * width)].forEach((value, index) => format.writeUInt32LE(value, 4 + index * 4));
  [Math.ceil(width), bits].forEach((value, index) => format.writeUInt16LE(value, 12 + index * 2));
  return riffChunk(
    'RIFF',
    Buffer.concat([Buffer.from('WAVE'), before, riffChunk('fmt ', format), riffChunk('data', data)]),
  );
}

export function riffChunk(tag: string, body: Buffer) {
  const size = Buffer.alloc(4);
  size.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(tag), size, body, Buffer.alloc(body.length % 2)]);
}

/** Names go in exactly as given, however odd. */
export function zip(files: Files, encode = (name: string) => Buffer.from(name)) {
  const archive = new AdmZip({ decoder: { efs: false, encode, decode: (raw) => Buffer.from(raw).toString('latin1') } });
  Object.entries(files).forEach(
    ([name, content], index) => (archive.addFile(`${index}`, Buffer.from(content)).entryName = name),
  );
  return archive.toBuffer();
}

/** A complete theme with only the required keys. `keys` adds to a section, or replaces a key of it. */
export function themeFiles(
  keys: Record<string, Record<string, string>> = {},
  header = 'name=Test\nauthor=Tester',
): Files {
  const section = (name: string, own: Record<string, string>) =>
    [
      `[${name}]`,
      ...Object.entries({ name: `My ${name}`, rotation: 'AUTO', ...own, ...keys[name] }).map(
        ([key, value]) => `${key}=${value}`,
      ),
    ].join('\n');
  const towers = TOWER_SECTIONS.map((name) =>
    section(name, {
      ...(name.startsWith('TOWER4') ? {} : { shot: 'DIRECT' }),
      ani: 'towers/gun.png',
      sound: 'sounds/shot.wav',
    }),
  );
  const creeps = CREEP_SECTIONS.map((name) => section(name, { ani: 'creeps/bug.png', dieSound: 'sounds/shot.wav' }));
  return {
    'theme.ini': `${[header, ...towers, ...creeps].join('\n\n')}\n`,
    'towers/gun.png': strip([0, 6, 35]),
    'creeps/bug.png': still(),
    'sounds/shot.wav': wav(),
  };
}

/** 1.2 seconds of silent frames. */
export const mp3 = () =>
  Buffer.concat(Array(50).fill(Buffer.concat([Buffer.from([0xff, 0xfb, 0x94, 0xc0]), Buffer.alloc(380)])));

/** An empty ID3v2 tag with 300 bytes of padding. */
export const id3Tag = () => Buffer.concat([Buffer.from('ID3\x03\0\0\0\0\x02\x2c', 'latin1'), Buffer.alloc(300)]);

/** The start of a Windows shortcut. */
export const shortcut = () => Buffer.from('4c0000000114020000000000c000000000000046', 'hex');

/** Changes one entry's record in a ZIP's central directory, which starts 46 bytes before its name. */
export function withEntryField(archive: Buffer, name: string, offset: number, value: number) {
  archive.writeUInt16LE(value, archive.lastIndexOf(name) - 46 + offset);
  return archive;
}

/** A ZIP in which one entry is a symbolic link, as `zip -y` and macOS store it. */
export const zipWithLink = (files: Files, name: string) =>
  withEntryField(zip({ ...files, [name]: '../elsewhere' }), name, 40, 0o120777);
