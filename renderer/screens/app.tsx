import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../core/formats/problems.ts';
import { PlayScreen } from '../games/defence/play-screen.tsx';
import { dismiss, logError, toasts } from '../host/toasts.ts';
import { followSoundSettings } from '../theme/mixer.ts';
import { Button } from '../ui/button.tsx';
import { DropZone, InstallDialog } from './install.tsx';
import { MainMenu } from './main-menu.tsx';
import { MapChoice } from './map-choice.tsx';
import { go, screen } from './navigation.ts';
import { Options } from './options/options.tsx';
import { Page } from './page.tsx';
import { ProblemsDialog } from './problems.tsx';
import { Workshop } from './workshop/workshop.tsx';

function CurrentScreen(): JSX.Element {
  const current = screen.value;
  switch (current.name) {
    case 'menu':
      return <MainMenu />;
    case 'maps':
      return <MapChoice mode={current.mode} />;
    case 'defence':
      return <PlayScreen launch={current.launch} onLeave={() => go(current.from)} />;
    case 'options':
      return (
        <Page title="Options">
          <Options />
        </Page>
      );
    case 'workshop':
      return <Workshop />;
  }
}

export function App(): JSX.Element {
  const [error] = useErrorBoundary(logError) as [unknown, unknown];
  useEffect(followSoundSettings, []);
  if (error) return <Failure error={error} />;
  return (
    <>
      <CurrentScreen />
      <ProblemsDialog />
      <InstallDialog />
      <DropZone />
      <Toasts />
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
