/**
 * Stands in for the `electron` module, so that the packed main entry can run under Node. It is typed from Electron's
 * declarations, and fails on a call that Electron's documentation forbids at that point. The test that forks the
 * process is told what happens, and plays the part of the system.
 */
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import type * as Real from 'electron';
import type { Handler } from '../electron/server/handler.ts';
import { listenOnLoopback } from '../electron/server/loopback.ts';

const SCREEN = { x: 0, y: 0, width: 1920, height: 1040 };
/** Electron becomes ready only after the main module has run. */
const READY_AFTER_MS = 200;

let isReady = false;
let privileged: Real.CustomScheme[] | undefined;
const handlers = new Map<string, Handler>();
let window: BrowserWindow | undefined;

function tell(what: string, detail?: unknown): void {
  process.send?.({ what, detail });
}

function demand(condition: unknown, rule: string): asserts condition {
  if (condition) return;
  tell('violation', rule);
  throw new Error(rule);
}

function afterReady<T>(name: string, value: T): T {
  demand(isReady, `${name} is only available after the ready event`);
  return value;
}

const ready = new Promise<void>((resolve) => setTimeout(resolve, READY_AFTER_MS)).then(() => void (isReady = true));

export const app = Object.assign(new EventEmitter(), {
  isPackaged: true,
  whenReady: () => ready,
  getAppPath: () => process.env.DOUBLE_APP_PATH ?? '',
  getPath: () => tmpdir(),
  setPath(name: string, path: string) {
    demand(
      !isReady && existsSync(path),
      'setPath needs a folder that exists, and must come before ready to move the session',
    );
    tell('setPath', [name, path]);
  },
  requestSingleInstanceLock(data?: object) {
    tell('lock', data);
    return process.env.DOUBLE_SECOND_INSTANCE === undefined;
  },
  relaunch: (options?: Real.RelaunchOptions) => tell('relaunch', options),
  quit: () => void setImmediate(() => process.exit(0)),
  exit: (code?: number) => void setImmediate(() => process.exit(code)),
} satisfies Partial<Real.App>);

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    demand(!isReady && !privileged, 'registerSchemesAsPrivileged may be called once, before ready');
    privileged = schemes;
  },
  handle(scheme, handler) {
    afterReady('protocol.handle', handlers).set(scheme, async (request) => handler(request));
  },
} satisfies Partial<Real.Protocol>;

const defaultSession = {
  setPermissionRequestHandler: (handler) =>
    handler?.({} as Real.WebContents, 'media', (granted) => tell('permission', granted), {} as Real.PermissionRequest),
  setPermissionCheckHandler: () => undefined,
} satisfies Partial<Real.Session>;

export const session = {
  get defaultSession(): typeof defaultSession {
    return afterReady('session.defaultSession', defaultSession);
  },
};

export const screen = {
  getPrimaryDisplay: () => afterReady('screen', { workArea: SCREEN } as Real.Display),
  getAllDisplays: () => afterReady('screen', [{ workArea: SCREEN } as Real.Display]),
} satisfies Partial<Real.Screen>;

export const dialog = {
  showErrorBox: (title, content) => tell('errorBox', `${title}: ${content}`),
  showMessageBox(...args: unknown[]) {
    const { buttons = [], message } = args.at(-1) as Real.MessageBoxOptions;
    tell('messageBox', message);
    return Promise.resolve(
      afterReady('dialog', { response: buttons.indexOf('Restart in safe mode'), checkboxChecked: false }),
    );
  },
  showSaveDialog: () => Promise.resolve(afterReady('dialog', { canceled: true, filePath: '' })),
} satisfies Partial<Real.Dialog>;

export const shell = {
  openPath(path) {
    tell('openPath', path);
    return Promise.resolve('');
  },
} satisfies Partial<Real.Shell>;

export const Menu = {
  buildFromTemplate: (template) => afterReady('Menu.buildFromTemplate', { items: template } as Real.Menu),
  setApplicationMenu: (menu) => tell('menu', JSON.stringify(menu)),
} satisfies Partial<typeof Real.Menu>;

// prettier-ignore
type WindowCalls = Pick<Real.BrowserWindow, 'loadURL' | 'show' | 'focus' | 'restore' | 'maximize' | 'close' | 'destroy' | 'getNormalBounds'
  | 'isVisible' | 'isDestroyed' | 'isMinimized' | 'isMaximized' | 'isFullScreen' | 'setFullScreen'>;

export class BrowserWindow extends EventEmitter implements WindowCalls {
  readonly webContents = Object.assign(new EventEmitter(), {
    reload: () => tell('reload'),
    setWindowOpenHandler: (handler) => tell('windowOpen', handler({} as Real.HandlerDetails).action),
  } satisfies Partial<Real.WebContents>);

  private readonly flags = { visible: false, maximized: false, fullScreen: false, destroyed: false };

  constructor(private readonly options: Real.BrowserWindowConstructorOptions) {
    super();
    window = afterReady('BrowserWindow', this);
    tell('window', options);
  }

  /** The registered handler is put on loopback, where a real browser can load the page through it. */
  async loadURL(url: string): Promise<void> {
    const { protocol: withColon, host } = new URL(url);
    const scheme = withColon.slice(0, -1);
    const [handler, rights] = [handlers.get(scheme), privileged?.find((entry) => entry.scheme === scheme)?.privileges];
    demand(
      handler && rights?.standard && rights.secure && rights.supportFetchAPI,
      'a page needs a handled scheme that is standard, secure and open to fetch',
    );
    const loopback = await listenOnLoopback((request) => {
      const { pathname, search } = new URL(request.url);
      return handler(new Request(`${scheme}://${host}${pathname}${search}`, request));
    }, 0);
    this.emit('ready-to-show');
    tell('loaded', { url: loopback.url, ...this.flags });
  }

  show = (): void => void (this.alive().visible = true);
  focus = (): void => tell('focus');
  restore = (): void => void this.alive();
  maximize = (): void => void Object.assign(this.alive(), { maximized: true, visible: true });
  setFullScreen = (on: boolean): void => void (this.alive().fullScreen = on);
  isVisible = (): boolean => this.alive().visible;
  isMinimized = (): boolean => !this.alive();
  isMaximized = (): boolean => this.alive().maximized;
  isFullScreen = (): boolean => this.alive().fullScreen;
  isDestroyed = (): boolean => this.flags.destroyed;

  getNormalBounds(): Real.Rectangle {
    this.alive();
    const { x = 0, y = 0, width = 800, height = 600 } = this.options;
    return { x, y, width, height };
  }

  close(): void {
    let held = false;
    this.emit('close', { preventDefault: () => (held = true) });
    if (!held) this.destroy();
  }

  destroy(): void {
    this.alive().destroyed = true;
    app.emit('window-all-closed');
  }

  private alive(): typeof this.flags {
    demand(!this.flags.destroyed, 'a window cannot be used after it has been destroyed');
    return this.flags;
  }
}

process.on('message', ({ act, detail }: { act: string; detail: unknown }) => {
  if (act === 'close') window?.close();
  if (act === 'launchAgain') app.emit('second-instance', {}, [], '', detail);
  if (act === 'crash')
    window?.webContents.emit('render-process-gone', {}, {
      reason: 'crashed',
      exitCode: 11,
    } satisfies Real.RenderProcessGoneDetails);
  if (act === 'navigate')
    window?.webContents.emit('will-navigate', { url: detail, preventDefault: () => tell('navigationDenied', detail) });
});
