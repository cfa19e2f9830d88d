/** Runs in the page before the game does. Playwright's own waiting and clicking would take longer than what is timed. */
export function pageTools() {
  const gl = WebGLRenderingContext.prototype;
  // oxlint-disable-next-line typescript/unbound-method -- each is called on its own context below
  const { createTexture, deleteTexture, texImage2D } = gl;
  /** All that are on the GPU. */
  const textures = new Set();
  gl.createTexture = function () {
    const texture = createTexture.call(this);
    textures.add(texture);
    return texture;
  };
  gl.deleteTexture = function (texture) {
    textures.delete(texture);
    deleteTexture.call(this, texture);
  };

  /** Texts are textures too, but none is as wide as a page of the atlas. */
  let atlasPages = 0;
  gl.texImage2D = function (...args) {
    if (args.at(-1)?.width >= 512) atlasPages++;
    texImage2D.apply(this, args);
  };

  async function until(find: () => unknown) {
    for (const started = Date.now(); Date.now() - started < 30_000;) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    throw new Error(`The page is stuck at ${find.toString()}: ${document.body.innerText}`);
  }
  const button = (name: string, within: ParentNode = document) =>
    [...within.querySelectorAll('button')].find((each) => (each.ariaLabel ?? each.textContent).trim().startsWith(name));
  const press = async (name: string) => (await until(() => button(name))).click();

  /** Does something, and waits until the field is drawn with the new theme that it leads to. */
  async function changeTheme(act: () => unknown) {
    const before = atlasPages;
    await act();
    await until(() => atlasPages > before && !document.querySelector('[data-packing]'));
  }
  window.tools = { textures, until, button, press, changeTheme };
}
