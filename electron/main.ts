import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, powerMonitor, type Event } from 'electron';
import { diskFile } from './content/folder.ts';
import { describeError } from './content/error-messages.ts';
import { createHandler } from './server/handler.ts';
import { startServices } from './server/services.ts';
import { parseArguments } from './shell/arguments.ts';
import { desktopNative } from './shell/desktop-native.ts';
import { decodeHandover, encodeHandover } from './shell/handover.ts';
import { installMenu } from './shell/menu.ts';
import { mountHandler, PAGE_URL, registerScheme } from './shell/protocol.ts';
import { recoverFromCrashes } from './shell/recovery.ts';
import { openWindow } from './shell/window.ts';
import { openLog } from './store/log.ts';
import { installationAt, playerFolder } from './store/paths.ts';

const home = playerFolder();
const log = openLog(home);
const options = parseArguments(process.argv, process.cwd());

/** What to do when the system or a second launch hands the game some ZIPs. */
type AcceptArchives = (archives: string[]) => Promise<void>;

let game: Promise<AcceptArchives | void>;

async function openGame(safeMode: boolean): Promise<AcceptArchives> {
  const services = await startServices({ installation: installationAt(app.getAppPath()), home, ...options, safeMode });
  const window = await openWindow(services);
  const native = desktopNative(window);
  mountHandler(createHandler(services, native));
  installMenu(native, services);
  // Safe mode opens in this same process. `app.relaunch` needs a helper that dies with an AppImage's mount.
  let afterClose = (): void => app.quit();
  recoverFromCrashes(window, services, () => (afterClose = () => start(true)));
  window.on('closed', () => afterClose());
  // A load that is cut short, as by closing at once, is no reason for an error box.
  window.loadURL(PAGE_URL).catch((error: unknown) => log.write(error));

  return async (archives) => {
    if (window.isMinimized()) window.restore();
    if (window.isVisible()) window.focus();
    for (const path of archives) {
      try {
        await services.pendingInstalls.add([diskFile(path)]);
        services.changes.publish('offers');
      } catch (error) {
        services.notices.add(describeError(error));
      }
    }
  };
}

function start(safeMode: boolean): void {
  // Not awaited: Electron does not become ready until this module has finished loading.
  game = app
    .whenReady()
    .then(() => openGame(safeMode))
    .catch(giveUp);
}

function queueInstalls(archives: string[]): void {
  void game.then((accept) => accept?.(archives));
}

/** Linux and macOS wait while the game saves. */
function quitBeforeShutdown(): void {
  // Electron asks Linux for time only if `shutdown` is not the first event to get a listener.
  powerMonitor.on('resume', () => undefined);
  // Electron's declarations leave out the event that its documentation describes.
  powerMonitor.on('shutdown', (event?: Event) => {
    event?.preventDefault();
    app.quit();
  });
}

function giveUp(error: unknown): void {
  log.write(error);
  dialog.showErrorBox('Redoubt cannot start', `${describeError(error)}\n\nDetails are in ${log.path}`);
  app.exit(1);
}

/** Chromium's caches get a subfolder. The one-instance lock lives there too, so each player's folder has its own. */
function moveChromiumData(): void {
  const folder = join(home, 'chromium');
  try {
    mkdirSync(folder, { recursive: true });
    app.setPath('userData', folder);
  } catch (error) {
    log.write(error);
  }
}

process.on('uncaughtException', (error) => log.write(error)).on('unhandledRejection', (error) => log.write(error));
moveChromiumData();

if (app.requestSingleInstanceLock(encodeHandover(options.archives))) {
  registerScheme();
  start(options.safeMode);
  app.once('ready', quitBeforeShutdown);
  // Electron would do this itself, but a library that tidies up on exit takes the signals over and ends the process unsaved.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => app.quit());
  queueInstalls(options.archives);
  app.on('second-instance', (_event, _argv, _folder, data) => queueInstalls(decodeHandover(data)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    queueInstalls([path]);
  });
  app.on('child-process-gone', (_event, { type, reason }) => log.write(`The ${type} process is gone: ${reason}`));
  // With no listener Electron would quit, even between a closed window and its restart in safe mode.
  app.on('window-all-closed', () => undefined);
} else {
  app.quit();
}
