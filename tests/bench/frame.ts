import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { crowdedScene, recorderFor } from '../support/crowded-scene.ts';
import { ROOT } from '../support/files.ts';
import { openGame, VIEWPORT } from './game-page.ts';
import { inTurns } from './timing.ts';

const CREEPS = 5000;
/** Two ticks and one update of the HUD, which single frames would hide from a median. */
const FRAMES_A_ROUND = 6;

/**
 * The page's clock runs at 60 frames a second, and from the first `playFrames` on it draws only when asked. The game
 * then does what it would with a GPU that keeps up: it keeps its full detail, and ticks in every third frame.
 */
function meterFrames() {
  const [realFrame, realNow] = [requestAnimationFrame.bind(window), performance.now.bind(performance)];
  const waiting = new Map<number, FrameRequestCallback>();
  let [now, requests, quads, metered] = [realNow(), 0, 0, false];
  const realTimeout = setTimeout.bind(window);
  const timers = new Map<number, { due: number; callback: () => void }>();
  performance.now = () => now;
  // The game's ticks run on timers, and count towards the frame in which they fall due.
  window.setTimeout = (callback, delay = 0) => (timers.set(++requests, { due: now + delay, callback }), requests);
  window.clearTimeout = (request) => void timers.delete(request);
  window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
  window.cancelAnimationFrame = (request) => void waiting.delete(request);

  // oxlint-disable-next-line typescript/unbound-method -- it is called on its own context below
  const { drawElements } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawElements = function (mode, count, ...rest) {
    quads += count / 6;
    // The call is made, but fills no pixels: without a GPU, that would take the processor from the code being timed.
    drawElements.call(this, mode, 0, ...rest);
  };

  async function playFrame() {
    now += 1000 / 60;
    const callbacks = [...waiting.values()];
    waiting.clear();
    const started = realNow();
    for (const [request, { due, callback }] of new Map(timers)) if (due <= now && timers.delete(request)) callback();
    for (const callback of callbacks) callback(now);
    // Preact draws the HUD in a microtask.
    for (let turn = 0; turn < 8; turn++) await Promise.resolve();
    return realNow() - started;
  }
  realFrame(function freely() {
    if (!metered) void playFrame().then(() => realFrame(freely));
  });
  window.playFrames = async (frames: number) => {
    [metered, quads] = [true, 0];
    let ms = 0;
    for (let frame = 0; frame < frames; frame++) {
      // The last frame is let reach the screen, or the compositor would take its time out of this one.
      await new Promise((resolve) => realFrame(() => realTimeout(resolve, 20)));
      ms += await playFrame();
    }
    return { ms: ms / frames, quads: quads / frames };
  };
}

/** Images from one texture that do nothing but move. */
function bareScene({ count, width, height }) {
  const images = [];
  new Phaser.Game({
    width,
    height,
    type: Phaser.WEBGL,
    transparent: true,
    banner: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    render: { antialiasGL: false },
    scene: {
      create() {
        const texture = this.textures.createCanvas('creep', 19, 19);
        texture.context.fillRect(2, 2, 15, 15);
        texture.refresh();
        for (let index = 0; index < count; index++)
          images.push(this.add.image((index * 7.3) % width, (index * 13.7) % height, 'creep'));
        window.isReady = true;
      },
      update() {
        for (const image of images) image.x = (image.x + 0.7) % width;
      },
    },
  });
}

const savedScene = () => RECORDING_FORMAT.encode(recorderFor(crowdedScene({ creeps: CREEPS }), 'Crowd').recording());

export async function benchFrame(browser: Browser) {
  const { page: game, close } = await openGame(browser, {
    files: { 'autosaves/Crowd.redoubt': savedScene() },
    script: meterFrames,
  });
  const bare = await browser.newPage({ viewport: VIEWPORT });
  const quads = { game: 0, bare: 0 };
  const round = (name: keyof typeof quads, page: Page) => async () => {
    const played = await page.evaluate((frames) => window.playFrames(frames), FRAMES_A_ROUND);
    quads[name] = played.quads;
    return played.ms;
  };
  try {
    await game.getByRole('button', { name: 'Continue' }).dispatchEvent('click');
    await game.getByRole('button', { name: 'Pause', pressed: true }).dispatchEvent('click');
    await round('game', game)();
    await bare.evaluate(meterFrames);
    await bare.addScriptTag({ path: join(ROOT, 'node_modules/phaser/dist/phaser.min.js') });
    await bare.evaluate(bareScene, { count: CREEPS, ...VIEWPORT });
    await bare.waitForFunction(() => window.isReady, null, { polling: 10 });

    const ms = await inTurns({ game: round('game', game), bare: round('bare', bare) }, { warmUp: 20, rounds: 25 });
    assert.equal(quads.bare, CREEPS);
    assert.ok(quads.game > CREEPS, `Only ${quads.game} quads were drawn: not one for each creep.`);
    return { vsBarePhaser: ms.game / ms.bare, ms, quads };
  } finally {
    await bare.close();
    await close();
  }
}
