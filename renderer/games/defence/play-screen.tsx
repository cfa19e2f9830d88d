import { useSignal } from '@preact/signals';
import { Menu, RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Defence } from '../../../core/games/defence/defence.ts';
import { retuned } from '../../../core/games/defence/sandbox.ts';
import { hashOf } from '../../../core/play/hash.ts';
import { toast } from '../../host/toasts.ts';
import { Ending } from '../../menus/ending.tsx';
import type { PlayScreenProps } from '../../menus/game-ui.ts';
import { PauseMenu, usePauseWhileAway } from '../../menus/pause-menu.tsx';
import { ProblemsButton } from '../../menus/problems.tsx';
import { RestartButton } from '../../menus/restart-button.tsx';
import { titleOf } from '../../menus/saved-games.ts';
import { ReplayBar } from '../../menus/session-controls.tsx';
import { TimeControls } from '../../menus/time-controls.tsx';
import { replaceGame } from '../../session/timeline.ts';
import { playMusic } from '../../theme/music.ts';
import { Button } from '../../ui/button.tsx';
import { Arena } from './arena.tsx';
import { autoStartInput } from './auto-start.ts';
import { Commander } from './commander.ts';
import { modeHudOf } from './hud/mode-hud.tsx';
import { SidePanel } from './hud/side-panel.tsx';
import { Gauges } from './hud/status-bar.tsx';
import { lineupSubtitle } from './lineup.ts';
import { soundOut } from './sounds.ts';

type Props = PlayScreenProps<Defence>;

export function DefenceScreen(props: Props): JSX.Element {
  const { session, newGame, ...exits } = props;
  const commander = useMemo(() => new Commander(session), [session]);
  const inMenu = useSignal(false);
  usePauseWhileAway(session, !session.game.setup.rules.sandbox);
  useEffect(() => playMusic('defence'), []);
  useEffect(() => session.addInput(autoStartInput(session)), [session]);
  useEffect(() => session.addInput(() => commander.sendQueuedCreep()), [session]);
  useEffect(() => session.listen((event) => soundOut(commander.seat, event)), [session]);
  return (
    <div class="play">
      <header class="status-bar">
        <Gauges commander={commander} />
        <p class="whereabouts">
          {titleOf(session.about, lineupSubtitle)}
          {session.about.rewound && ' · rewound'}
        </p>
        <ProblemsButton />
        <ConfigChangeNotice {...props} />
        <TimeControls session={session} />
        {/* Esc first cancels the tool or the selection; a click always opens the menu. */}
        <Button
          label="Menu"
          hotkey="Escape"
          onPress={({ isTrusted }) => (inMenu.value = isTrusted || !commander.cancel())}
        >
          <Menu />
        </Button>
      </header>
      <Arena commander={commander} background={newGame?.draftBackground ?? session.about.background} />
      <SidePanel commander={commander} />
      <ReplayBar session={session} />
      {inMenu.value && <PauseMenu session={session} onResume={() => (inMenu.value = false)} {...exits} />}
      <EndDialog commander={commander} {...exits} />
    </div>
  );
}

/** Sandbox takes a changed config at once. A real game keeps its own, and offers to start again. */
function ConfigChangeNotice({ session, newGame, onRestart }: Props): JSX.Element | null {
  const { setup } = session.watch();
  const { rules, map } = newGame?.setup ?? setup;
  const changed = useMemo(
    () => ({ rules: hashOf(rules) !== hashOf(setup.rules), map: hashOf(map) !== hashOf(setup.map) }),
    [newGame],
  );
  const { sandbox } = setup.rules;
  const isStale = changed.rules || changed.map;
  useEffect(() => {
    if (!sandbox || !isStale) return;
    if (changed.map) onRestart();
    else replaceGame(session, new Defence({ ...setup, rules }, retuned(session.game.state, rules)));
    toast(changed.map ? 'The changed map is in play.' : 'The changed config is in play.');
  }, [changed]);
  if (sandbox || !isStale) return null;
  return (
    <RestartButton class="notice" hasProgress={session.hasProgress} onRestart={onRestart}>
      <RefreshCw /> Restart with the changed {changed.rules ? 'config' : 'map'}
    </RestartButton>
  );
}

function EndDialog({
  commander,
  ...exits
}: Pick<Props, 'onRestart' | 'onLeave'> & { commander: Commander }): JSX.Element {
  const { session } = commander;
  const game = session.watch();
  const { wave, nextWave } = game.state;
  const won = game.outcomeFor(session.seat) === 'won';
  const lead = won ? 'The redoubt holds.' : `The redoubt fell in ${game.stage.unit.toLowerCase()} ${wave}.`;
  const continueEndless = (): void => commander.order({ type: 'continueEndless' });
  return (
    <Ending session={session} lead={lead} onContinue={won && nextWave ? continueEndless : undefined} {...exits}>
      {modeHudOf(commander).results}
    </Ending>
  );
}
