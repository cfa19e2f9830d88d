import { useSignal } from '@preact/signals';
import { Flag, Lightbulb, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isPlayersTurn } from '../../../core/games/runes/drift.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { findDrift, PATHS } from '../../../core/games/runes/search.ts';
import { toast } from '../../host/toasts.ts';
import { ArcadeFrame } from '../../menus/arcade-frame.tsx';
import type { PlayScreenProps } from '../../menus/game-ui.ts';
import { GameOverDialog } from '../../menus/game-over-dialog.tsx';
import { playMusic } from '../../theme/music.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Figures } from '../../ui/figures.tsx';
import { plain, total } from '../../ui/format.ts';
import { Battlefield } from './battlefield.tsx';
import { RunesController } from './controller.ts';
import { LevelDetails } from './level-details.tsx';
import { playEventSound } from './sounds.ts';
import { Tip } from './tip.tsx';
import { BattleView } from './view.ts';

export function RunesScreen(props: PlayScreenProps<Runes>): JSX.Element {
  const { session } = props;
  const controller = useMemo(() => new RunesController(session), [session]);
  const view = useMemo(() => new BattleView(session, controller), [session]);
  const inDetails = useSignal(false);
  const game = session.watch();
  const { setup, state } = game;
  useEffect(() => {
    playMusic(setup.team[0]?.music ?? 'tide');
    return session.listen((event) => {
      view.react(event);
      playEventSound(session.game, event);
    });
  }, [session]);

  const showDetails = (open: boolean): void => void (inDetails.value = session.paused.value = open);
  const showHint = (): void => {
    controller.hint.value = { turn: state.turn, path: findDrift(game, PATHS.hint) };
    if (controller.hint.value.path.length === 0) toast('The board is best as it stands. End the turn.');
  };
  const resumeWith = (type: 'endTurn' | 'surrender'): void => {
    showDetails(false);
    session.send({ type });
  };
  const status = (
    <>
      <h2>
        Level {state.level + 1} of {setup.mission.levels.length}
      </h2>
      <p class="whereabouts">
        {session.about.title} · Turn {state.turn}
      </p>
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
    </>
  );
  const corner = (
    <Button label="Settings and levels" onPress={() => showDetails(true)}>
      <Settings />
    </Button>
  );
  const lead =
    state.outcome === 'won'
      ? 'Every level is cleared.'
      : `You ${state.surrendered ? 'surrendered' : 'fell'} in level ${state.level + 1}.`;
  return (
    <ArcadeFrame {...props} status={status} corner={corner}>
      <Battlefield session={session} controller={controller} view={view} />
      <Tip session={session} controller={controller} />
      {inDetails.value && (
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
      <GameOverDialog {...props} lead={lead}>
        <Figures
          figures={{
            Score: plain(game.scoreFor(session.seat)),
            Turns: plain(state.turn),
            'Best combo': plain(state.bestCombo),
            Damage: total(state.damageDealt),
          }}
        />
      </GameOverDialog>
    </ArcadeFrame>
  );
}
