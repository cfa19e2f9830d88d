import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { diskFile } from './content/folder.ts';
import { explain } from './content/refusal.ts';
import { createHandler } from './server/handler.ts';
import { startServices } from './server/services.ts';
import { parseArguments } from './shell/arguments.ts';
import { desktopNative } from './shell/desktop-native.ts';
import { installMenu } from './shell/menu.ts';
import { mountHandler, PAGE_URL, registerScheme } from './shell/protocol.ts';
import { recoverFromCrashes } from './shell/recovery.ts';
import { openWindow } from './shell/window.ts';
import { openLog } from './store/log.ts';
import { installationAt, playerFolder } from './store/places.ts';

const home = playerFolder();
const log = openLog(home);
const options = parseArguments(process.argv, process.cwd());

/** Opens the game, and returns what to do when the system or a second launch hands it some ZIPs. */
async function start(): Promise<(archives: string[]) => Promise<void>> {
  const services = await startServices({ installation: installationAt(app.getAppPath()), home, ...options });
  const window = await openWindow(services);
  const native = desktopNative(window);
  mountHandler(createHandler(services, native));
  installMenu(native, services);
  recoverFromCrashes(window, services);
  // A load that is cut short, as by closing at once, is no reason for an error box.
  window.loadURL(PAGE_URL).catch((error: unknown) => log.write(error));

  return async (archives) => {
    if (window.isMinimized()) window.restore();
    if (window.isVisible()) window.focus();
    for (const path of archives) {
      try {
        await services.offers.add([diskFile(path)]);
        services.changes.publish('offers');
      } catch (error) {
        services.notices.add(explain(error));
      }
    }
  };
}

function giveUp(error: unknown): void {
  log.write(error);
  dialog.showErrorBox('Redoubt cannot start', `${explain(error)}\n\nDetails are in ${log.path}`);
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

// Chromium may reorder a second launch's arguments, so that launch reads its own and sends the result.
if (app.requestSingleInstanceLock({ archives: options.archives })) {
  registerScheme();
  // Not awaited: Electron does not become ready until this module has finished loading.
  const started = app.whenReady().then(start);
  const offer = (archives: string[]): void =>
    void started.then(
      (accept) => accept(archives),
      () => undefined,
    );
  started.catch(giveUp);
  offer(options.archives);
  app.on('second-instance', (_event, _argv, _folder, data) =>
    offer((data as { archives?: string[] } | null)?.archives ?? []),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    offer([path]);
  });
  app.on('window-all-closed', () => app.quit());
} else {
  app.quit();
}
