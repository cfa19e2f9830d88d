import type Phaser from 'phaser';
import type { Animation } from '../../core/formats/theme/keys.ts';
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

/** A skin's frames on the GPU. Strips are cut up, so none is too wide for it and no descriptor row is ever drawn. */
export class Atlas {
  private readonly frames = new Map<string, Frame[]>();
  private readonly clips = new Map<string, AnimationClip>();

  constructor(
    private readonly textures: Phaser.Textures.TextureManager,
    readonly skin: Skin,
  ) {
    const animations = stagedAnimations(skin.sections);
    for (const style of ['smooth', 'pixels'] satisfies PackingStyle[]) {
      const stripFrames = animations
        .filter((animation) => isPixelArt(animation) === (style === 'pixels'))
        .flatMap((animation) => framesOf(skin, animation));
      for (const [{ asset, index }, frame] of pack(textures, style, stripFrames)) {
        const frames = this.frames.get(asset) ?? [];
        frames[index] = frame;
        this.frames.set(asset, frames);
      }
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

  destroy(): void {
    const pages = new Set([...this.frames.values()].flat().map(({ texture }) => texture));
    for (const page of pages) this.textures.remove(page);
  }
}
