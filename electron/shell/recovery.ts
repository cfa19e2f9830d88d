import { dialog, type BrowserWindow } from 'electron';
import type { Services } from '../server/services.ts';

/** A second crash this soon is likely to have the same cause, and reloading again would only loop. */
const REPEAT_WITHIN_MS = 60_000;
const CHOICES = ['Try again', 'Restart in safe mode', 'Quit'] as const;

/** `onSafeMode` is called just before the window closes, if the player has asked for safe mode. */
export function recoverFromCrashes(window: BrowserWindow, { log, notices }: Services, onSafeMode: () => void): void {
  let lastCrash = -Infinity;

  const ask = async (reason: string): Promise<void> => {
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'Redoubt keeps crashing.',
      detail: `Reason: ${reason}. Safe mode starts with the built-in themes and configs only. Details are in ${log.path}`,
      buttons: [...CHOICES],
      cancelId: CHOICES.indexOf('Quit'),
    });
    if (window.isDestroyed()) return;
    if (CHOICES[response] === 'Try again') return window.webContents.reload();
    if (CHOICES[response] === 'Restart in safe mode') onSafeMode();
    window.close();
  };

  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log.write(`The renderer is gone: ${reason}, exit code ${exitCode}`);
    const isRepeat = Date.now() - lastCrash < REPEAT_WITHIN_MS;
    lastCrash = Date.now();
    if (isRepeat) return void ask(reason);
    notices.add('The game crashed and has been started again.');
    // Not from inside this event: Chromium is still taking the old process down.
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  });
}
