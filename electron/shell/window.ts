import { join } from 'node:path';
import { BrowserWindow, screen, type Event } from 'electron';
import type { Services } from '../server/services.ts';
import { WINDOW_FORMAT, type WindowState } from '../store/formats.ts';
import { StoredFile } from '../store/stored-file.ts';
import { placeWindow, MIN_WINDOW_SIZE } from './placement.ts';
import { PAGE_URL } from './protocol.ts';

/** The page's own background, so that nothing white shows before it paints or while it is resized. */
const BACKGROUND = '#0a0f1a';
const SAVE_BEFORE_CLOSE_MS = 3000;
/** A page that never loads must not leave the game running unseen. */
const SHOW_AT_LATEST_MS = 4000;

export async function openWindow(services: Services): Promise<BrowserWindow> {
  const file = new StoredFile(join(services.folders.home, 'window.json'), WINDOW_FORMAT, (message) =>
    services.log.write(message),
  );
  const saved = await file.read().catch(() => null);
  const bounds = placeWindow(
    saved?.bounds,
    screen.getPrimaryDisplay().workArea,
    screen.getAllDisplays().map(({ workArea }) => workArea),
  );
  const window = new BrowserWindow({
    ...bounds,
    minWidth: Math.min(MIN_WINDOW_SIZE.width, bounds.width),
    minHeight: Math.min(MIN_WINDOW_SIZE.height, bounds.height),
    title: 'Redoubt',
    icon: services.installation.icon,
    backgroundColor: BACKGROUND,
    show: false,
    autoHideMenuBar: true,
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });

  // The page may reload itself, and nothing else.
  window.webContents.on('will-navigate', (event) => {
    if (event.url !== PAGE_URL) event.preventDefault();
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  showWhenReady(window, saved);
  holdCloseUntilSaved(window, services, file);
  return window;
}

function showWhenReady(window: BrowserWindow, saved: WindowState | null): void {
  const show = (): void => {
    clearTimeout(deadline);
    if (window.isDestroyed() || window.isVisible()) return;
    // Maximising shows the window, so it has to wait until now as well.
    if (saved?.maximized) window.maximize();
    window.show();
    if (saved?.fullScreen) window.setFullScreen(true);
  };
  const deadline = setTimeout(show, SHOW_AT_LATEST_MS);
  window.once('ready-to-show', show);
  // On Wayland a hidden window is not painted, so it would never be ready to show.
  window.webContents.once('did-finish-load', show);
}

/** Resolves when the page has saved, or when it is plain that it will not. */
function askPageToSave({ webContents }: BrowserWindow, services: Services): Promise<void> {
  return new Promise((resolve) => {
    if (webContents.isCrashed()) return resolve();
    webContents.once('render-process-gone', () => resolve());
    setTimeout(resolve, SAVE_BEFORE_CLOSE_MS);
    services.onReadyToClose = resolve;
    services.changes.publish('closing');
  });
}

/** Requests made while a page unloads get lost, so the page is asked to save while it is still whole. */
function holdCloseUntilSaved(window: BrowserWindow, services: Services, file: StoredFile<WindowState>): void {
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    const state = {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    };
    await Promise.allSettled([askPageToSave(window, services), file.write(state)]);
    await services.close().finally(() => window.destroy());
  };
  const hold = (event: Event): void => {
    event.preventDefault();
    closing ??= close();
  };
  window.on('close', hold);
  // Windows shuts down without closing the window. Its later `session-end` leaves no time for the page to answer.
  window.on('query-session-end', hold);
}
