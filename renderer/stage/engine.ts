import Phaser from 'phaser';
import { skin } from '../theme/skin.ts';
import { logError, reportError, toast } from '../host/toasts.ts';
import { detail } from './detail.ts';
import { Painter } from './painter.ts';

export type Draw = (painter: Painter, elapsedMs: number) => void;

/** After this many lost GPU contexts, the game draws without the GPU. */
const MAX_CONTEXT_LOSSES = 2;

/** One Phaser game serves every screen: it is moved to whichever stage is showing, and sleeps when none is. */
let engine: Phaser.Game | undefined;
let current: { host: HTMLElement; draw: Draw } | undefined;
let contextLosses = 0;

function startEngine(): Phaser.Game {
  let painter: Painter;
  let lastFrame = performance.now();
  return new Phaser.Game({
    type: contextLosses >= MAX_CONTEXT_LOSSES ? Phaser.CANVAS : Phaser.AUTO,
    transparent: true,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, parent: null },
    // Multisampling makes a software rasteriser eight times slower, and sprites do not need it.
    render: { antialiasGL: false, mipmapFilter: 'LINEAR_MIPMAP_LINEAR' },
    scene: {
      create(this: Phaser.Scene) {
        smoothShapes(this.renderer);
        painter = new Painter(this, skin.peek());
        this.game.canvas.addEventListener('webglcontextlost', recover, { once: true });
      },
      update(this: Phaser.Scene) {
        const now = performance.now();
        const elapsed = now - lastFrame;
        lastFrame = now;
        if (!current) return this.game.loop.sleep();
        const { host, draw } = current;
        detail.recordFrame(elapsed);
        fit(this.game, host);
        try {
          painter.clear(skin.peek());
          draw(painter, elapsed);
        } catch (error) {
          // An uncaught error would end Phaser's loop and freeze the picture.
          reportError(error);
        }
      },
    },
  });
}

/** Phaser's shape shader needs no multisampling to smooth edges, yet it only does so when this setting is on. */
function smoothShapes(renderer: Phaser.Scene['renderer']): void {
  if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) return;
  (renderer.config as { contextCreation: WebGLContextAttributes }).contextCreation.antialias = true;
}

/** One canvas pixel to each pixel of the screen. */
function fit(game: Phaser.Game, host: HTMLElement): void {
  if (game.canvas.parentElement !== host) host.append(game.canvas);
  const [width, height] = [
    Math.round(host.clientWidth * devicePixelRatio),
    Math.round(host.clientHeight * devicePixelRatio),
  ];
  if (width > 0 && height > 0 && (width !== game.canvas.width || height !== game.canvas.height))
    game.scale.resize(width, height);
}

function recover(): void {
  contextLosses++;
  logError('The WebGL context was lost.');
  toast(
    `The graphics driver was reset, and the picture has been rebuilt${contextLosses >= MAX_CONTEXT_LOSSES ? ' without it' : ''}.`,
  );
  engine?.canvas.remove();
  engine?.loop.wake();
  engine?.destroy(true);
  engine = startEngine();
}

/** Draws in `host` for every frame, until the function that this returns is called. */
export function drawIn(host: HTMLElement, draw: Draw): () => void {
  const mine = (current = { host, draw });
  if (engine?.isRunning) engine.loop.wake();
  engine ??= startEngine();
  return () => {
    if (current === mine) current = undefined;
  };
}
