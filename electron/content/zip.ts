import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { crc32, inflateRawSync } from 'node:zlib';
import AdmZip from 'adm-zip';
import { ZipFile } from 'yazl';
import { LIMITS, megabytes } from '../../core/formats/limits.ts';
import { messageOf } from '../../core/formats/problems.ts';
import { UserError } from '../../core/user-error.ts';
import { decodeZipName } from './decode-text.ts';
import { fileKind } from './file-kind.ts';
import { checkTreeSize, FileTree, type TreeFile } from './file-tree.ts';

const STORED = 0;
const DEFLATED = 8;
/** The kind of file, in the Unix mode that stands in the upper half of an entry's attributes. */
const [KIND_SHIFT, SYMBOLIC_LINK] = [28, 0xa];
const OTHER_METHODS: Record<number, string> = {
  9: 'Deflate64, which Windows uses for large archives',
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};
/** Entries carry one fixed date, so that the same files always make the same archive. */
const ENTRY_DATE = new Date(2000, 0, 1);

/** adm-zip decodes a name on every access, so it gets a cheap Latin-1 decoder, and `fileOf` does the real decoding once. */
const RAW_NAMES = {
  encode: (name: string): Buffer => Buffer.from(name, 'latin1'),
  decode: (raw: Uint8Array): string => Buffer.from(raw).toString('latin1'),
};

export function checkArchiveSize(bytes: number): void {
  if (bytes > LIMITS.archiveBytes)
    throw new UserError(`The archive is ${megabytes(bytes)}; the limit is ${megabytes(LIMITS.archiveBytes)}.`);
}

/** Opens a ZIP in memory. Nothing is unpacked until it is read, and nothing is ever written to disk. */
export function zipTree(label: string, bytes: Buffer): FileTree {
  checkArchiveSize(bytes.length);
  const entries = entriesOf(bytes).filter((entry) => !/[\\/]$/.test(entry.entryName));
  const files = entries.filter((entry) => !isLink(entry)).map((entry) => fileOf(label, entry));
  const fault = 'is a symbolic link, which is not followed in a ZIP';
  const links = entries.filter(isLink).map((entry) => ({ ...fileOf(label, entry), fault }));
  checkTreeSize(
    files.length,
    files.reduce((sum, file) => sum + file.size, 0),
  );
  return new FileTree(label, files, links);
}

function isLink({ header }: AdmZip.IZipEntry): boolean {
  return header.attr >>> KIND_SHIFT === SYMBOLIC_LINK;
}

function entriesOf(bytes: Buffer): AdmZip.IZipEntry[] {
  try {
    const zip = new AdmZip(bytes, { decoder: RAW_NAMES });
    checkTreeSize(zip.getEntryCount(), 0);
    return zip.getEntries();
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(whyUnreadable(bytes, messageOf(error)));
  }
}

function whyUnreadable(bytes: Buffer, message: string): string {
  if (bytes.length === 0) return 'The file is empty; expected a ZIP archive.';
  if (bytes.toString('latin1', 0, 2) !== 'PK') {
    const kind = fileKind(bytes);
    return kind ? `This is ${kind}; expected a ZIP archive.` : 'This is not a ZIP archive.';
  }
  if (/duplicate/i.test(message)) return 'The ZIP holds two files of the same name; zip it again.';
  return 'The ZIP is incomplete or damaged, as after a download that was cut short.';
}

function fileOf(label: string, entry: AdmZip.IZipEntry): TreeFile {
  const path = decodeZipName(entry.rawEntryName);
  const { method, encrypted, size, compressedSize } = entry.header;
  const read = (): Buffer => {
    if (encrypted) throw new UserError('The file is protected by a password; zip it without one.');
    if (method !== STORED && method !== DEFLATED)
      throw new UserError(
        `The file is packed with ${OTHER_METHODS[method] ?? `compression method ${method}`}; zip it with plain Deflate.`,
      );
    try {
      return unpack(entry);
    } catch {
      throw new UserError('The file is damaged inside the ZIP.');
    }
  };
  // Unpacking stops at the declared size, but a stored entry gives all its bytes whatever it declares.
  return { path, label: `${label}/${path}`, size: Math.max(size, method === STORED ? compressedSize : 0), read };
}

/** Not `getData`, whose checksum is worked out in JavaScript and takes longer than the unpacking. */
function unpack(entry: AdmZip.IZipEntry): Buffer {
  const { method, size, crc } = entry.header;
  const packed = entry.getCompressedData();
  if (packed.length === 0) return Buffer.alloc(0);
  // A copy, or a stored file would keep its whole archive in memory. zlib takes no limit of zero.
  const bytes = method === STORED ? Buffer.from(packed) : inflateRawSync(packed, { maxOutputLength: size || 1 });
  if (crc32(bytes) !== crc) throw new Error('The checksum differs.');
  return bytes;
}

/** Large files take seconds, so they are deflated in the background. adm-zip's way of doing that overflows the stack. */
export async function packZip(files: readonly TreeFile[]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const file of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    zip.addBuffer(file.read(), file.path, { mtime: ENTRY_DATE, forceDosTimestamp: true });
    await setImmediate();
  }
  zip.end();
  return buffer(zip.outputStream);
}
