import { posix } from 'node:path';
import { LIMITS, megabytes } from '../../core/formats/limits.ts';
import { quote, type ProblemLog } from '../../core/formats/problems.ts';
import { withoutDirectionControls } from '../../core/formats/safe-text.ts';
import { linesOf } from '../../core/formats/text.ts';
import { UserError } from '../../core/user-error.ts';
import { decodeText, type DecodedText } from './decode-text.ts';
import { fileKind } from './file-kind.ts';

export interface TreeFile {
  /** From the tree's root, with forward slashes. */
  path: string;
  /** The whole path, for messages. */
  label: string;
  size: number;
  read(): Buffer;
}

/** A symbolic link that stands where a file or folder might, kept so that a message can name it. */
export interface UnfollowedLink extends Pick<TreeFile, 'path' | 'label'> {
  /** The rest of a sentence that starts with its path. */
  fault: string;
}

/** The folder that a tree was narrowed to, and the files that this left out. Paths are from the original root. */
interface Wrapper {
  folder: string;
  outside: TreeFile[];
}

const SYSTEM_FILES = /(^|\/)(__macosx\/|\.git\/|\._|\.ds_store$|thumbs\.db$|desktop\.ini$)/i;

export function isSystemFile(path: string): boolean {
  return SYSTEM_FILES.test(path);
}

export function normalisePath(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/')).replace(/^\/+/, '').normalize();
}

/** A path for comparing: without differences of letter case, slash direction, Unicode form or direction marks. */
export function comparablePath(path: string): string {
  return withoutDirectionControls(normalisePath(path)).toLowerCase();
}

/** Drops system files, and any entry whose path leads out of the tree. */
function normaliseEntries<T extends { path: string }>(entries: T[]): T[] {
  return entries
    .map((entry) => ({ ...entry, path: normalisePath(entry.path) }))
    .filter(({ path }) => !isSystemFile(path) && !path.startsWith('../'))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The files of a ZIP or a folder, found as people name them: in any letter case, slash direction or Unicode form. */
export class FileTree {
  readonly files: TreeFile[];
  readonly links: UnfollowedLink[];
  /** The paths that were dropped because they lead out of the tree. */
  readonly escaping: string[];
  private readonly byPath = new Map<string, TreeFile>();

  constructor(
    readonly label: string,
    files: TreeFile[],
    links: UnfollowedLink[] = [],
    /** Set when the tree is a subfolder of a larger one. */
    readonly wrapper?: Wrapper,
  ) {
    this.files = normaliseEntries(files);
    this.escaping = files.map(({ path }) => normalisePath(path)).filter((path) => path.startsWith('../'));
    this.links = normaliseEntries(links);
    for (const file of this.files) this.byPath.set(comparablePath(file.path), file);
    // An exact match wins over one that differs in case.
    for (const file of this.files) this.byPath.set(file.path, file);
  }

  find(path: string): TreeFile | undefined {
    return this.byPath.get(normalisePath(path)) ?? this.byPath.get(comparablePath(path));
  }

  /** The part of the tree below a folder. */
  below(folder: string): FileTree {
    if (folder === '.') return this;
    const prefix = `${folder.toLowerCase()}/`;
    const isInside = ({ path }: { path: string }): boolean => path.slice(0, folder.length + 1).toLowerCase() === prefix;
    const inside = <T extends { path: string }>(entries: T[]): T[] =>
      entries.filter(isInside).map((entry) => ({ ...entry, path: entry.path.slice(folder.length + 1) }));
    const fromRoot = (path: string): string => posix.join(this.wrapper?.folder ?? '', path);
    const outside = this.files
      .filter((file) => !isInside(file))
      .map((file) => ({ ...file, path: fromRoot(file.path) }));
    return new FileTree(`${this.label}/${folder}`, inside(this.files), inside(this.links), {
      folder: fromRoot(folder),
      outside: [...(this.wrapper?.outside ?? []), ...outside],
    });
  }

  /** The tree without its wrapper folders: from the shallowest file of this name. */
  rootedAt(name: string): FileTree | undefined {
    const depthOf = ({ path }: TreeFile): number => path.split('/').length;
    const [first, second] = this.files
      .filter(({ path }) => posix.basename(path).toLowerCase() === name)
      .sort((a, b) => depthOf(a) - depthOf(b));
    if (first && second && depthOf(first) === depthOf(second)) {
      throw new UserError(`Both ${quote(first.path)} and ${quote(second.path)} could be meant; keep one ${name}.`);
    }
    return first && this.below(posix.dirname(first.path));
  }
}

export function readTextBytes(file: TreeFile): Buffer {
  if (file.size > LIMITS.textBytes)
    throw new UserError(`The file is ${megabytes(file.size)}; the limit is ${megabytes(LIMITS.textBytes)}.`);
  return file.read();
}

/** `log` is told of names that may have been misread. */
export function readText(file: TreeFile, log?: ProblemLog): string {
  const bytes = readTextBytes(file);
  const kind = fileKind(bytes);
  if (kind) throw new UserError(`This is ${kind}; expected plain text or CSV.`);
  const decoded = decodeText(bytes);
  const zeroAt = decoded.text.indexOf('\0');
  if (zeroAt >= 0) {
    const line = decoded.text.slice(0, zeroAt).split(/\r\n?|\n/).length;
    throw new UserError(`This is not a text file, or it is damaged: line ${line} has a zero byte (NUL).`);
  }
  if (log) warnOfEncoding(decoded, file.path, log);
  return decoded.text;
}

/** Any Windows code page reads as Windows-1252, and only the author can tell whether the letters came out right. */
function warnOfEncoding({ text, encoding }: DecodedText, path: string, log: ProblemLog): void {
  // Spaces, dashes and quotes are the same in all of them.
  const doubtful = encoding === 'Windows-1252' ? /[^\p{ASCII}\u00a0\u2013-\u201e]/u : /\ufffd/;
  if (!doubtful.test(text)) return;
  const comment = /\.ini$/i.test(path) ? /^(;|#|\/\/)/ : /^"?(#|\/\/)/;
  for (const line of linesOf(text)) {
    if (comment.test(line.text) || !doubtful.test(line.text)) continue;
    const reading = `The file is read as ${encoding}, which gives ${quote(line.text)}`;
    return log.warn(line, `${reading}. If its names look wrong, save it as UTF-8.`);
  }
}

export function checkTreeSize(entries: number, bytes: number): void {
  if (entries > LIMITS.archiveEntries)
    throw new UserError(`It holds ${entries} files or more; the limit is ${LIMITS.archiveEntries}.`);
  if (bytes > LIMITS.unpackedBytes) {
    throw new UserError(
      `Its files come to ${megabytes(bytes)} unpacked; the limit is ${megabytes(LIMITS.unpackedBytes)}.`,
    );
  }
}

export function memoryFile(path: string, bytes: Buffer): TreeFile {
  return { path, label: path, size: bytes.length, read: () => bytes };
}

export function stemOf(path: string): string {
  return posix.parse(normalisePath(path)).name;
}
