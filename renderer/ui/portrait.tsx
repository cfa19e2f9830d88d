import type { JSX } from 'preact';
import type { Point } from '../../core/formats/map-file.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { creepLook, towerLook } from '../../core/formats/theme/looks.ts';
import { isTowerSection, type CreepLookName, type TowerLookName } from '../../core/formats/theme/sections.ts';
import { Drawing } from './drawing.tsx';
import type { Context } from '../theme/canvas.ts';
import { skin as chosenSkin, isPixelArt, isSkinReady, type Skin } from '../theme/skin.ts';

/** Draws one frame on a page canvas, without its descriptor row. */
export function drawFrame(
  context: Context,
  skin: Skin,
  animation: Animation,
  index: number,
  at: Point,
  size: number,
  angle = 0,
): void {
  const image = skin.images.get(animation.asset);
  if (!image) return;
  const { frameSize } = animation;
  context.save();
  context.translate(at.x, at.y);
  context.rotate(angle);
  context.imageSmoothingEnabled = !isPixelArt(animation);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, index * frameSize, 0, frameSize, frameSize, -size / 2, -size / 2, size, size);
  context.restore();
}

/** Animations at rest, one over the other, for buttons and lists. */
export function Picture({ layers }: { layers: (Animation | null)[] }): JSX.Element {
  const skin = chosenSkin.value;
  const draw = (context: Context): void => {
    for (const layer of layers) if (layer) drawFrame(context, skin, layer, 0, { x: 0.5, y: 0.5 }, 1);
  };
  return (
    <Drawing class="portrait" unitsWide={1} draw={draw} inputs={[skin, layers.map((layer) => layer?.asset).join()]} />
  );
}

export function Portrait({ section }: { section: TowerLookName | CreepLookName }): JSX.Element {
  const { sections } = chosenSkin.value;
  // Empty for a moment, rather than a stand-in that then changes.
  if (!isSkinReady.value) return <Picture layers={[]} />;
  if (!isTowerSection(section)) return <Picture layers={[creepLook(sections, section).ani]} />;
  const { ani, turretAni } = towerLook(sections, section);
  return <Picture layers={[ani, turretAni]} />;
}
