import { extname, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow } from 'electron';
import { UserError } from '../../core/user-error.ts';
import type { Native } from '../server/native.ts';
import { writeAtomically } from '../store/files.ts';

export function desktopNative(window: BrowserWindow): Native {
  return {
    host: 'desktop',
    async openFolder(path) {
      const failure = await shell.openPath(path);
      if (failure !== '') throw new UserError(`${path} could not be opened: ${failure}`);
    },
    async saveFile(name, bytes) {
      const ending = extname(name).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(app.getPath('downloads'), name),
        filters: [{ name: `${ending.toUpperCase()} file`, extensions: [ending] }],
        properties: ['showOverwriteConfirmation'],
      });
      if (canceled) return null;
      await writeAtomically(filePath, bytes);
      return filePath;
    },
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    quit: () => window.close(),
  };
}
