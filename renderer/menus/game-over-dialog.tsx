import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../core/play/game.ts';
import type { Medal } from '../../core/play/records.ts';
import type { Session } from '../session/session.ts';
import crestLost from '../ui/art/crest-lost.svg';
import crestWon from '../ui/art/crest-won.svg';
import wreath from '../ui/art/wreath.svg';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { MedalIcon } from '../ui/medal.tsx';
import { RewindButton } from './session-controls.tsx';

/** What a win has earned. */
export interface Award {
  picture: JSX.Element;
  words: string;
}

interface EndingProps {
  outcome: 'won' | 'lost';
  /** In place of Victory or Defeat. */
  title?: string | undefined;
  medal?: Medal | null | undefined;
  award?: Award | undefined;
  children: ComponentChildren;
}

/** The heading and picture of a game's end. */
export function EndingDialog({ outcome, title, medal, award, children }: EndingProps): JSX.Element {
  const hasWon = outcome === 'won';
  return (
    <Dialog title={title ?? (hasWon ? 'Victory' : 'Defeat')} class={`ending ${outcome}`} isPartOfGame>
      <div class="ending-picture">
        {hasWon && !award && <img class="wreath" src={wreath} alt="" />}
        {award?.picture ?? (medal ? <MedalIcon medal={medal} /> : <img src={hasWon ? crestWon : crestLost} alt="" />)}
      </div>
      {children}
    </Dialog>
  );
}

interface GameOverProps<G extends Game> {
  session: Session<G>;
  lead: string;
  /** In place of the medal. */
  award?: Award | undefined;
  /** The game's own statistics. */
  children: ComponentChildren;
  onRestart: () => void;
  onLeave: () => void;
  /** For a mission, which leads on to others. It takes the place of Leave. */
  onNext?: (() => void) | undefined;
  /** For a game that can be played on after it is won. */
  onContinue?: (() => void) | undefined;
}

/** The victory or defeat screen of any game. It shows nothing until there is one, or in a replay. */
export function GameOverDialog<G extends Game>({
  session,
  lead,
  award,
  onNext,
  children,
  onRestart,
  onLeave,
  onContinue,
}: GameOverProps<G>): JSX.Element | null {
  const { seat } = session;
  const game = session.watch();
  const outcome = game.outcomeFor(seat);
  const medal = game.achievementFor(seat)?.medal;
  if (outcome === 'playing' || session.playback) return null;
  const earned = award?.words ?? (medal && `You have earned the ${medal} medal.`);
  return (
    <EndingDialog outcome={outcome} medal={medal} award={award}>
      <p class="lead">{lead}</p>
      {earned && <p class="earned">{earned}</p>}
      <div class="statistics">{children}</div>
      <footer>
        {!onNext && <Button onPress={onLeave}>Leave</Button>}
        {outcome === 'lost' && <RewindButton session={session} />}
        <Button class={onContinue || onNext ? '' : 'primary'} onPress={onRestart}>
          Play again
        </Button>
        {onContinue && (
          <Button class={onNext ? '' : 'primary'} onPress={onContinue}>
            Continue endless
          </Button>
        )}
        {onNext && (
          <Button class="primary" onPress={onNext}>
            Continue
          </Button>
        )}
      </footer>
    </EndingDialog>
  );
}
