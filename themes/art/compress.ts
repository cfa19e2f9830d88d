import { PNG } from 'pngjs';
import sharp from 'sharp';
import { encodeWithPalette } from './palette.ts';

/** pngjs defaults to run-length deflate, which cannot see that neighbouring frames are alike. */
const DEFLATE = { deflateStrategy: 0 };

export function encode(picture: PNG): Buffer {
  return PNG.sync.write(picture, DEFLATE);
}

/** Reduces a picture to 256 colours, which halves its size. A strip's last row, its timing, stays exact. */
export async function compress(picture: PNG): Promise<Buffer> {
  const { width, height, data } = picture;
  const reduced = await sharp(data, { raw: { width, height, channels: 4 } })
    .png({ palette: true, dither: 0.5 })
    .toBuffer();
  const result = PNG.sync.read(reduced);
  PNG.bitblt(picture, result, 0, height - 1, width, 1, 0, height - 1);
  return encodeWithPalette(result);
}
