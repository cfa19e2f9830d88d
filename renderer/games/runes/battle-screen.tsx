import { useSignal } from '@preact/signals';
import { Flag, Lightbulb, Menu, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isPlayersTurn } from '../../../core/games/runes/drift.ts';
import { teamRefusal, type RunesSetup } from '../../../core/games/runes/model.ts';
import { Runes, RUNES_ENGINE } from '../../../core/games/runes/runes.ts';
import { findDrift, PATHS } from '../../../core/games/runes/search.ts';
import { hashOf } from '../../../core/play/hash.ts';
import type { RecordKey } from '../../../core/play/records.ts';

import { toast } from '../../host/toasts.ts';
import { Ending } from '../../play/ending.tsx';
import { ReplayBar } from '../../play/keeping.tsx';
import { PauseMenu, usePauseWhileAway } from '../../play/pause-menu.tsx';
import { newRunId, newSeed, Session, type Judge, type Opening } from '../../play/session.ts';
import { TimeControls } from '../../play/time-controls.tsx';
import { ProblemsButton } from '../../screens/problems.tsx';
import { playMusic } from '../../theme/music.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Figures } from '../../ui/figures.tsx';
import { compact, plain } from '../../ui/format.ts';
import { Battlefield } from './battlefield.tsx';
import { Hand } from './hand.ts';
import { chosenBattle } from './launch.ts';
import { LevelDetails } from './level-details.tsx';
import { soundOut } from './sounds.ts';
import { BattleView } from './view.ts';

const judge: Judge<Runes> = ({ levelsCleared, medal }) =>
  levelsCleared === 0 ? null : { reached: levelsCleared, medal };

function newSession({ setup, record }: { setup: RunesSetup; record: RecordKey }): Session<Runes> {
  const about = { id: newRunId(), title: `Runes · ${setup.mission.name}`, record, rewound: false, background: null };
  return new Session(RUNES_ENGINE, { game: new Runes({ ...setup, seed: newSeed() }), about }, judge);
}

/** The team screen's battle, if that is still a whole one under the config on disk. */
function playableBattle(seed = 0): ReturnType<typeof chosenBattle> {
  const battle = chosenBattle(seed);
  return battle && teamRefusal(battle.setup.team) === null ? battle : undefined;
}

/** Without an `opening`, it starts the battle that the team screen stands at. */
export function BattleScreen({ opening, onLeave }: { opening?: Opening; onLeave: () => void }): JSX.Element | null {
  const [session, setSession] = useState(() => {
    const battle = playableBattle();
    return opening ? new Session(RUNES_ENGINE, opening, judge) : battle && newSession(battle);
  });
  useEffect(() => session?.keep(), [session]);
  if (!session) return null;
  const { setup } = session.match.game;
  // A loaded battle keeps the config that it was saved with.
  const onDisk = opening ? undefined : playableBattle(setup.seed);
  const restart = (): void => setSession(newSession(onDisk ?? { setup, record: session.about.record }));
  const isStale = onDisk !== undefined && hashOf(onDisk.setup) !== hashOf(setup);
  return <BattleHud key={session} session={session} isStale={isStale} onRestart={restart} onLeave={onLeave} />;
}

interface HudProps {
  session: Session<Runes>;
  isStale: boolean;
  onRestart: () => void;
  onLeave: () => void;
}

function BattleHud({ session, isStale, ...exits }: HudProps): JSX.Element {
  const { match } = session;
  const hand = useMemo(() => new Hand(match), [match]);
  const view = useMemo(() => new BattleView(match, hand), [match]);
  const overlay = useSignal<'menu' | 'details' | null>(null);
  const game = match.watch();
  const { setup, state } = game;
  usePauseWhileAway(match);
  useEffect(() => {
    playMusic(setup.team[0]?.music ?? 'tide');
    return match.listen((event) => {
      view.react(event);
      soundOut(match.game, event);
    });
  }, [match]);

  const showDetails = (open: boolean): void =>
    void ([overlay.value, match.paused.value] = [open ? 'details' : null, open]);
  const showHint = (): void => {
    hand.hint.value = { turn: state.turn, path: findDrift(game, PATHS.hint) };
    if (hand.hint.value.path.length === 0) toast('The board is best as it stands. End the turn.');
  };
  const resumeWith = (type: 'endTurn' | 'surrender'): void => {
    showDetails(false);
    match.send({ type });
  };
  const figures = {
    Score: plain(game.score),
    Turns: plain(state.turn),
    'Best combo': plain(state.bestCombo),
    Damage: compact(state.damageDealt),
  };
  return (
    <div class="play arcade">
      <header class="status-bar">
        <h2>
          Level {state.level + 1} of {setup.mission.levels.length}
        </h2>
        <p class="whereabouts">
          {session.about.title} · Turn {state.turn}
          {match.paused.value && ' · Paused until you move'}
        </p>
        <ProblemsButton />
        {isStale && (
          <Button class="notice" onPress={exits.onRestart}>
            Restart with the changed config
          </Button>
        )}
        {session.playback && <TimeControls match={match} />}
        <Button hotkey="runesHint" disabled={state.phase !== 'ready'} onPress={showHint}>
          <Lightbulb /> Hint
        </Button>
        <Button
          hotkey="runesEndTurn"
          disabled={!isPlayersTurn(game) || !!session.playback}
          onPress={() => resumeWith('endTurn')}
        >
          End turn
        </Button>
        <Button label="Menu" hotkey="Escape" onPress={() => (overlay.value = 'menu')}>
          <Menu />
        </Button>
        <Button label="Settings and levels" onPress={() => showDetails(true)}>
          <Settings />
        </Button>
      </header>
      <main class="arena">
        <Battlefield match={match} hand={hand} view={view} />
      </main>
      <ReplayBar session={session} />
      {overlay.value === 'menu' && <PauseMenu session={session} onResume={() => (overlay.value = null)} {...exits} />}
      {overlay.value === 'details' && (
        <Dialog title={setup.mission.name} class="wide" onCancel={() => showDetails(false)}>
          <LevelDetails mission={setup.mission} current={state.level} />
          <footer>
            <Button disabled={!!session.playback} silent onPress={() => resumeWith('surrender')}>
              <Flag /> Surrender
            </Button>
            <Button class="primary" autofocus onPress={() => showDetails(false)}>
              Back to the battle
            </Button>
          </footer>
        </Dialog>
      )}
      <Ending
        session={session}
        medal={game.medal}
        lead={
          state.outcome === 'won'
            ? 'Every level is cleared.'
            : `You ${state.surrendered ? 'surrendered' : 'fell'} in level ${state.level + 1}.`
        }
        {...exits}
      >
        <Figures figures={figures} />
      </Ending>
    </div>
  );
}
