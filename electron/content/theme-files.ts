import { LIMITS, megapixels } from '../../core/formats/limits.ts';
import { quote } from '../../core/formats/problems.ts';
import type { Animation, Sound } from '../../core/formats/theme/keys.ts';
import type { ThemeFiles } from '../../core/formats/theme/resolve.ts';
import { readStrip, STRIP_HINT, type Frames, type ReadResult } from '../../core/formats/theme/strip.ts';
import { UserError } from '../../core/user-error.ts';
import { addAsset, digest, type Assets } from './assets.ts';
import { fileKind } from './file-kind.ts';
import type { FileTree, TreeFile } from './file-tree.ts';
import { imageHeader, isAnimated, oversize, decodePixels, whyNoImage, type ImageHeader } from './images.ts';
import { missingFileHint } from './missing-file.ts';
import { openSound } from './sounds.ts';
import { describeError } from './error-messages.ts';

/** The frames found in each image, by its content hash. Decoding is most of a load, and a reload changes one file. */
export type StripCache = Map<string, ReadResult<Frames>>;

/** A PNG that is unpacked and measured, but not yet decoded. */
interface Image {
  bytes: Buffer;
  header: ImageHeader;
}

const MEDIA = /\.(png|wav|ogg|mp3)$/i;

/** Opens the images and sounds of one theme, each once. A file past a limit refuses the whole theme. */
export class ThemeFileReader implements ThemeFiles {
  readonly assets: Assets = new Map();
  /** This theme's strips only, whether they came from the cache or were decoded. */
  readonly strips: StripCache = new Map();
  private readonly animations = new Map<string, ReadResult<Animation>>();
  private readonly sounds = new Map<TreeFile, ReadResult<Sound | null>>();
  private readonly named = new Set<TreeFile>();

  private constructor(
    private readonly tree: FileTree,
    private readonly images: Map<TreeFile, ReadResult<Image>>,
    private readonly known: StripCache,
  ) {}

  /** Measures every file that the keys name, so that a theme past a limit is refused before any image is decoded. */
  static async open(
    tree: FileTree,
    paths: { images: string[]; sounds: string[] },
    known: StripCache,
  ): Promise<ThemeFileReader> {
    const filesOf = (list: string[]): Set<TreeFile> => new Set(list.flatMap((path) => tree.find(path) ?? []));
    const reader = new ThemeFileReader(tree, openImages(filesOf(paths.images)), known);
    let seconds = 0;
    for (const file of filesOf(paths.sounds)) {
      const reading = await reader.readSound(file);
      reader.sounds.set(file, reading);
      seconds += reading.value?.seconds ?? 0;
      if (seconds > LIMITS.themeSoundSeconds)
        throw new UserError(`The sounds come to more than the limit of ${LIMITS.themeSoundSeconds / 60} minutes.`);
    }
    return reader;
  }

  animation(path: string, frameSize: number): ReadResult<Animation> | undefined {
    const file = this.use(path);
    if (!file) return undefined;
    const key = `${frameSize}:${file.path}`;
    const reading = this.animations.get(key) ?? this.readAnimation(file, frameSize);
    this.animations.set(key, reading);
    return reading;
  }

  sound(path: string): ReadResult<Sound | null> | undefined {
    const file = this.use(path);
    return file && this.sounds.get(file);
  }

  unused(): string[] {
    return this.unnamed().filter((path) => MEDIA.test(path));
  }

  /** The files that the keys name. */
  used(): string[] {
    return [...this.named].map((file) => file.path);
  }

  hintFor(missing: string): string {
    return missingFileHint(missing, this.unnamed(), this.tree.links);
  }

  private unnamed(): string[] {
    return this.tree.files.filter((file) => !this.named.has(file)).map((file) => file.path);
  }

  private use(path: string): TreeFile | undefined {
    const file = this.tree.find(path);
    if (file) this.named.add(file);
    return file;
  }

  private readAnimation(file: TreeFile, nominal: number): ReadResult<Animation> {
    const { value: image, ...failure } = this.images.get(file) ?? openImage(file);
    if (!image) return failure;
    const hash = digest(image.bytes);
    const key = `${nominal}:${hash}`;
    const reading = this.strips.get(key) ?? this.known.get(key) ?? decodeStrip(image, nominal);
    this.strips.set(key, reading);
    const { value: frames, ...note } = reading;
    if (!frames) return note;
    const asset = addAsset(this.assets, image.bytes, `-${frames.frameSize}.png`, hash);
    return { value: { asset, ...frames }, ...note };
  }

  private async readSound(file: TreeFile): Promise<ReadResult<Sound | null>> {
    const { value: content, ...failure } = bytesOf(file);
    if (!content) return failure;
    const { value: sound, ...note } = await openSound(content);
    if (!sound) return note;
    const { bytes, seconds } = sound;
    if (seconds > LIMITS.soundSeconds)
      throw new UserError(
        `${quote(file.path)} is ${seconds.toFixed(1)} s long; the limit is ${LIMITS.soundSeconds} s.`,
      );
    return { value: seconds === 0 ? null : { asset: addAsset(this.assets, bytes, '.sound'), seconds }, ...note };
  }
}

function bytesOf(file: TreeFile): ReadResult<Buffer> {
  try {
    return { value: file.read() };
  } catch (error) {
    return { note: `cannot be read. ${describeError(error).replace(/\.$/, '')}` };
  }
}

function openImage(file: TreeFile): ReadResult<Image> {
  const { value: bytes, ...failure } = bytesOf(file);
  if (!bytes) return failure;
  const header = imageHeader(bytes);
  if (fileKind(bytes) === 'a GIF image') return { note: `${whyNoImage(bytes, 'PNG')}. ${STRIP_HINT}` };
  if (header?.type !== 'png') return { note: whyNoImage(bytes, 'PNG') };
  const excess = oversize(header);
  if (excess) throw new UserError(`${quote(file.path)} ${excess}.`);
  return { value: { bytes, header } };
}

function openImages(files: Iterable<TreeFile>): Map<TreeFile, ReadResult<Image>> {
  const images = new Map<TreeFile, ReadResult<Image>>();
  let pixels = 0;
  for (const file of files) {
    const image = openImage(file);
    images.set(file, image);
    if (image.value) pixels += image.value.header.width * image.value.header.height;
    if (pixels > LIMITS.archivePixels)
      throw new UserError(`The images come to more than the limit of ${megapixels(LIMITS.archivePixels)}.`);
  }
  return images;
}

function decodeStrip({ bytes, header }: Image, nominal: number): ReadResult<Frames> {
  const pixels = decodePixels(bytes, header);
  if (!pixels) return { note: 'is a damaged PNG image' };
  const strip = readStrip(pixels, nominal);
  if (!isAnimated(bytes)) return strip;
  const note = `is an animated PNG (APNG), of which only the first picture is read. ${STRIP_HINT}`;
  return { ...strip, note };
}
