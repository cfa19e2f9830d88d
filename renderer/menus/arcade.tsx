import { useSignal } from '@preact/signals';
import { Menu } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameFactory } from '../../core/play/definition.ts';
import type { Game } from '../../core/play/game.ts';
import { hashOf } from '../../core/play/hash.ts';
import type { RecordKey } from '../../core/play/records.ts';
import type { SaveRules } from '../session/autosaver.ts';
import { newRunId, newSeed, Session, type Opening } from '../session/session.ts';
import { Button } from '../ui/button.tsx';
import { PauseMenu, usePauseWhileAway } from './pause-menu.tsx';
import { ProblemsButton } from './problems.tsx';
import { RestartButton } from './restart-button.tsx';
import { ReplayBar } from './session-controls.tsx';
import { PauseButton, PausedSign, TimeControls } from './time-controls.tsx';

/** What the Arcade games share in play: starting and restarting, and the frame round the field. */

export interface Plan<G extends Game> {
  setup: G['setup'];
  title: string;
  record: RecordKey;
}

export interface ArcadeProps<G extends Game> {
  session: Session<G>;
  /** The config on disk is no longer the one in play. */
  isStale: boolean;
  onRestart: () => void;
  onLeave: () => void;
}

export interface ArcadeGame<G extends Game> extends SaveRules<G> {
  engine: GameFactory<G>;
  /** The game that its opening screen stands at, under the config as it now is; undefined if that cannot be played. */
  plan(seed: number): Plan<G> | undefined;
  Hud: (props: ArcadeProps<G>) => JSX.Element;
}

/** Plays a stored game, or without an `opening` a new one. */
export function ArcadeScreen<G extends Game>({
  game,
  opening,
  onLeave,
}: {
  game: ArcadeGame<G>;
  opening?: Opening | undefined;
  onLeave: () => void;
}): JSX.Element | null {
  const { engine, Hud } = game;
  const begin = ({ setup, title, record }: Plan<G>): Session<G> =>
    new Session(
      engine,
      {
        game: engine.create({ ...setup, seed: newSeed() }),
        about: { id: newRunId(), title, record, rewound: false, background: null },
      },
      game,
    );
  const [session, setSession] = useState(() => {
    if (opening) return new Session(engine, opening, game);
    const plan = game.plan(0);
    return plan && begin(plan);
  });
  useEffect(() => session?.keep(), [session]);
  if (!session) return null;
  const { setup } = session.match.game;
  // A loaded game keeps the config that it was saved with.
  const onDisk = opening ? undefined : game.plan(setup.seed);
  const restart = (): void => setSession(begin(onDisk ?? { ...session.about, setup }));
  return (
    <Hud
      key={session}
      session={session}
      isStale={onDisk !== undefined && hashOf(onDisk.setup) !== hashOf(setup)}
      onRestart={restart}
      onLeave={onLeave}
    />
  );
}

interface FrameProps<G extends Game> extends ArcadeProps<G> {
  status: ComponentChildren;
  /** Buttons for the top right corner. */
  corner?: ComponentChildren;
  /** A dialog that has to be answered. It gives way to the menu for as long as that is open. */
  question?: (openMenu: () => void) => ComponentChildren;
  children: ComponentChildren;
}

export function ArcadeFrame<G extends Game>({
  session,
  isStale,
  status,
  corner,
  question,
  children,
  ...exits
}: FrameProps<G>): JSX.Element {
  const { match } = session;
  const inMenu = useSignal(false);
  const openMenu = (): void => void (inMenu.value = true);
  usePauseWhileAway(match);
  return (
    <div class="play arcade">
      <header class="status-bar">
        {status}
        <ProblemsButton />
        {isStale && (
          <RestartButton class="notice" hasProgress={session.hasProgress} onRestart={exits.onRestart}>
            Restart with the changed config
          </RestartButton>
        )}
        {session.playback ? <TimeControls match={match} /> : <PauseButton match={match} />}
        <Button label="Menu" hotkey="Escape" onPress={openMenu}>
          <Menu />
        </Button>
        {corner}
      </header>
      <main class="arena">
        {children}
        <div class="alerts">
          <PausedSign match={match} />
        </div>
      </main>
      <ReplayBar session={session} />
      {inMenu.value ? (
        <PauseMenu session={session} onResume={() => (inMenu.value = false)} {...exits} />
      ) : (
        question?.(openMenu)
      )}
    </div>
  );
}
