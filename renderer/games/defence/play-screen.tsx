import { useSignal } from '@preact/signals';
import { RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Defence } from '../../../core/games/defence/defence.ts';
import { retuned } from '../../../core/games/defence/retune.ts';
import { isSameJson } from '../../../core/same-json.ts';
import { toast } from '../../host/toasts.ts';
import { GameOverDialog } from '../../menus/game-over-dialog.tsx';
import type { PlayScreenProps } from '../../menus/game-ui.ts';
import { go } from '../../menus/navigation.ts';
import { PauseMenu, usePauseWhileAway } from '../../menus/pause-menu.tsx';
import { ProblemsButton } from '../../menus/problems.tsx';
import { RestartButton } from '../../menus/restart-button.tsx';
import { titleOf } from '../../menus/saved-games.ts';
import { ReplayBar } from '../../menus/session-controls.tsx';
import { TimeControls } from '../../menus/time-controls.tsx';
import { skin } from '../../theme/skin.ts';
import { DefenceController } from './controller.ts';
import { describeDepartures } from './departures.ts';
import { Finale } from './hud/finale.tsx';
import { modeHudOf } from './hud/mode-hud.tsx';
import { lineupSubtitle } from './lineup.ts';
import { missionAward, StarGauge, useCodex } from './missions/mission-hud.tsx';
import { missionOf } from './missions/start-mission.ts';
import { PlayLayout } from './play-layout.tsx';

type Props = PlayScreenProps<Defence>;

export function DefenceScreen(props: Props): JSX.Element {
  const { session, newGame, ...exits } = props;
  const controller = useMemo(() => new DefenceController(session), [session]);
  const inMenu = useSignal(false);
  usePauseWhileAway(session, !session.game.setup.rules.sandbox);
  useCodex(controller);
  const status = (
    <>
      <StarGauge controller={controller} />
      <p class="whereabouts">
        {titleOf(session.about, lineupSubtitle)}
        {session.about.rewound && ' · rewound'}
      </p>
      <ProblemsButton />
      <ConfigChangeNotice {...props} controller={controller} />
    </>
  );
  return (
    <PlayLayout
      controller={controller}
      background={newGame?.draftBackground ?? session.about.background}
      status={status}
      timeControls={<TimeControls session={session} />}
      onMenu={() => (inMenu.value = true)}
    >
      <ReplayBar session={session} />
      {inMenu.value && <PauseMenu session={session} onResume={() => (inMenu.value = false)} {...exits} />}
      <EndDialog controller={controller} {...exits} />
    </PlayLayout>
  );
}

/** Sandbox takes a changed config at once. A real game keeps its own, and offers to start again. */
function ConfigChangeNotice({
  session,
  newGame,
  onRestart,
  controller,
}: Props & { controller: DefenceController }): JSX.Element | null {
  const { setup } = session.watch();
  const { rules, map } = newGame?.setup ?? setup;
  const changed = useMemo(
    () => ({ rules: !isSameJson(rules, setup.rules), map: !isSameJson(map, setup.map) }),
    [newGame],
  );
  const { sandbox } = setup.rules;
  const isStale = changed.rules || changed.map;
  useEffect(() => {
    if (!sandbox || !isStale) return;
    if (changed.map) {
      onRestart();
      return toast('The changed map is in play.');
    }
    const departures = describeDepartures(controller.board, rules, skin.peek().sections);
    controller.switchRules(new Defence({ ...setup, rules }, retuned(session.game, rules)));
    // A warning stays, and the player may still be in their editor.
    if (departures) toast(`The changed config is in play. ${departures}`, 'warning');
    else toast('The changed config is in play.');
  }, [changed]);
  if (sandbox || !isStale) return null;
  return (
    <RestartButton class="notice" hasProgress={session.hasProgress} onRestart={onRestart}>
      <RefreshCw /> Restart with the changed {changed.rules ? 'config' : 'map'}
    </RestartButton>
  );
}

function EndDialog({
  controller,
  ...exits
}: Pick<Props, 'onRestart' | 'onLeave'> & { controller: DefenceController }): JSX.Element {
  const { session } = controller;
  const game = session.watch();
  const { wave, nextWave } = game.state;
  const outcome = game.outcomeFor(session.seat);
  const won = outcome === 'won';
  // A game that was opened after its end goes straight to the results.
  const owesFinale = useSignal(false);
  useEffect(() => {
    if (outcome === 'playing' && !session.playback) owesFinale.value = true;
  }, [outcome]);
  if (outcome !== 'playing' && owesFinale.value) return <Finale won={won} onEnd={() => (owesFinale.value = false)} />;

  const found = missionOf(session.about);
  const epilogue = found?.played === found?.mission ? found?.mission.epilogue : null;
  const lead = won
    ? (epilogue ?? 'The redoubt holds.')
    : `The redoubt fell in ${game.stage.unit.toLowerCase()} ${wave}.`;
  // A mission that was continued from the main menu leads on to the next one all the same.
  const leadsOn = won && found && !session.about.mod?.mission?.isTrial;
  const onNext = leadsOn ? (): void => go({ name: 'missions', mod: found.variant.id }) : undefined;
  const continueEndless = (): void => controller.command({ type: 'continueEndless' });
  return (
    <GameOverDialog
      session={session}
      lead={lead}
      award={won ? missionAward(controller) : undefined}
      onNext={onNext}
      onContinue={won && nextWave ? continueEndless : undefined}
      {...exits}
    >
      {modeHudOf(controller).results}
    </GameOverDialog>
  );
}
