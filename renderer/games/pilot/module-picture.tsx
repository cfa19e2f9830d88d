import type { JSX } from 'preact';
import type { Loadout, PilotSetup } from '../../../core/games/pilot/model.ts';
import { defaultSections } from '../../theme/arcade-pictures.ts';
import type { Context } from '../../theme/canvas.ts';
import { skin } from '../../theme/skin.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { drawFrame } from '../../ui/portrait.tsx';
import { modulePictures, shipLayers } from './ship-pictures.ts';

/** Where on the ship each kind of module is, from its centre towards its tail, and how close to look. */
const CLOSE_UPS = { drive: { aft: 0.3, zoom: 2.2 }, hull: { aft: 0.02, zoom: 1 }, weapon: { aft: -0.22, zoom: 1.7 } };
const REST_ALPHA = 0.28;

/** A close-up of one module, on a faint ship. A theme that does not draw the module shows its ship. */
export function ModulePicture({ setup, slot }: { setup: PilotSetup; slot: keyof Loadout }): JSX.Element {
  const { PILOT } = skin.value.sections;
  const layers = shipLayers(PILOT, defaultSections().PILOT, setup);
  const module = layers.find((layer) => layer === modulePictures(PILOT, setup)[slot]);
  const draw = (context: Context, seen: { width: number; height: number }): void => {
    const { aft, zoom } = CLOSE_UPS[module ? slot : 'hull'];
    const size = zoom * Math.min(seen.width, seen.height);
    for (const layer of layers) {
      context.globalAlpha = module && layer !== module ? REST_ALPHA : 1;
      drawFrame(context, skin.value, layer, 0, { x: 0, y: -aft * size }, size, -Math.PI / 2);
    }
  };
  return (
    <span class="close-up">
      <Backdrop picture={null} draw={draw} inputs={[layers.map(({ asset }) => asset).join()]} />
    </span>
  );
}
