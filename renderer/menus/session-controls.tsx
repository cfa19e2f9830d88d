import { useSignal } from '@preact/signals';
import { Gamepad2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { quote } from '../../core/formats/problems.ts';
import type { Game } from '../../core/play/game.ts';
import { stageLabel, type Position } from '../../core/play/recording.ts';
import type { RewindPoint } from '../../core/play/rewind.ts';
import { call } from '../host/api.ts';
import { attempt, toast } from '../host/toasts.ts';
import { saveAs } from '../session/saving.ts';
import type { Session } from '../session/session.ts';
import { rewind, rewindPointsOf, seek, takeOver } from '../session/timeline.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Slider, TextBox } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { clock } from '../ui/format.ts';

/** The controls of a session: save, rewind, and the bar of a replay. */
interface Props<G extends Game> {
  session: Session<G>;
}

export function SaveButton<G extends Game>({ session }: Props<G>): JSX.Element {
  const { stage } = session.game;
  const [naming, replacing] = [useSignal(false), useSignal(false)];
  const name = useSignal(session.about.title + (stage.number > 0 ? ` · ${stageLabel(stage)}` : ''));
  const wanted = name.value.trim() || 'My game';
  const save = (): Promise<void> => saveAs(session, wanted).then(() => toast(`Saved as ${quote(wanted)}.`));
  const saveOrAsk = async (): Promise<void> => {
    const saves = await call('listRecordings', { shelf: 'saves' });
    if (saves.some((other) => other.name === wanted)) replacing.value = true;
    else await save();
  };
  return (
    <>
      <Button onPress={() => (naming.value = true)}>Save</Button>
      <Confirm asking={naming} title="Save the game" action="Save it" onConfirm={() => attempt(saveOrAsk())}>
        <TextBox label="Name" value={name.value} onChange={(text) => (name.value = text)} />
      </Confirm>
      <Confirm
        asking={replacing}
        title={`Replace ${quote(wanted)}?`}
        action="Replace"
        onConfirm={() => attempt(save())}
      >
        You already have a save of this name.
      </Confirm>
    </>
  );
}

export function RewindButton<G extends Game>({ session, onDone }: Props<G> & { onDone?: () => void }): JSX.Element {
  const points = useSignal<RewindPoint[] | null>(null);
  const seeking = session.seeking.value;
  const close = (): void => {
    session.stopSeeking();
    points.value = null;
  };
  const choose = (to: Position): void =>
    rewind(session, to, () => {
      close();
      onDone?.();
    });
  return (
    <>
      <Button onPress={() => (points.value = rewindPointsOf(session))}>Rewind</Button>
      {points.value && (
        <Dialog title="Go back to the start of…" onCancel={close}>
          <div class="listing marks">
            {points.value.toReversed().map((mark) => (
              <Button key={mark.label} onPress={() => choose(mark)}>
                {mark.label}
              </Button>
            ))}
          </div>
          <p class="aside">A run that has gone back is marked as such in the records.</p>
          <footer>
            {seeking && (
              <label class="row aside">
                Going back <progress max={seeking.target.tick} value={seeking.tick.value} />
              </label>
            )}
            <Button onPress={close}>Cancel</Button>
          </footer>
        </Dialog>
      )}
    </>
  );
}

export function ReplayBar<G extends Game>({ session }: Props<G>): JSX.Element | null {
  const { playback } = session;
  if (!playback) return null;
  const { tick, tickMs, isOver } = session.watch();
  const { snapshots, end, standing } = playback.recording;
  const timeOf = (at: number): string => clock((at * tickMs) / 1000);
  const drifts = [...playback.resynchronised].sort((a, b) => a - b).map(timeOf);
  const seeking = session.seeking.value;
  const ending = { won: 'Won', lost: 'Lost', playing: 'The end' }[standing.outcome];
  return (
    <section class="replay-bar" aria-label="Replay">
      <Slider
        label={seeking ? 'Seeking' : playback.isOver ? ending : 'Replay'}
        min={snapshots[0].tick}
        max={end.tick}
        value={seeking?.target.tick ?? tick}
        shown={`${timeOf(tick)} / ${timeOf(end.tick)}`}
        onChange={(to) => seek(session, to)}
      />
      {seeking && <Button onPress={() => session.stopSeeking()}>Stop here</Button>}
      <Button class="primary" disabled={isOver || seeking !== undefined} onPress={() => takeOver(session)}>
        <Gamepad2 /> Take over from here
      </Button>
      {drifts.length > 0 && (
        <p class="caution">
          The rules have changed since this was recorded. It was resynchronised at {drifts.join(', ')}.
        </p>
      )}
    </section>
  );
}
