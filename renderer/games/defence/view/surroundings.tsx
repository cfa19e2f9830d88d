import type { JSX } from 'preact';
import type { GameMap } from '../../../../core/formats/map-file.ts';
import type { Context } from '../../../theme/canvas.ts';
import { spotAt, waver } from '../../../theme/scatter.ts';
import { skin } from '../../../theme/skin.ts';
import { TerrainBrush } from '../../../theme/terrain-brush.ts';
import { terrainIdentity, terrainOf } from '../../../theme/terrain.ts';
import { Drawing } from '../../../ui/drawing.tsx';

const CELLS_WIDE = 18;
const THICKET = { spacing: 1.05, sway: 0.35, scales: [1.1, 1.6] } as const;
const SHADE = '#0a0c18a8';

function drawThicket(context: Context, map: GameMap): void {
  const brush = new TerrainBrush(context, skin.peek(), terrainOf(skin.peek().sections, map));
  const height = (CELLS_WIDE * context.canvas.height) / context.canvas.width;
  const { spacing, sway, scales } = THICKET;
  context.fillStyle = brush.pattern('ground');
  context.fillRect(0, 0, CELLS_WIDE, height);
  for (let y = 0; y < height + spacing; y += spacing)
    for (let x = 0; x < CELLS_WIDE + spacing; x += spacing)
      brush.stamp('border', spotAt({ x: x + sway * waver(x, y, 1), y: y + sway * waver(x, y, 2) }, 60, ...scales));
  context.fillStyle = SHADE;
  context.fillRect(0, 0, CELLS_WIDE, height);
}

/** The land round the boards, in shade: whatever borders the map's terrain, as far as the window goes. */
export function Surroundings({ map }: { map: GameMap }): JSX.Element {
  return (
    <Drawing
      class="surroundings"
      unitsWide={CELLS_WIDE}
      draw={(context) => drawThicket(context, map)}
      inputs={[map, terrainIdentity(skin.value, map)]}
    />
  );
}
