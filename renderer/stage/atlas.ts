import type Phaser from 'phaser';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { isCreepSection, isTowerSection, type Section } from '../../core/formats/theme/sections.ts';
import { pack, type PackingStyle, type Square } from './texture-packer.ts';
import { AnimationClip } from '../theme/animation-clip.ts';
import { isPixelArt, type Skin } from '../theme/skin.ts';
import { stagedAnimations } from '../theme/terrain.ts';

/** No cell is ever drawn larger than this, even on a 4K screen. */
const LARGEST_FRAME = 500;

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
type Sheet = Map<string, Frame[]>;

/** A theme or a mod mostly changes one or two of these, so each has textures of its own. */
const GROUPS: ((section: Section) => boolean)[] = [
  (section) => !isTowerSection(section) && !isCreepSection(section),
  isTowerSection,
  isCreepSection,
];

function packSheet(textures: Phaser.Textures.TextureManager, skin: Skin, animations: Animation[]): Sheet {
  const sheet: Sheet = new Map();
  for (const style of ['smooth', 'pixels'] satisfies PackingStyle[]) {
    const stripFrames = animations
      .filter((animation) => isPixelArt(animation) === (style === 'pixels'))
      .flatMap((animation) => framesOf(skin, animation));
    for (const [{ asset, index }, frame] of pack(textures, style, stripFrames)) {
      const frames = sheet.get(asset) ?? [];
      frames[index] = frame;
      sheet.set(asset, frames);
    }
  }
  return sheet;
}

/** A skin's frames on the GPU. Strips are cut up, so none is too wide for it and no descriptor row is ever drawn. */
export class Atlas {
  private readonly sheets: Sheet[];
  private readonly frames: Sheet;
  private readonly clips = new Map<string, AnimationClip>();

  /** It takes over what is unchanged of the atlas that it `replaces`, and frees the rest. */
  constructor(
    textures: Phaser.Textures.TextureManager,
    readonly skin: Skin,
    replaces?: Atlas,
  ) {
    const old = replaces?.sheets ?? [];
    const groups = GROUPS.map((isOfGroup, index) => {
      const animations = stagedAnimations(skin.sections, isOfGroup).filter(({ asset }) => skin.images.has(asset));
      const sheet = old[index];
      const isSame = sheet?.size === animations.length && animations.every(({ asset }) => sheet.has(asset));
      return { animations, kept: isSame ? sheet : undefined };
    });
    const unused = old.filter((sheet, index) => sheet !== groups[index]?.kept).flatMap((sheet) => [...sheet.values()]);
    for (const page of new Set(unused.flat().map(({ texture }) => texture))) textures.remove(page);
    this.sheets = groups.map(({ animations, kept }) => kept ?? packSheet(textures, skin, animations));
    this.frames = new Map(this.sheets.flatMap((sheet) => [...sheet]));
  }

  frame({ asset }: Animation, index: number): Frame | undefined {
    return this.frames.get(asset)?.[index];
  }

  clip({ asset, ticks }: Animation): AnimationClip {
    let clip = this.clips.get(asset);
    if (!clip) this.clips.set(asset, (clip = new AnimationClip(ticks, this.frames.get(asset) ?? [])));
    return clip;
  }
}
