import type { JSX } from 'preact';
import type { Animation } from '../../../core/formats/theme/keys.ts';
import type { HordeSetup } from '../../../core/games/horde/model.ts';
import { scramble } from '../../../core/play/random.ts';
import { fillGlow, type Context } from '../../theme/canvas.ts';
import { skin } from '../../theme/skin.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { drawFrame } from '../../ui/portrait.tsx';

/** The circles of enemies round the hero. Lengths are shares of the picture's side. */
const RINGS = [
  { radius: 0.3, count: 13, size: 0.115 },
  { radius: 0.41, count: 17, size: 0.135 },
  { radius: 0.54, count: 19, size: 0.165 },
  { radius: 0.68, count: 22, size: 0.19 },
];
const SLAB = 0.085;

const share = (seed: number): number => (scramble(seed) % 1000) / 1000;

function drawGround(context: Context): void {
  context.fillStyle = '#17352c';
  context.fillRect(-0.5, -0.5, 1, 1);
  for (let row = -6; row < 6; row++) {
    for (let column = -7; column < 6; column++) {
      context.fillStyle = `rgb(112 140 116 / ${0.12 + 0.3 * share(row * 100 + column)})`;
      context.beginPath();
      context.roundRect((column + (row & 1) / 2) * SLAB, row * SLAB, 0.93 * SLAB, 0.93 * SLAB, 0.14 * SLAB);
      context.fill();
    }
  }
  fillGlow(context, 0, 0, 0.42, '#ffd27ab0', '#ff9a4500');
}

/** The hero and the dragon, surrounded by the enemies of the chosen config. */
export function LastStand({ setup }: { setup: HordeSetup }): JSX.Element {
  const { sections } = skin.value;
  const { HORDE } = sections;
  const looks = setup.enemies.map(({ look }) => look);
  const draw = (context: Context): void => {
    const put = (picture: Animation | null, radius: number, bearing: number, size: number, angle = 0): void => {
      const at = { x: radius * Math.cos(bearing), y: radius * Math.sin(bearing) };
      if (picture) drawFrame(context, skin.value, picture, 0, at, size, angle);
    };
    drawGround(context);
    // Shadows are measured in pixels, whatever the scale.
    Object.assign(context, { shadowColor: '#04100c90', shadowOffsetY: 0.008 * context.getTransform().a });
    RINGS.forEach(({ radius, count, size }, ring) => {
      for (let index = 0; index < count; index++) {
        const chance = share(ring * 50 + index);
        const bearing = (2 * Math.PI * (index + 0.4 * chance + ring / 2)) / count;
        // A config lists its weak enemies first, and they lead the way.
        const look = looks[Math.floor(((ring + 2 * chance) / (RINGS.length + 1)) * looks.length)];
        if (look) put(sections[look].ani, radius + 0.04 * (share(index) - 0.5), bearing, size, bearing + Math.PI);
      }
    });
    context.shadowColor = 'transparent';
    fillGlow(context, 0, 0, 0.75, '#06101800', '#061018b0');
    for (const bearing of [0.9, 1.5, 2, 3.3, 4.9]) put(HORDE.orb, 0.17 + 0.05 * share(bearing * 10), bearing, 0.04);
    put(HORDE.slash, 0, 0, 0.52, 0.1);
    put(HORDE.pillar, 0.19, 2.6, 0.12);
    put(HORDE.hero, 0, 0, 0.24);
    put(HORDE.dragon, 0.17, -2.3, 0.17, -1.1);
    put(HORDE.fireball, 0.26, -1.8, 0.08, -1.1);
  };
  return <Backdrop picture={null} draw={draw} inputs={[looks.join()]} />;
}
