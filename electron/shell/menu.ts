import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { describeError } from '../content/error-messages.ts';
import type { Native } from '../server/native.ts';
import type { Services } from '../server/services.ts';

/** A game's menu: no reload or zoom, which would lose a run or blur the field. */
export function installMenu(native: Native, { folders, notices }: Services): void {
  const isMac = process.platform === 'darwin';
  const opens = (label: string, folder: string): MenuItemConstructorOptions => ({
    label,
    click: () => void native.openFolder(folder).catch((error: unknown) => notices.add(describeError(error))),
  });
  const game: MenuItemConstructorOptions[] = [
    opens('Open Config Folder', folders.config),
    opens('Open Themes Folder', folders.themes),
    opens('Open Player Folder', folders.home),
    { type: 'separator' },
    { role: isMac ? 'close' : 'quit' },
  ];
  const view: MenuItemConstructorOptions[] = [{ role: 'togglefullscreen' }];
  // The role has F11 on Windows and Linux only.
  if (isMac)
    view.push({ label: 'Full Screen', accelerator: 'F11', visible: false, click: () => native.toggleFullScreen() });
  if (!app.isPackaged) view.push({ role: 'toggleDevTools' });

  const shared = [
    { label: 'Game', submenu: game },
    { label: 'View', submenu: view },
  ];
  // On macOS, copy and paste in a text box work only if the menu has them.
  const template: MenuItemConstructorOptions[] = isMac
    ? [{ role: 'appMenu' }, ...shared, { role: 'editMenu' }, { role: 'windowMenu' }]
    : shared;
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
