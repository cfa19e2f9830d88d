import '@fontsource-variable/exo-2';
import { render } from 'preact';
import { GAME_UIS } from './games/index.ts';
import { connect } from './host/connection.ts';
import { reportError } from './host/toasts.ts';
import { App, Failure } from './screens/app.tsx';
import { loadMenuArt } from './screens/menu-art.ts';
import { registerKeys } from './ui/bindings.ts';
import { followDisplaySettings } from './ui/display.ts';
import { guardDoubleClicks } from './ui/double-click.ts';
import { listenForGamepad } from './ui/gamepad.ts';
import { listenForHotkeys } from './ui/hotkeys.ts';

function show(page: preact.JSX.Element): void {
  const root = document.getElementById('app');
  root?.replaceChildren();
  if (root) render(page, root);
}

addEventListener('error', (event) => {
  // One without an error is only a notice, such as of a resize loop.
  if (event.error) reportError(event.error);
});
addEventListener('unhandledrejection', (event) => reportError(event.reason));
registerKeys(GAME_UIS.flatMap(({ keyGroups }) => keyGroups));
guardDoubleClicks();
listenForHotkeys();
listenForGamepad();
followDisplaySettings();

Promise.all([connect(), loadMenuArt()]).then(
  () => show(<App />),
  (error: unknown) => show(<Failure error={error} />),
);
