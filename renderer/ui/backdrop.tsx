import type { JSX } from 'preact';
import type { Animation } from '../../core/formats/theme/keys.ts';
import type { Context } from '../theme/canvas.ts';
import { skin as chosenSkin } from '../theme/skin.ts';
import { Drawing } from './drawing.tsx';
import { drawFrame } from './portrait.tsx';

interface BackdropProps {
  picture: Animation | null;
  /** Draws what stands before it. The origin is the picture's centre and its side is 1; `seen` is the part in view. */
  draw?: (context: Context, seen: { width: number; height: number }) => void;
  /** It is drawn again when one of these changes. */
  inputs?: readonly unknown[];
  label?: string;
}

/** A theme's square picture, cropped to fill its parent. */
export function Backdrop({ picture, draw, inputs = [], label }: BackdropProps): JSX.Element {
  const skin = chosenSkin.value;
  const paint = (context: Context): void => {
    const { width, height } = context.canvas;
    const side = Math.max(width, height);
    context.setTransform(side, 0, 0, side, width / 2, height / 2);
    if (picture) drawFrame(context, skin, picture, 0, { x: 0, y: 0 }, 1);
    draw?.(context, { width: width / side, height: height / side });
  };
  return (
    <Drawing
      class="backdrop"
      unitsWide={1}
      draw={paint}
      inputs={[skin, picture, ...inputs]}
      {...(label && { label })}
    />
  );
}
