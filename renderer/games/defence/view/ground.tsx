import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameMap } from '../../../../core/formats/map-file.ts';
import { roadsOf } from '../../../../core/formats/roads.ts';
import { fetchPicture } from '../../../host/assets.ts';
import { settings } from '../../../host/store.ts';
import type { Context } from '../../../theme/canvas.ts';
import { css, PALETTE } from '../../../theme/palette.ts';
import { skin as chosenSkin, type Skin } from '../../../theme/skin.ts';
import { TerrainBrush } from '../../../theme/terrain-brush.ts';
import { terrainIdentity, terrainOf } from '../../../theme/terrain.ts';
import { Drawing } from '../../../ui/drawing.tsx';
import { showsTerrain } from './living-terrain.ts';
import { drawRoadName, entriesOf, exitsOf, markEntry, markExit, placeOf } from './road-ends.ts';
import { drawFeatures, drawOpenGround } from './terrain.ts';

interface GroundProps {
  map: GameMap;
  /** An asset's name, or a file that is not installed yet. */
  background: string | Blob | null;
  grid?: boolean;
  /** Draws the road and rocks over a background too, which otherwise shows its own. */
  outline?: boolean;
  /** A game is shown over it, which draws the fort as it stands. */
  isInPlay?: boolean;
}

function drawGrid(brush: TerrainBrush, { width, height }: GameMap): void {
  const path = new Path2D();
  for (let x = 1; x < width; x++) path.rect(x, 0, 0, height);
  for (let y = 1; y < height; y++) path.rect(0, y, width, 0);
  brush.stroke(path, css(PALETTE.black, 0.09), 0.022);
  brush.stroke(path, css(PALETTE.white, 0.07), 0.022, 0.03);
}

function drawGround(context: Context, skin: Skin, props: GroundProps, picture: ImageBitmap | null): void {
  const { map, background, grid, outline, isInPlay } = props;
  const brush = new TerrainBrush(context, skin, terrainOf(skin.sections, map));
  if (picture) {
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, 0, 0, map.width, map.height);
    context.imageSmoothingQuality = 'low';
  } else {
    drawOpenGround(brush, map);
  }
  if (grid) drawGrid(brush, map);
  const hasTerrain = showsTerrain(map, picture);
  if (hasTerrain || outline) {
    context.globalAlpha = hasTerrain ? 1 : 0.6;
    drawFeatures(brush, map, !picture);
    context.globalAlpha = 1;
  }
  const entries = entriesOf(map);
  for (const entry of entries) {
    if (hasTerrain) brush.stamp('entry', placeOf('entry', entry, map));
    else markEntry(context, entry);
  }
  for (const exit of exitsOf(map)) {
    if (!hasTerrain) markExit(context, exit);
    else if (!isInPlay || !showsTerrain(map, background)) brush.stamp('fort', placeOf('fort', exit, map));
  }
  if (roadsOf(map).filter(({ path }) => path.length > 0).length > 1)
    for (const entry of entries) drawRoadName(context, entry.names.join(', '), entry, map);
}

/** All of a board that never moves. It is drawn once, on a canvas of its own beneath the stage. */
export function Ground(props: GroundProps): JSX.Element {
  const { map, background, grid, outline, isInPlay } = props;
  const skin = chosenSkin.value;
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
      lazy={!isInPlay}
      draw={(context) => drawGround(context, skin, props, picture)}
      inputs={[map, picture, grid, outline, isInPlay, terrainIdentity(skin, map), settings.value.colourBlind]}
    />
  );
}
