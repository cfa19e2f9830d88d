import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Point } from '../../../core/formats/map-file.ts';
import { Button } from '../../ui/button.tsx';
import { ZOOM_STEP, type FieldCamera } from './field-camera.ts';

/** `cursor` gives the point to zoom about, if there is one. */
export function ZoomButtons({ camera, cursor }: { camera: FieldCamera; cursor: () => Point | null }): JSX.Element {
  return (
    <div class="segments zoom" role="group" aria-label="Zoom">
      <Button
        label="Zoom out"
        hotkey="zoomOut"
        repeats
        silent
        disabled={!camera.isZoomed}
        onPress={() => camera.zoomBy(1 / ZOOM_STEP, cursor())}
      >
        <ZoomOut />
      </Button>
      <Button
        label="Zoom in"
        hotkey="zoomIn"
        repeats
        silent
        disabled={camera.zoom.value >= camera.mostZoom}
        onPress={() => camera.zoomBy(ZOOM_STEP, cursor())}
      >
        <ZoomIn />
      </Button>
    </div>
  );
}
