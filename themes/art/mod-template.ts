/** The one picture of the mod that `mod new` starts. */
import { dome, frame, glow, plate } from './vector/paint.ts';
import { bar, circle, regular } from './vector/shapes.ts';
import type { ArtFile } from './write.ts';

export function modTemplatePictures(): ArtFile[] {
  const spitter = [
    plate('masonry', regular(8, 62, 22.5)),
    plate('moss', bar(0, 58, 0, 22, 5)),
    dome('green', circle(-6, 0, 38)),
    glow('lime', circle(58, 0, 9), circle(-16, -14, 7), circle(-20, 10, 5), circle(4, 14, 6)),
  ];
  return [['spitter.png', frame(spitter.join(''))]];
}
