import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { listOf } from '../../../../core/formats/text.ts';
import { FAILURES, REJOINABLE } from '../../../../core/network/failures.ts';
import { EndingDialog } from '../../../menus/game-over-dialog.tsx';
import type { Visit } from '../../../session/visit.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { DefenceController } from '../controller.ts';
import { Finale } from '../hud/finale.tsx';
import { modeHudOf } from '../hud/mode-hud.tsx';
import { seatStyle } from '../hud/seats.ts';
import { LeaveButton } from './leave-button.tsx';

interface EndingProps {
  visit: Visit;
  controller: DefenceController;
  /** The player is out, and has chosen to see the rest. */
  isWatchingOn: Signal<boolean>;
  onLeave: () => void;
  onRejoin: () => void;
}

const REPLAY_NOTE = 'The replay is under Saves and replays.';

/** What covers the field when the match, the player's part in it, or the connection has ended. */
export function MatchEnding(props: EndingProps): JSX.Element | null {
  const { visit, controller, isWatchingOn, onLeave, onRejoin } = props;
  const game = controller.session.watch();
  const { seat = null, hasDiverged } = visit.source.value?.replica ?? {};
  const [failure, isFinished] = [visit.failure.value, visit.isFinished.value];
  const outcome = seat === null || hasDiverged ? 'playing' : game.outcomeFor(seat);
  const owesFinale = useSignal(!isFinished && outcome === 'playing');

  if (failure && !isFinished && seat !== null && REJOINABLE.includes(failure))
    return (
      <Dialog title="You are disconnected">
        <p class="lead">{FAILURES[failure]}</p>
        <p class="aside">If the match is still on, your seat is kept. {game.tick > 0 && REPLAY_NOTE}</p>
        <footer>
          <LeaveButton visit={visit} onLeave={onLeave} />
          <Button class="primary" onPress={onRejoin}>
            Rejoin
          </Button>
        </footer>
      </Dialog>
    );
  if (failure && !isFinished)
    return (
      <Dialog title="The match has stopped">
        <p class="lead">{FAILURES[failure]}</p>
        {game.tick > 0 && <p class="aside">{REPLAY_NOTE}</p>}
        <footer>
          <Button class="primary" onPress={onLeave}>
            Leave
          </Button>
        </footer>
      </Dialog>
    );
  const isOut = outcome === 'lost' && !game.isOver && !isWatchingOn.value;
  if (!isFinished && !isOut) return null;
  if (outcome !== 'playing' && owesFinale.value)
    return <Finale won={outcome === 'won'} onEnd={() => (owesFinale.value = false)} />;
  const { session } = controller;
  // A spectator gets the picture that goes with the statistics, which are those of the seat that they watch.
  const shownOutcome = session.isWatching ? game.outcomeFor(session.seat) : outcome;
  const isLost = shownOutcome === 'lost' || game.seats.every(({ board }) => board.lives === 0);
  return (
    <EndingDialog outcome={isLost ? 'lost' : 'won'} title={outcome === 'playing' ? 'The match is over' : undefined}>
      <p class="lead">{describeEnd(controller, isFinished)}</p>
      {session.isWatching && (
        <h3>
          Results of <bdi>{seatStyle(controller.seat, session).name}</bdi>
        </h3>
      )}
      <div class="statistics">{modeHudOf(controller).results}</div>
      {isFinished && (
        <p class="aside" role="status">
          {failure ? `${FAILURES[failure]} ${REPLAY_NOTE}` : describeRematch(visit)}
        </p>
      )}
      <footer>
        <LeaveButton visit={visit} onLeave={onLeave} />
        {isFinished ? (
          !failure && <RematchButtons visit={visit} />
        ) : (
          <Button class="primary" onPress={() => (isWatchingOn.value = true)}>
            Watch the rest
          </Button>
        )}
      </footer>
    </EndingDialog>
  );
}

function describeEnd({ session }: DefenceController, isFinished: boolean): string {
  const { game } = session;
  const stage = `${game.stage.unit.toLowerCase()} ${game.stage.number}`;
  if (!isFinished) return `Your redoubt fell in ${stage}. The others fight on.`;
  if (!game.isOver) return `The match reached its time limit in ${stage}.`;
  const winners = game.seats.filter(({ index }) => game.outcomeFor(index) === 'won');
  if (!game.setup.rules.war) return winners.length > 0 ? 'The redoubt holds.' : `The redoubt fell in ${stage}.`;
  if (winners.length === 0) return `Every redoubt fell in ${stage}.`;
  const names = listOf(
    winners.map((seat) => seatStyle(seat, session).name),
    'and',
  );
  return `${names} ${winners.length === 1 ? 'wins' : 'win'} in ${stage}.`;
}

function describeRematch({ room }: Visit): string {
  const players = room.value?.members.filter(({ seat }) => seat !== null) ?? [];
  const ready = players.filter(({ isReady }) => isReady).map(({ name }) => name);
  return ready.length === 0 ? REPLAY_NOTE : `Ready for a rematch: ${listOf(ready, 'and')}.`;
}

/** A rematch is the lobby's Ready, or for the owner its Start, without going back there. */
function RematchButtons({ visit }: { visit: Visit }): JSX.Element {
  const room = visit.room.value;
  const { me, isOwner } = visit.client;
  const isReady = me?.isReady ?? false;
  const toggle = (): void =>
    visit.send(isOwner && !isReady ? { type: 'start' } : { type: 'ready', offer: room?.offer ?? 0, isReady: !isReady });
  return (
    <>
      <Button onPress={() => visit.closeMatch()}>Back to the lobby</Button>
      {(isOwner || me?.seat !== null) && (
        <Button class="primary" pressed={isReady} onPress={toggle}>
          Rematch
        </Button>
      )}
    </>
  );
}
