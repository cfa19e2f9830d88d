import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Refusal } from './refusal.ts';

const SNIFFED_BYTES = 400;
const NOT_TEXT: [RegExp, string][] = [
  [/^PK\W\W/, 'a ZIP, spreadsheet or Word file'],
  [/^\{\\rtf/, 'a rich-text (RTF) file'],
  [/^\xd0\xcf.\xe0\xa1/, 'an Excel or Word file'],
];

/** Text in whichever encoding an editor saved it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const head = buffer.toString('latin1', 0, SNIFFED_BYTES);
  const format = NOT_TEXT.find(([signature]) => signature.test(head))?.[1];
  if (format) throw new Refusal(`This is ${format}; save it as plain text or CSV.`);

  const text = iconv.decode(buffer, encodingOf(buffer, head));
  if (text.includes('\0')) throw new Refusal('This is not a text file, or it is damaged: it holds zero bytes.');
  return text;
}

function encodingOf(buffer: Buffer, head: string): 'utf-16le' | 'utf-16be' | 'utf-8' | 'windows-1252' {
  if (head.startsWith('\xff\xfe')) return 'utf-16le';
  if (head.startsWith('\xfe\xff')) return 'utf-16be';
  // Without a BOM, UTF-16 gives itself away: the upper half of every ASCII letter is zero.
  const zerosAt = (parity: number): number =>
    head.split('').filter((char, index) => char === '\0' && index % 2 === parity).length;
  if (zerosAt(1) > head.length / 4) return 'utf-16le';
  if (zerosAt(0) > head.length / 4) return 'utf-16be';
  return isUtf8(buffer) || head.startsWith('\xef\xbb\xbf') ? 'utf-8' : 'windows-1252';
}
