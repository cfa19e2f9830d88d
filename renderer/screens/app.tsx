import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { messageOf } from '../../core/formats/problems.ts';
import { MissionsScreen } from '../games/defence/missions/missions-screen.tsx';
import { uiFor } from '../games/index.ts';
import { settings } from '../host/store.ts';
import { logError } from '../host/toasts.ts';
import { playModMusic } from '../theme/music.ts';
import { Button } from '../ui/button.tsx';
import { FrameRate } from '../ui/frame-rate.tsx';
import { DropZone } from './install/drop-zone.tsx';
import { InstallDialog } from './install/install.tsx';
import { MainMenu } from './main-menu.tsx';
import { Mods } from './mods/mods.tsx';
import { go, screen } from '../menus/navigation.ts';
import { OptionsPage } from '../menus/options/options.tsx';
import { ProblemsDialog } from '../menus/problems.tsx';
import { NetworkScreen } from './network/network-screen.tsx';
import { OpeningDialog } from './opening-dialog.tsx';
import { Play } from './play.tsx';
import { SavesAndReplays } from './saves-and-replays.tsx';
import { isInGame, modMusic } from './screen-mod.ts';
import { Splash } from './splash.tsx';
import { Toasts } from './toasts.tsx';
import { isWarm, warmUp } from './warm-up.ts';
import { Workshop } from './workshop/workshop.tsx';

function CurrentScreen(): JSX.Element {
  const current = screen.value;
  if (current.name !== 'menu' && !isWarm.value) return <Splash />;
  switch (current.name) {
    case 'menu':
      return <MainMenu />;
    case 'lobby': {
      const { Lobby } = uiFor(current.mode);
      return <Lobby mode={current.mode} />;
    }
    case 'missions':
      return <MissionsScreen key={current.mod} mod={current.mod} />;
    case 'play':
      return <Play key={current} ui={uiFor(current.mode)} start={current.start} onLeave={() => go(current.from)} />;
    case 'network':
      return <NetworkScreen />;
    case 'savesAndReplays':
      return <SavesAndReplays />;
    case 'mods':
      return <Mods />;
    case 'options':
      return <OptionsPage />;
    case 'workshop':
      return <Workshop />;
  }
}

/** What goes with every screen, once the catalogue and the theme are there. */
function MusicAndDialogs(): JSX.Element {
  // A game chooses its own piece.
  useEffect(
    () => playModMusic(modMusic.value, isInGame.value ? undefined : 'menu'),
    [screen.value, isInGame.value, modMusic.value],
  );
  return (
    <>
      <ProblemsDialog />
      <InstallDialog />
    </>
  );
}

export function App(): JSX.Element {
  const [error] = useErrorBoundary(logError) as [unknown, unknown];
  const [warmUpError, setWarmUpError] = useState<unknown>();
  // An effect runs after the paint, so the menu is on the screen first.
  useEffect(() => void warmUp().catch(setWarmUpError), []);
  if (error ?? warmUpError) return <Failure error={error ?? warmUpError} />;
  return (
    <>
      <CurrentScreen />
      <OpeningDialog />
      {isWarm.value && <MusicAndDialogs />}
      <DropZone />
      <Toasts />
      {settings.value.showFps && <FrameRate />}
    </>
  );
}

/** What shows in place of a blank window. */
export function Failure({ error }: { error: unknown }): JSX.Element {
  return (
    <div class="failure" role="alert">
      <h1>Redoubt has stopped</h1>
      <p>Something went wrong, and the game cannot go on.</p>
      <details>
        <summary>Details</summary>
        <pre>{messageOf(error)}</pre>
        <p class="aside">If a theme or config may be the cause, start Redoubt with --safe-mode.</p>
      </details>
      <Button class="primary" silent onPress={() => location.reload()}>
        Start again
      </Button>
    </div>
  );
}
