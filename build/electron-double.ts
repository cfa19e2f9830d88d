/**
 * Stands in for the `electron` module, so that the packed main entry can start under Node on a machine with no runtime.
 * It has just what starting and closing need, typed from Electron's declarations. The rest is tested in Electron itself.
 */
import { EventEmitter, once } from 'node:events';
import type * as Real from 'electron';
import type { Handler } from '../electron/server/handler.ts';
import { listenOnLoopback } from '../electron/server/loopback.ts';

const DISPLAY = { workArea: { x: 0, y: 0, width: 1920, height: 1040 } } as Real.Display;
const nothing = (): undefined => undefined;

let handler: Handler;

export const app = Object.assign(new EventEmitter(), {
  isPackaged: true,
  whenReady: (): Promise<void> => once(app, 'ready').then(nothing),
  getAppPath: () => process.cwd(),
  setPath: nothing,
  requestSingleInstanceLock: () => true,
  quit: () => process.exit(0),
  exit: (code) => process.exit(code),
} satisfies Partial<Real.App>);

// Electron becomes ready only after the main module has run.
setImmediate(() => app.emit('ready'));

export const protocol = {
  registerSchemesAsPrivileged: nothing,
  isProtocolHandled: () => false,
  handle: (_scheme, respond) => void (handler = async (request) => respond(request)),
} satisfies Partial<Real.Protocol>;

export const session = {
  defaultSession: {
    setPermissionRequestHandler: nothing,
    setPermissionCheckHandler: nothing,
  } satisfies Partial<Real.Session>,
};

export const screen = {
  getPrimaryDisplay: () => DISPLAY,
  getAllDisplays: () => [DISPLAY],
} satisfies Partial<Real.Screen>;

export const Menu = { buildFromTemplate: () => ({}) as Real.Menu, setApplicationMenu: nothing } satisfies Partial<
  typeof Real.Menu
>;

export const dialog = { showErrorBox: console.error } satisfies Partial<Real.Dialog>;
export const powerMonitor = new EventEmitter();
export const shell = {};

export class BrowserWindow extends EventEmitter {
  readonly webContents = Object.assign(new EventEmitter(), {
    isCrashed: () => false,
    setWindowOpenHandler: nothing,
  } satisfies Partial<Real.WebContents>);

  private visible = false;

  /** Puts the handler on loopback, where a browser can load the page, and tells the test that forked this process. */
  async loadURL(): Promise<void> {
    const { url } = await listenOnLoopback(handler, 0);
    // As on Wayland, there is no `ready-to-show`.
    this.webContents.emit('did-finish-load');
    process.send?.({ url, visible: this.visible });
  }

  show = (): void => void (this.visible = true);
  focus = nothing;
  close = (): void => void this.emit('close', { preventDefault: nothing });
  destroy = (): void => void this.emit('closed');
  getNormalBounds = (): Real.Rectangle => DISPLAY.workArea;
  isVisible = (): boolean => this.visible;
  isMinimized = (): boolean => false;
  isMaximized = (): boolean => false;
  isFullScreen = (): boolean => false;
  isDestroyed = (): boolean => false;
}
