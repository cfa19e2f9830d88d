import type Phaser from 'phaser';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { isCreepSection, isTowerSection, type Section } from '../../core/formats/theme/sections.ts';
import { pack, type PackingStyle, type Square } from './texture-packer.ts';
import { AnimationClip } from '../theme/animation-clip.ts';
import { isPixelArt, type Skin } from '../theme/skin.ts';
import { stagedAnimations } from '../theme/terrain.ts';

/** No cell is ever drawn larger than this, even on a 4K screen. */
const LARGEST_FRAME = 500;

/** Packing stops for this frame once it has filled so many. A theme at the limits would otherwise take seconds. */
const PIXELS_A_FRAME = 2048 * 2048;

type Frame = Phaser.Textures.Frame;

/** One frame of a strip. */
interface StripFrame extends Square {
  asset: string;
  index: number;
}

function framesOf({ images }: Skin, { asset, frameSize, ticks }: Animation): StripFrame[] {
  const image = images.get(asset);
  if (!image) return [];
  const size = Math.min(frameSize, LARGEST_FRAME);
  return ticks.map((_, index) => ({
    asset,
    index,
    size,
    draw: (context, x, y) => context.drawImage(image, index * frameSize, 0, frameSize, frameSize, x, y, size, size),
  }));
}

/** Strips that are packed together, with each one's frames. */
interface Sheet {
  strips: Map<string, Frame[]>;
  isComplete: boolean;
}

/** A theme or a mod mostly changes one or two of these, so each has textures of its own. */
const GROUPS: ((section: Section) => boolean)[] = [
  (section) => !isTowerSection(section) && !isCreepSection(section),
  isTowerSection,
  isCreepSection,
];

/** A skin's frames on the GPU. Strips are cut up, so none is too wide for it and no descriptor row is ever drawn. */
export class Atlas {
  private readonly sheets: Sheet[];
  private readonly frames = new Map<string, Frame[]>();
  private readonly clips = new Map<string, AnimationClip>();
  /** Each step fills one texture, and gives its number of pixels. */
  private readonly packing: Iterator<number, undefined>;

  /** It takes over what is unchanged of the atlas that it `replaces`, and frees the rest. It is filled by `packMore`. */
  constructor(
    private readonly textures: Phaser.Textures.TextureManager,
    readonly skin: Skin,
    replaces?: Atlas,
  ) {
    const old = replaces?.sheets ?? [];
    const groups = GROUPS.map((isOfGroup, index) => {
      const animations = stagedAnimations(skin.sections, isOfGroup).filter(({ asset }) => skin.images.has(asset));
      const sheet = old[index];
      const isSame =
        sheet?.isComplete &&
        sheet.strips.size === animations.length &&
        animations.every(({ asset }) => sheet.strips.has(asset));
      return { animations, sheet: isSame ? sheet : { strips: new Map<string, Frame[]>(), isComplete: false } };
    });
    this.sheets = groups.map(({ sheet }) => sheet);
    const unused = old.filter((sheet) => !this.sheets.includes(sheet)).flatMap(({ strips }) => [...strips.values()]);
    for (const page of new Set(unused.flat().map(({ texture }) => texture))) textures.remove(page);
    for (const { strips } of this.sheets) for (const [asset, frames] of strips) this.frames.set(asset, frames);
    this.packing = this.packSheets(groups.filter(({ sheet }) => !sheet.isComplete));
  }

  /** Until then, a frame that is not packed yet is not drawn. */
  get isComplete(): boolean {
    return this.sheets.every(({ isComplete }) => isComplete);
  }

  packMore(): void {
    for (let pixels = 0; pixels < PIXELS_A_FRAME && !this.isComplete;) {
      pixels += this.packing.next().value ?? 0;
      this.clips.clear();
    }
  }

  frame({ asset }: Animation, index: number): Frame | undefined {
    return this.frames.get(asset)?.[index];
  }

  clip({ asset, ticks }: Animation): AnimationClip {
    let clip = this.clips.get(asset);
    if (!clip) this.clips.set(asset, (clip = new AnimationClip(ticks, this.frames.get(asset) ?? [])));
    return clip;
  }

  private *packSheets(groups: { sheet: Sheet; animations: Animation[] }[]): Iterator<number, undefined> {
    for (const { sheet, animations } of groups) {
      for (const style of ['smooth', 'pixels'] satisfies PackingStyle[]) {
        const stripFrames = animations
          .filter((animation) => isPixelArt(animation) === (style === 'pixels'))
          .flatMap((animation) => framesOf(this.skin, animation));
        for (const page of pack(this.textures, style, stripFrames)) {
          for (const [{ asset, index }, frame] of page.frames) {
            const frames = sheet.strips.get(asset) ?? [];
            frames[index] = frame;
            sheet.strips.set(asset, frames);
            this.frames.set(asset, frames);
          }
          yield page.pixels;
        }
      }
      sheet.isComplete = true;
    }
  }
}
