import { useSignal } from '@preact/signals';
import { Menu, RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { catalogue } from '../../host/store.ts';
import { toast } from '../../host/toasts.ts';
import { Ending } from '../../menus/ending.tsx';
import { PauseMenu, usePauseWhileAway } from '../../menus/pause-menu.tsx';
import { ProblemsButton } from '../../menus/problems.tsx';
import { RestartButton } from '../../menus/restart-button.tsx';
import { titleOf } from '../../menus/saved-games.ts';
import { ReplayBar } from '../../menus/session-controls.tsx';
import { TimeControls } from '../../menus/time-controls.tsx';
import type { Opening } from '../../session/session.ts';
import { playMusic } from '../../theme/music.ts';
import { Button } from '../../ui/button.tsx';
import { Arena } from './arena.tsx';
import { modeHudOf } from './hud/mode-hud.tsx';
import { SidePanel } from './hud/side-panel.tsx';
import { Gauges } from './hud/status-bar.tsx';
import type { Launch } from './launch.ts';
import { Run } from './run.ts';

interface Exits {
  onRestart: () => void;
  onLeave: () => void;
}

export function PlayScreen({ start, onLeave }: { start: Launch | Opening; onLeave: () => void }): JSX.Element {
  const [run, setRun] = useState(() => Run.from(start));
  useEffect(() => run.session.keep(), [run]);
  useEffect(() => playMusic('defence'), []);
  return <RunScreen key={run} run={run} onRestart={() => setRun(run.again())} onLeave={onLeave} />;
}

function RunScreen({ run, ...exits }: Exits & { run: Run }): JSX.Element {
  const { match, commander, session } = run;
  const inMenu = useSignal(false);
  usePauseWhileAway(match, !match.game.setup.rules.sandbox);
  return (
    <div class="play">
      <header class="status-bar">
        <Gauges commander={commander} />
        <p class="whereabouts">
          {titleOf(run.about)}
          {run.about.rewound && ' · rewound'}
        </p>
        <ProblemsButton />
        <ConfigNews run={run} onRestart={exits.onRestart} />
        <TimeControls match={match} />
        {/* Esc first puts down what is in hand; a click always opens the menu. */}
        <Button
          label="Menu"
          hotkey="Escape"
          onPress={({ isTrusted }) => (inMenu.value = isTrusted || !commander.cancel())}
        >
          <Menu />
        </Button>
      </header>
      <Arena run={run} />

      <SidePanel commander={commander} />
      <ReplayBar session={session} />
      {inMenu.value && <PauseMenu session={session} onResume={() => (inMenu.value = false)} {...exits} />}
      <EndDialog run={run} {...exits} />
    </div>
  );
}

/** Sandbox takes a changed config at once. A real game keeps its own, and offers to start again. */
function ConfigNews({ run, onRestart }: { run: Run; onRestart: () => void }): JSX.Element | null {
  const stale = useMemo(() => run.staleness(), [run, catalogue.value]);
  const { sandbox } = run.match.watch().setup.rules;
  const isStale = stale.rules || stale.map;
  useEffect(() => {
    if (!sandbox || !isStale) return;
    if (stale.map) onRestart();
    else run.retune();
    toast(stale.map ? 'The changed map is in play.' : 'The changed config is in play.');
  }, [stale]);
  if (sandbox || !isStale) return null;
  return (
    <RestartButton class="notice" hasProgress={run.session.hasProgress} onRestart={onRestart}>
      <RefreshCw /> Restart with the changed {stale.rules ? 'config' : 'map'}
    </RestartButton>
  );
}

function EndDialog({ run: { commander, match, session }, ...exits }: Exits & { run: Run }): JSX.Element {
  const { game } = match;
  const { state } = commander.board;
  const won = game.outcomeFor(match.seat) === 'won';
  const lead = won ? 'The redoubt holds.' : `The redoubt fell in ${game.stage.unit.toLowerCase()} ${state.wave}.`;
  const goOn = (): void => void commander.order({ type: 'continueEndless' });
  return (
    <Ending session={session} lead={lead} onContinue={won && state.nextWave ? goOn : undefined} {...exits}>
      {modeHudOf(commander).results}
    </Ending>
  );
}
