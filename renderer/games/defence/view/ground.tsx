import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameMap } from '../../../../core/formats/map-file.ts';
import { cellCentre, Route } from '../../../../core/games/defence/route.ts';
import { fetchPicture } from '../../../host/assets.ts';
import { settings } from '../../../host/store.ts';
import type { Context } from '../../../theme/canvas.ts';
import { Drawing } from '../../../ui/drawing.tsx';
import { drawEntry, drawExit, drawRoad } from './road.ts';
import { drawRocks, drawTerrain, shadeOf } from './terrain.ts';

interface GroundProps {
  map: GameMap;
  /** An asset's name, or a file that is not installed yet. */
  background: string | Blob | null;
  grid?: boolean;
  /** Draws the road and rocks over a background too, which otherwise shows its own. */
  outline?: boolean;
}

function drawGround(context: Context, { map, grid, outline }: GroundProps, picture: ImageBitmap | null): void {
  const { width, height, path } = map;
  const shade = shadeOf(map.tint);
  if (picture) {
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, 0, 0, width, height);
  } else {
    drawTerrain(context, map, shade);
  }
  if (grid) {
    context.beginPath();
    for (let x = 1; x < width; x++) context.rect(x, 0, 0, height);
    for (let y = 1; y < height; y++) context.rect(0, y, width, 0);
    Object.assign(context, { strokeStyle: shade(70, 0.07), lineWidth: 0.025 });
    context.stroke();
  }
  const [first, last] = [path[0], path.at(-1)];
  if (!picture || outline) {
    context.globalAlpha = picture ? 0.6 : 1;
    if (path.some(({ x, y }) => x !== first?.x || y !== first.y)) drawRoad(context, new Route(map), shade);
    for (const cell of map.blocked) drawRocks(context, cell, shade);
    context.globalAlpha = 1;
  }
  if (first) drawEntry(context, cellCentre(first));
  if (last && path.length > 1) drawExit(context, cellCentre(last));
}

/** All of a board that never moves. It is drawn once, on a canvas of its own beneath the stage. */
export function Ground(props: GroundProps): JSX.Element {
  const { map, background, grid, outline } = props;
  const [picture, setPicture] = useState<ImageBitmap | null>(null);
  useEffect(() => {
    let wanted = true;
    setPicture(null);
    // A background that has since been removed leaves the drawn ground.
    Promise.resolve(typeof background === 'string' ? fetchPicture(background) : background)
      .then((blob) => blob && createImageBitmap(blob))
      .then(
        (bitmap) => wanted && setPicture(bitmap),
        () => undefined,
      );
    return () => void (wanted = false);
  }, [background]);
  return (
    <Drawing
      class="ground"
      unitsWide={map.width}
      draw={(context) => drawGround(context, props, picture)}
      inputs={[map, picture, grid, outline, settings.value.colourBlind]}
    />
  );
}
