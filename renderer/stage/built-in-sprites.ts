import type Phaser from 'phaser';
import { fillGlow, traceStar, type Context } from '../theme/canvas.ts';
import { SYMBOLS } from './symbols.ts';
import { pack, type Square } from './texture-packer.ts';

type Frame = Phaser.Textures.Frame;

const SIZE = 128;
const HALF = SIZE / 2;

/** The game's own small pictures, white so that they can be tinted. Each is drawn in a square from -1 to 1. */
const DRAWINGS = {
  glow(context: Context): void {
    fillGlow(context, 0, 0, 1, '#fff', '#fff0');
  },
  ring(context: Context): void {
    context.lineWidth = 0.07;
    context.beginPath();
    context.arc(0, 0, 0.94, 0, 2 * Math.PI);
    context.stroke();
  },
  spark(context: Context): void {
    traceStar(context, 0, 0, 8, 1, 0.28);
    context.fill();
  },
  shield(context: Context): void {
    traceStar(context, 0, 0, 6, 0.94);
    context.lineWidth = 0.07;
    context.stroke();
    context.globalAlpha = 0.16;
    context.fill();
  },
  frost(context: Context): void {
    traceStar(context, 0, 0, 24, 0.98, 0.66);
    context.globalAlpha = 0.55;
    context.fill();
  },
  /** The front of a shock wave: clear inside, and bright at the rim. */
  wave(context: Context): void {
    fillRim(context, 0.55, '#fff0');
  },
  bubble(context: Context): void {
    fillRim(context, 0.68, '#ffffff1c');
    Object.assign(context, { lineWidth: 0.08, lineCap: 'round' });
    context.beginPath();
    context.arc(0, 0, 0.72, 1.1 * Math.PI, 1.4 * Math.PI);
    context.stroke();
  },
  dashedRing(context: Context): void {
    context.setLineDash([(0.92 * Math.PI) / 10, (0.92 * Math.PI) / 15]);
    context.lineWidth = 0.07;
    context.beginPath();
    context.arc(0, 0, 0.92, 0, 2 * Math.PI);
    context.stroke();
  },
  /** A comet that points right. */
  streak(context: Context): void {
    const gradient = context.createLinearGradient(-1, 0, 1, 0);
    gradient.addColorStop(0, '#fff0');
    gradient.addColorStop(1, '#fff');
    Object.assign(context, { fillStyle: gradient, globalAlpha: 0.4 });
    for (const half of [1, 0.7, 0.45, 0.25])
      context.fill(new Path2D(`M-1 0 Q.9 ${-2 * half} 1 0 Q.9 ${2 * half} -1 0`));
  },
  /** A cloud of smoke or flame, lit from the top left. */
  puff(context: Context): void {
    for (const [fillStyle, lift, scale] of [
      ['#c4c4c4', 0, 1],
      ['#fff', -0.08, 0.8],
    ] as const) {
      context.beginPath();
      for (let lobe = 0; lobe < 7; lobe++) {
        const [x, y] = [Math.cos(lobe * 0.9), Math.sin(lobe * 0.9)].map((part) => part * 0.5 * scale + lift) as [
          number,
          number,
        ];
        context.moveTo(lift, lift);
        context.arc(x, y, (0.34 + 0.06 * (lobe % 3)) * scale, 0, 2 * Math.PI);
      }
      context.arc(lift, lift, 0.5 * scale, 0, 2 * Math.PI);
      context.fillStyle = fillStyle;
      context.fill();
    }
  },
  scorch(context: Context): void {
    for (const [alpha, reach] of [
      [0.45, 1],
      [0.7, 0.58],
    ] as const) {
      context.globalAlpha = alpha;
      context.beginPath();
      for (let corner = 0; corner < 26; corner++) {
        const angle = (corner * Math.PI) / 13 + reach;
        const radius = reach * (corner % 2 ? 0.5 : 0.8 + 0.18 * Math.sin(corner * 2.3));
        context.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
      }
      context.fill();
    }
  },
  /** It leaves a barrel at the middle, and points right. */
  muzzleFlash(context: Context): void {
    fillGlow(context, 0.1, 0, 0.8, '#fff9', '#fff0');
    context.fillStyle = '#fff';
    context.fill(new Path2D('M-.2 0L0-.16L.2-.56L.26-.2L.66-.36L.5-.1L1 0L.5.1L.66.36L.26.2L.2.56L0 .16Z'));
  },
  /** For a body that faces right. */
  wings(context: Context): void {
    const wing = new Path2D(
      'M.14 0 Q.5 .5 .06 .98 Q.02 .74 -.2 .8 Q-.14 .56 -.38 .56 Q-.24 .36 -.44 .26 Q-.2 .16 -.14 0',
    );
    context.lineWidth = 0.035;
    for (let side = 0; side < 2; side++) {
      context.globalAlpha = 0.6;
      context.fill(wing);
      context.globalAlpha = 1;
      context.stroke(wing);
      context.scale(1, -1);
    }
  },
  ...SYMBOLS,
};

/** A disc that brightens from the colour `inside`, at the radius `from`, to white at its edge. */
function fillRim(context: Context, from: number, inside: string): void {
  const gradient = context.createRadialGradient(0, 0, from, 0, 0, 1);
  for (const [stop, colour] of [
    [0, inside],
    [0.65, '#fff5'],
    [0.9, '#fff'],
    [1, '#fff0'],
  ] as const)
    gradient.addColorStop(stop, colour);
  context.fillStyle = gradient;
  context.fillRect(-1, -1, 2, 2);
}

export type BuiltInSprite = keyof typeof DRAWINGS;

export interface BuiltInFrames {
  sprites: Record<BuiltInSprite, Frame>;
  /** A bar at each of its levels, from empty to full. */
  barLevels: Frame[];
  /** One white pixel. */
  solid: Frame;
}

function squareOf(draw: (context: Context) => void): Square {
  return {
    size: SIZE,
    draw(context, x, y) {
      context.save();
      context.setTransform(HALF, 0, 0, HALF, x + HALF, y + HALF);
      Object.assign(context, { fillStyle: '#fff', strokeStyle: '#fff', lineJoin: 'round' });
      draw(context);
      context.restore();
    },
  };
}

/** Light on the left and dark on the right. Each level is a half-width slice of it, so a bar is one sprite. */
function drawBar(context: Context): void {
  context.fillRect(-1, -1, 1, 2);
  context.fillStyle = '#1c1c1ccc';
  context.fillRect(0, -1, 1, 2);
}

export function createBuiltInFrames(textures: Phaser.Textures.TextureManager): BuiltInFrames {
  const sprites = Object.entries(DRAWINGS).map(([name, draw]) => ({ name, ...squareOf(draw) }));
  const bar = squareOf(drawBar);
  const frames = new Map([...pack<Square>(textures, 'smooth', [...sprites, bar])].flatMap((page) => page.frames));
  const { texture, cutX, cutY } = frames.get(bar) as Frame;
  const slice = (name: string, from: number, width: number): Frame =>
    texture.add(name, 0, cutX + from, cutY + HALF, width, 1) as Frame;
  return {
    sprites: Object.fromEntries(sprites.map((each) => [each.name, frames.get(each)])) as BuiltInFrames['sprites'],
    barLevels: Array.from({ length: HALF + 1 }, (_, level) => slice(`bar ${level}`, HALF - level, HALF)),
    solid: slice('solid', HALF / 2, 1),
  };
}
