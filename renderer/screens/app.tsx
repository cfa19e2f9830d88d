import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../core/formats/problems.ts';
import { matchName } from '../../core/formats/text.ts';
import { PlayScreen } from '../games/defence/play-screen.tsx';
import { settings } from '../host/store.ts';
import { dismiss, logError, toasts } from '../host/toasts.ts';
import { followSoundSettings } from '../theme/mixer.ts';
import { playMusic } from '../theme/music.ts';
import { Button } from '../ui/button.tsx';
import { FrameRate } from '../ui/frame-rate.tsx';
import { ARCADE } from './arcade-games.tsx';
import { DropZone, InstallDialog } from './install.tsx';
import { MainMenu } from './main-menu.tsx';
import { MapChoice } from '../games/defence/lobby.tsx';
import { ARCADE_IDS, go, screen, type Screen } from '../menus/navigation.ts';
import { OptionsPage } from '../menus/options/options.tsx';
import { ProblemsDialog } from '../menus/problems.tsx';
import { SavesAndReplays } from './saves-and-replays.tsx';
import { Workshop } from './workshop/workshop.tsx';

function CurrentScreen(): JSX.Element {
  const current = screen.value;
  switch (current.name) {
    case 'menu':
      return <MainMenu />;
    case 'maps':
      return <MapChoice mode={current.mode} />;
    case 'defence':
      return <PlayScreen start={current.launch} onLeave={() => go(current.from)} />;
    case 'lobby':
    case 'arcade': {
      const { Lobby, Play } = ARCADE[current.game];
      return current.name === 'lobby' ? <Lobby /> : <Play onLeave={() => go({ ...current, name: 'lobby' })} />;
    }
    case 'recorded': {
      const { opening, from } = current;
      const arcade = matchName(opening.recording.about.record.game, ARCADE_IDS);
      const Play = arcade && ARCADE[arcade].Play;
      return Play ? (
        <Play opening={opening} onLeave={() => go(from)} />
      ) : (
        <PlayScreen start={opening} onLeave={() => go(from)} />
      );
    }
    case 'savesAndReplays':
      return <SavesAndReplays />;
    case 'options':
      return <OptionsPage />;
    case 'workshop':
      return <Workshop />;
  }
}

/** A game chooses its own music. */
const GAME_SCREENS: Screen['name'][] = ['defence', 'arcade', 'recorded'];

export function App(): JSX.Element {
  const [error] = useErrorBoundary(logError) as [unknown, unknown];
  useEffect(followSoundSettings, []);
  useEffect(() => (GAME_SCREENS.includes(screen.value.name) ? undefined : playMusic('menu')), [screen.value]);
  if (error) return <Failure error={error} />;
  return (
    <>
      <CurrentScreen />
      <ProblemsDialog />
      <InstallDialog />
      <DropZone />
      <Toasts />
      {settings.value.showFps && <FrameRate />}
    </>
  );
}

function Toasts(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // A popover that is shown again rises above any dialog that has opened since.
  useLayoutEffect(() => {
    element.current?.hidePopover();
    element.current?.showPopover();
  }, [toasts.value]);
  return (
    <div class="toasts" ref={element} popover="manual" aria-live="polite">
      {toasts.value.map((toast) => (
        <p key={toast.message} class={`toast ${toast.tone}`}>
          <span>{toast.message}</span>
          <Button class="quiet" label="Dismiss" onPress={() => dismiss(toast)}>
            <X />
          </Button>
        </p>
      ))}
    </div>
  );
}

/** What shows in place of a blank window. */
export function Failure({ error }: { error: unknown }): JSX.Element {
  return (
    <div class="failure" role="alert">
      <h1>Redoubt has stopped</h1>
      <pre>{messageOf(error)}</pre>
      <p class="aside">If a theme or config may be the cause, start Redoubt with --safe-mode.</p>
      <Button class="primary" silent onPress={() => location.reload()}>
        Start again
      </Button>
    </div>
  );
}
