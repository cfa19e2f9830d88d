// Runs in Electron's main process before the game does, so that nothing a test needs has to race with the game's start.
const { basename, join } = require('node:path');
const { app, dialog } = require('electron');

// Playwright cannot answer a native dialog, so files go where the browser host puts them.
dialog.showSaveDialog = async (_window, { defaultPath }) => ({
  canceled: false,
  filePath: join(process.env.REDOUBT_HOME, 'exports', basename(defaultPath)),
});

dialog.showErrorBox = (title, content) => console.log(`${title}: ${content}`);

app.once('browser-window-created', (_event, window) => {
  // The test loads the game itself, once its listeners and scripts are in place. A load before that would use up the notices.
  window.loadURL = () => window.webContents.loadURL('about:blank#waiting');
  // The desktop's own pointer is reported again after each screenshot, and would move the one that the test is steering.
  window.setIgnoreMouseEvents(true);
});
