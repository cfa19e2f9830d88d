/** The GIF library reports no damage: it drops frames, fills pixels in, or never returns. These checks come first. */

const [EXTENSION, IMAGE, TRAILER] = [0x21, 0x2c, 0x3b];
const CONTROL = 0xf9;
const CONTROL_BYTES = 4;
/** Plain text, control, comment and application. */
const KNOWN_EXTENSIONS = [0x01, CONTROL, 0xfe, 0xff];
const HEADER_BYTES = 13;
const HEADER_FLAGS = 10;
const DESCRIPTOR_BYTES = 10;
const MOST_COLOUR_BITS = 8;
const MOST_CODES = 4096;

function paletteBytes(flags = 0): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;
}

/** Whether one complete block follows another, up to the trailer. */
export function isWholeGif(gif: Uint8Array): boolean {
  let at = HEADER_BYTES + paletteBytes(gif[HEADER_FLAGS]);
  while (gif[at] !== TRAILER) {
    if (gif[at + 1] === CONTROL && gif[at] === EXTENSION && gif[at + 2] !== CONTROL_BYTES) return false;
    if (gif[at] === EXTENSION && KNOWN_EXTENSIONS.includes(gif[at + 1] ?? 0)) at += 2;
    else if (gif[at] === IMAGE) at += DESCRIPTOR_BYTES + paletteBytes(gif[at + DESCRIPTOR_BYTES - 1]) + 1;
    else return false;
    for (let length = gif[at++]; length; length = gif[at++]) at += length;
  }
  return true;
}

/** Whether a frame's LZW codes are valid, and stand for at least this many pixels. */
export function fillsFrame(data: ArrayLike<number>, colourBits: number, pixels: number): boolean {
  if (colourBits < 1 || colourBits > MOST_COLOUR_BITS) return false;
  const clear = 1 << colourBits;
  const lengths = new Uint16Array(MOST_CODES).fill(1, 0, clear);
  let [next, codeBits, previousLength, bit] = [clear + 2, colourBits + 1, 0, 0];
  for (let filled = 0; filled < pixels;) {
    const at = bit >> 3;
    const window = (data[at] ?? 0) | ((data[at + 1] ?? 0) << 8) | ((data[at + 2] ?? 0) << 16);
    const code = (window >> (bit & 7)) & ((1 << codeBits) - 1);
    bit += codeBits;
    if (bit > data.length * 8 || code === clear + 1) return false;
    if (code === clear) {
      [next, codeBits, previousLength] = [clear + 2, colourBits + 1, 0];
      continue;
    }
    if (previousLength > 0 && next < MOST_CODES) {
      lengths[next++] = previousLength + 1;
      if (next === 1 << codeBits && next < MOST_CODES) codeBits++;
    }
    if (code >= next) return false;
    previousLength = lengths[code] ?? 0;
    filled += previousLength;
  }
  return true;
}
