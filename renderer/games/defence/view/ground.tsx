import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameMap, Point } from '../../../../core/formats/map-file.ts';
import { leadsSomewhere, roadsOf, type Road } from '../../../../core/formats/roads.ts';
import { cellCentre, Route } from '../../../../core/games/defence/route.ts';
import { fetchPicture } from '../../../host/assets.ts';
import { settings } from '../../../host/store.ts';
import type { Context } from '../../../theme/canvas.ts';
import { Drawing } from '../../../ui/drawing.tsx';
import { drawEntry, drawExit, drawRoadName, drawRoads } from './road.ts';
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
  const { width, height } = map;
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
  const roads = roadsOf(map).filter(({ path }) => path.length > 0);
  if (!picture || outline || map.drawsRoad) {
    context.globalAlpha = picture && !map.drawsRoad ? 0.6 : 1;
    const routes = roads
      .filter(({ path }) => leadsSomewhere(path))
      .map((road) => new Route({ ...road, pace: map.pace }));
    drawRoads(context, routes, shade);
    for (const cell of map.blocked) drawRocks(context, cell, shade);
    context.globalAlpha = 1;
  }
  const entries = byPoint(roads, ({ path }) => path[0]);
  for (const { at } of entries) drawEntry(context, at);
  for (const { at } of byPoint(roads, ({ path }) => path.slice(1).at(-1))) drawExit(context, at);
  for (const { at, names } of roads.length > 1 ? entries : []) drawRoadName(context, names.join(', '), at, map);
}

/** Roads may share an entry or an exit, which is drawn once. */
function byPoint(roads: readonly Road[], pointOf: (road: Road) => Point | undefined): { at: Point; names: string[] }[] {
  const groups = new Map<string, { at: Point; names: string[] }>();
  for (const road of roads) {
    const point = pointOf(road);
    const key = `${point?.x},${point?.y}`;
    if (point) groups.set(key, { at: cellCentre(point), names: [...(groups.get(key)?.names ?? []), road.name] });
  }
  return [...groups.values()];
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
