import type { ComponentChildren, JSX, Ref } from 'preact';
import type { GameMap } from '../../../core/formats/map-file.ts';
import type { FieldCamera } from './field-camera.ts';
import { Ground } from './view/ground.tsx';

interface BoardFrameProps {
  map: GameMap;
  background: string | Blob | null;
  grid?: boolean;
  outline?: boolean;
  /** Lets the player zoom and pan. */
  camera?: FieldCamera;
  /** The element that is as large as the whole map, in view or not. */
  elementRef?: Ref<HTMLDivElement>;
  /** These move with the map. */
  children?: ComponentChildren;
  /** This stays over the part that is in view. */
  overlay?: ComponentChildren;
}

/** As large as its parent allows, in the map's proportions. */
export function BoardFrame({
  map,
  background,
  grid = false,
  outline = false,
  camera,
  elementRef,
  children,
  overlay,
}: BoardFrameProps): JSX.Element {
  const view = camera && {
    '--zoom': camera.zoom.value,
    '--sharpness': camera.sharpness,
    '--pan-x': camera.pan.value.x,
    '--pan-y': camera.pan.value.y,
  };
  return (
    <div class="board-frame" ref={camera?.frame} onWheel={camera && ((event) => camera.wheel(event))}>
      <div
        class={`board ${camera?.isZoomed ? 'zoomed' : ''}`}
        style={{ '--columns': map.width, '--rows': map.height, ...view }}
      >
        <div class="world" ref={elementRef}>
          <Ground map={map} background={background} grid={grid} outline={outline} isInPlay={elementRef !== undefined} />
          {children}
        </div>
        {overlay}
      </div>
    </div>
  );
}
