import type { Browser, CDPSession } from '@playwright/test';
import { openGame } from './game-page.ts';

const [EARLY, LATE] = [5, 50];
const THEMES = ['classicplus', 'default'];

/** Counts the textures on the GPU, and plays a round by the page's own buttons. */
function instrument() {
  const gl = WebGLRenderingContext.prototype;
  // oxlint-disable-next-line typescript/unbound-method -- each is called on its own context below
  const { createTexture, deleteTexture } = gl;
  const textures = (window.textures = new Set());
  gl.createTexture = function () {
    const texture = createTexture.call(this);
    textures.add(texture);
    return texture;
  };
  gl.deleteTexture = function (texture) {
    textures.delete(texture);
    deleteTexture.call(this, texture);
  };

  async function until(find: () => unknown) {
    for (const started = Date.now(); Date.now() - started < 20_000;) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    throw new Error(`The soak is stuck at ${find.toString()}: ${document.body.innerText}`);
  }
  const button = (name: string, within: ParentNode = document) =>
    [...within.querySelectorAll('button')].find((each) => (each.ariaLabel ?? each.textContent).trim().startsWith(name));
  const press = async (name: string) => (await until(() => button(name))).click();

  window.playRound = async (theme: string) => {
    await press('Sandbox');
    await press('Bastion');
    const field = await until(() => document.querySelector('.board-input'));
    // A tower, whose building is heard, and creeps, whose coming is.
    await press('Sentry');
    await until(() => button('Sentry').ariaPressed === 'true');
    field.dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter', bubbles: true }));
    (await until(() => document.querySelector('.creep-bar .tile'))).click();
    // The first press puts down what is in hand.
    await until(() => document.querySelector('dialog') ?? button('Menu').click());
    await press('Options');
    const before = new Set(textures);
    const select = await until(() => document.querySelector('dialog select'));
    const row = [...select.options].findIndex(({ value }) => value === theme);
    button('Use all', document.querySelectorAll('dialog .listing li')[row])?.click();
    await until(() => [...textures].some((texture) => !before.has(texture)));
    await press('Back');
    await press('Leave');
    (await until(() => document.querySelector('[data-key=Escape]:not(.status-bar *)'))).click();
    await until(() => document.querySelector('.demo canvas:not(.drawing)'));
  };
}

async function instancesOf(devTools: CDPSession, type: string) {
  const objectGroup = 'census';
  const { result } = await devTools.send('Runtime.evaluate', { expression: `${type}.prototype`, objectGroup });
  const { objects } = await devTools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup });
  await devTools.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(/\d+/.exec(objects.description!)![0]);
}

export async function benchSoak(browser: Browser) {
  // Few pixels, since drawing them in software would take most of the time.
  const { page, close } = await openGame(browser, { script: instrument, density: 0.25 });
  try {
    const devTools = await page.context().newCDPSession(page);
    // No sound plays until the page has had a real click.
    await page.getByRole('heading', { name: 'Redoubt' }).click();
    let switches = 0;
    const playRound = () => page.evaluate((theme) => window.playRound(theme), THEMES[switches++ % THEMES.length]);
    const censusAfter = async (rounds: number) => {
      // Both counts are taken with the same theme in use.
      while (switches < rounds || switches % THEMES.length === 0) await playRound();
      await page.waitForTimeout(2000);
      await devTools.send('HeapProfiler.collectGarbage');
      return {
        rounds: switches,
        heapMb: (await devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20,
        textures: await page.evaluate(() => window.textures.size),
        audioNodes: await instancesOf(devTools, 'AudioNode'),
        audioBuffers: await instancesOf(devTools, 'AudioBuffer'),
        imageBitmaps: await instancesOf(devTools, 'ImageBitmap'),
        elements: await instancesOf(devTools, 'Element'),
      };
    };
    const [early, late] = [await censusAfter(EARLY), await censusAfter(LATE)];
    return { heapGrowth: late.heapMb / early.heapMb, early, late };
  } finally {
    await close();
  }
}
