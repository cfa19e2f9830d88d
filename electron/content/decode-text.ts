import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** ASCII is listed because the library answers sooner for it. */
const FILE_ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];
/** Many tools write UTF-8 names without setting the flag for it, and Windows writes CP437. */
const ZIP_NAME_ENCODINGS = ['ascii', 'utf-8', 'cp437'];

export interface DecodedText {
  text: string;
  encoding: string;
}

/** Text in whichever of the encodings it was saved. */
export function decodeText(bytes: Buffer, includeEncodings = FILE_ENCODINGS): DecodedText {
  const options = { includeEncodings, noMatchEncoding: 'utf-8', maxBytes: Number.MAX_SAFE_INTEGER };
  // jschardet takes some text for binary, and names nothing: a first tower called "BMG", or UTF-16 digits without a BOM.
  const encoding = chardet.detect(bytes, options).encoding ?? (looksLikeUtf16(bytes) ? 'utf-16' : 'utf-8');
  // It also mistakes the byte order of UTF-16 that has few letters, so that is left to iconv-lite.
  return { text: iconv.decode(bytes, encoding.replace(/-[lb]e$/, '')), encoding };
}

/** Each ASCII character has a zero byte in UTF-16. A single zero is damage to a file in another encoding. */
function looksLikeUtf16(bytes: Buffer): boolean {
  return bytes.subarray(0, 2).includes(0) && bytes.includes(0, 2);
}

/** The slash keeps jschardet from taking a name such as "BMG" for a binary file's signature. */
export function decodeZipName(bytes: Buffer): string {
  return decodeText(Buffer.concat([Buffer.from('/'), bytes]), ZIP_NAME_ENCODINGS).text.slice(1);
}
