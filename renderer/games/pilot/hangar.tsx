import type { JSX } from 'preact';
import { fullHealth, type PilotSetup } from '../../../core/games/pilot/model.ts';
import { defaultSections } from '../../theme/arcade-pictures.ts';
import type { Context } from '../../theme/canvas.ts';
import { skin } from '../../theme/skin.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Figures } from '../../ui/figures.tsx';
import { plain } from '../../ui/format.ts';
import { drawFrame } from '../../ui/portrait.tsx';
import { shipLayers } from './ship-pictures.ts';

/** As shares of the hangar's picture. */
const SHIP_SIZE = 0.6;
const SHADOW = { blur: 0.012, drop: 0.014 };

export function firepowerOf({ damage, barrels, cooldown }: PilotSetup['weapon']): string {
  return plain(Math.round((damage * barrels) / cooldown));
}

/** The ship on its pad, as it is fitted. */
export function Hangar({ setup }: { setup: PilotSetup }): JSX.Element {
  const { PILOT } = skin.value.sections;
  const layers = shipLayers(PILOT, defaultSections().PILOT, setup);
  const draw = (context: Context, seen: { width: number; height: number }): void => {
    // Shadows are measured in pixels, whatever the scale.
    const side = context.getTransform().a;
    Object.assign(context, {
      shadowColor: '#050a1c90',
      shadowBlur: SHADOW.blur * side,
      shadowOffsetY: SHADOW.drop * side,
    });
    for (const layer of layers)
      drawFrame(
        context,
        skin.value,
        layer,
        0,
        { x: 0, y: 0 },
        Math.min(SHIP_SIZE, seen.width, seen.height),
        -Math.PI / 2,
      );
  };
  const { drive, hull, weapon } = setup;
  return (
    <>
      <Backdrop
        picture={PILOT.hangar}
        draw={draw}
        inputs={[layers.map(({ asset }) => asset).join()]}
        label={`Your ship: ${drive.name}, ${hull.name}, ${weapon.name}`}
      />
      <Figures
        compact
        figures={{
          'Top speed': plain(drive.maxSpeedX),
          Health: plain(fullHealth(setup)),
          Firepower: firepowerOf(weapon),
        }}
      />
    </>
  );
}
