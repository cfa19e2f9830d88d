import { basename } from 'node:path';
import { megabytes, megapixels } from '../../../core/formats/limits.ts';
import { quote } from '../../../core/formats/problems.ts';
import { STRIP_LIMITS } from '../../../core/strip-options.ts';
import { UserError } from '../../../core/user-error.ts';
import { fileKind } from '../file-kind.ts';
import type { TreeFile } from '../file-tree.ts';
import { oversize, whyNoImage } from '../images.ts';
import { framesOf, type Animation, type Frame } from './animation.ts';
import { openGif } from './gif.ts';
import { openPng } from './png.ts';

/** A decoded input file. */
export interface Source {
  /** Quoted, for messages. */
  name: string;
  frames: Frame[];
  /** The file itself, if it is a plain PNG. */
  png?: Buffer;
}

const ACCEPTED = 'PNG or GIF';
const OPENERS: Record<string, (bytes: Buffer) => Animation | undefined> = {
  'a PNG image': openPng,
  'a GIF image': openGif,
};

export const nameOf = ({ path }: TreeFile): string => quote(basename(path));

export function checkFrameCount(count: number, name: string): void {
  if (count > STRIP_LIMITS.frames)
    throw new UserError(`With ${name} there are ${count} frames; the limit is ${STRIP_LIMITS.frames}.`);
}

/** Every file's declared sizes are checked before any is decoded. */
export function readSources(files: readonly TreeFile[]): Source[] {
  let [size, count, pixels] = [0, 0, 0];
  const opened = files.map((file) => {
    const name = nameOf(file);
    if ((size += file.size) > STRIP_LIMITS.bytes)
      throw new UserError(
        `With ${name} the files come to ${megabytes(size)}; the limit is ${megabytes(STRIP_LIMITS.bytes)}.`,
      );
    const bytes = file.read();
    const animation = open(name, bytes);
    checkFrameCount((count += animation.patches.length), name);
    for (const patch of animation.patches) {
      const excess = oversize(animation) ?? oversize(patch);
      if (excess) throw new UserError(`${name} ${excess}.`);
      pixels += Math.max(animation.width * animation.height, patch.width * patch.height);
    }
    if (pixels > STRIP_LIMITS.pixels)
      throw new UserError(
        `With ${name} the frames come to ${megapixels(pixels)}; the limit is ${megapixels(STRIP_LIMITS.pixels)}. Export them smaller.`,
      );
    return { name, bytes, animation };
  });
  return opened.map(({ name, bytes, animation }) => {
    const frames = framesOf(animation);
    if (!frames) throw damaged(name, bytes);
    return frames.length === 1 && fileKind(bytes) === 'a PNG image' ? { name, frames, png: bytes } : { name, frames };
  });
}

function open(name: string, bytes: Buffer): Animation {
  const opener = OPENERS[fileKind(bytes) ?? ''];
  if (!opener) {
    const advice = fileKind(bytes)?.endsWith('image') ? ' Save it as a PNG, with a transparent background.' : '';
    throw new UserError(`${name} ${whyNoImage(bytes, ACCEPTED)}.${advice}`);
  }
  const animation = opener(bytes);
  if (!animation || animation.width * animation.height === 0) throw damaged(name, bytes);
  return animation;
}

function damaged(name: string, bytes: Buffer): UserError {
  return new UserError(`${name} ${whyNoImage(bytes, ACCEPTED)}.`);
}
