import { LIMITS, megapixels } from '../../core/formats/limits.ts';
import { quote } from '../../core/formats/problems.ts';
import type { Animation, Sound } from '../../core/formats/theme/keys.ts';
import type { ThemeFiles } from '../../core/formats/theme/resolve.ts';
import { readStrip, type Frames, type Reading } from '../../core/formats/theme/strip.ts';
import { addAsset, digest, type Assets } from './assets.ts';
import type { FileTree, TreeFile } from './file-tree.ts';
import { imageHeader, oversize, storedPixels } from './images.ts';
import { explain, Refusal } from './refusal.ts';
import { measureSound } from './sounds.ts';

/** What was found in each image, by its content. Decoding is most of a load, and a reload changes one file. */
export type KnownStrips = Map<string, Reading<Frames>>;

const MEDIA = /\.(png|wav|ogg|mp3)$/i;

/** Opens the images and sounds of one theme, each once. A file past a limit refuses the whole theme. */
export class ThemeFileReader implements ThemeFiles {
  readonly assets: Assets = new Map();
  private readonly animations = new Map<string, Reading<Animation>>();
  private readonly sounds = new Map<TreeFile, Reading<Sound | null>>();
  private readonly named = new Set<TreeFile>();

  private constructor(
    private readonly tree: FileTree,
    private readonly strips: KnownStrips,
  ) {}

  /** Measures all that the keys may name, so that a theme past a limit is refused before any image is decoded. */
  static async open(
    tree: FileTree,
    paths: { images: string[]; sounds: string[] },
    strips: KnownStrips,
  ): Promise<ThemeFileReader> {
    const reader = new ThemeFileReader(tree, strips);
    const filesOf = (list: string[]): Set<TreeFile> => new Set(list.flatMap((path) => tree.find(path) ?? []));
    checkImageSizes(filesOf(paths.images));
    let seconds = 0;
    for (const file of filesOf(paths.sounds)) {
      const reading = await reader.readSound(file);
      reader.sounds.set(file, reading);
      seconds += reading.value?.seconds ?? 0;
      if (seconds > LIMITS.themeSoundSeconds)
        throw new Refusal(`The sounds come to more than the limit of ${LIMITS.themeSoundSeconds / 60} minutes.`);
    }
    return reader;
  }

  animation(path: string, frameSize: number): Reading<Animation> | undefined {
    const file = this.use(path);
    if (!file) return undefined;
    const key = `${frameSize}:${file.path}`;
    const reading = this.animations.get(key) ?? this.readAnimation(file, frameSize);
    this.animations.set(key, reading);
    return reading;
  }

  sound(path: string): Reading<Sound | null> | undefined {
    const file = this.use(path);
    return file && this.sounds.get(file);
  }

  unused(): string[] {
    return this.tree.files.filter((file) => MEDIA.test(file.path) && !this.named.has(file)).map((file) => file.path);
  }

  private use(path: string): TreeFile | undefined {
    const file = this.tree.find(path);
    if (file) this.named.add(file);
    return file;
  }

  private readAnimation(file: TreeFile, nominal: number): Reading<Animation> {
    const { value: bytes, ...failure } = bytesOf(file);
    if (!bytes) return failure;
    const header = imageHeader(bytes);
    if (header?.type !== 'png')
      return { note: header ? `is a ${header.type.toUpperCase()} image; save it as PNG` : 'is not a PNG image' };
    const key = `${nominal}:${digest(bytes)}`;
    let reading = this.strips.get(key);
    if (!reading) {
      const pixels = storedPixels(bytes, header);
      this.strips.set(key, (reading = pixels ? readStrip(pixels, nominal) : { note: 'is a damaged PNG image' }));
    }
    const { value: frames, ...note } = reading;
    return frames
      ? { value: { asset: addAsset(this.assets, bytes, `-${frames.frameSize}.png`), ...frames }, ...note }
      : note;
  }

  private async readSound(file: TreeFile): Promise<Reading<Sound | null>> {
    const { value: bytes, ...failure } = bytesOf(file);
    if (!bytes) return failure;
    const { value: seconds, ...note } = await measureSound(bytes);
    if (seconds === undefined) return note;
    if (seconds > LIMITS.soundSeconds)
      throw new Refusal(`${quote(file.path)} is ${seconds.toFixed(1)} s long; the limit is ${LIMITS.soundSeconds} s.`);
    return { value: seconds === 0 ? null : { asset: addAsset(this.assets, bytes, '.sound'), seconds }, ...note };
  }
}

function bytesOf(file: TreeFile): Reading<Buffer> {
  try {
    return { value: file.read() };
  } catch (error) {
    return { note: `cannot be read. ${explain(error).replace(/\.$/, '')}` };
  }
}

function checkImageSizes(files: Iterable<TreeFile>): void {
  let pixels = 0;
  for (const file of files) {
    const bytes = bytesOf(file).value;
    const header = bytes && imageHeader(bytes);
    if (header?.type !== 'png') continue;
    const excess = oversize(header);
    if (excess) throw new Refusal(`${quote(file.path)} ${excess}.`);
    pixels += header.width * header.height;
    if (pixels > LIMITS.archivePixels)
      throw new Refusal(`The images come to more than the limit of ${megapixels(LIMITS.archivePixels)}.`);
  }
}
