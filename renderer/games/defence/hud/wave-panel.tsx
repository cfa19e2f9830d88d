import { FastForward, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../../../core/games/defence/board.ts';
import type { WaveDirector } from '../../../../core/games/defence/waves/wave-director.ts';
import { changeSettings, settings } from '../../../host/store.ts';
import { attempt } from '../../../host/toasts.ts';
import { Button } from '../../../ui/button.tsx';
import { Switch } from '../../../ui/controls.tsx';
import { compact, counted } from '../../../ui/format.ts';
import type { DefenceController } from '../controller.ts';
import { ComingWaves } from './coming-waves.tsx';
import { UndoButton } from './undo-button.tsx';

interface WavePanelProps {
  controller: DefenceController;
  director: WaveDirector;
}

/** A press this soon after a wave has started was meant for that wave, as the second half of a double click is. */
const EARLY_CALL_DELAY_MS = 700;

export function WavePanel(props: WavePanelProps): JSX.Element {
  const { controller } = props;
  const { state } = controller.board;
  return (
    <section class="wave-panel" aria-label="Next wave">
      <div class="row">
        <h3>{props.director.upcoming(1).length > 0 ? `Next: wave ${state.wave + 1}` : 'The last wave'}</h3>
        <Switch
          label="Auto-start"
          value={settings.value.autoStart}
          onChange={(autoStart) => attempt(changeSettings({ autoStart }))}
        />
      </div>
      <ComingWaves {...props} />
      {/* A focused button is pressed again and again while Enter is held. */}
      <div class="wave-actions" onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}>
        <StartButton {...props} />
        <UndoButton controller={controller} />
      </div>
    </section>
  );
}

function StartButton({ controller, director }: WavePanelProps): JSX.Element {
  const { board, session } = controller;
  const { wave, waveRunning } = board.state;
  const startedAt = useRef(-Infinity);
  useLayoutEffect(
    () =>
      session.listen(({ type }) => {
        if (type === 'waveStarted') startedAt.current = performance.now();
      }),
    [session],
  );
  const start = (): void => {
    const isTooSoon = controller.board.state.waveRunning && performance.now() - startedAt.current < EARLY_CALL_DELAY_MS;
    if (isTooSoon) return;
    controller.command({ type: 'startWave' });
    // In a network match, the pause is for all the players to end.
    if (session.recorder) session.paused.value = false;
  };
  const isOrdered = session.pending.some(({ type }) => type === 'startWave');
  const canStart = !session.isWatching && !isOrdered && !board.state.isOver && director.startRefusal() === null;
  const left = `${counted(creepsLeft(board), 'creep')} left`;
  const bonus = canStart ? director.earlyBonus(board) : 0;
  return (
    <Button
      class={`start ${waveRunning && canStart ? 'early' : 'primary'}`}
      hotkey="startWave"
      silent
      disabled={!canStart}
      onPress={start}
    >
      {isOrdered ? (
        'Starting…'
      ) : !waveRunning ? (
        <>
          <Play /> {board.state.isOver ? 'No more waves' : `Start wave ${wave + 1}`}
        </>
      ) : canStart ? (
        <>
          <FastForward />
          <span>
            Call early {bonus > 0 && <b>+{compact(bonus)}</b>} <small>{left}</small>
          </span>
        </>
      ) : (
        left
      )}
    </Button>
  );
}

function creepsLeft({ creeps, streams }: Board): number {
  return streams.reduce(
    (sum, { batches, batch, spawned }) =>
      sum + batches.slice(batch).reduce((left, { count }) => left + count, -spawned),
    creeps.size,
  );
}
