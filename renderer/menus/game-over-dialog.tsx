import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../core/play/game.ts';
import type { Session } from '../session/session.ts';
import crestLost from '../ui/art/crest-lost.svg';
import crestWon from '../ui/art/crest-won.svg';
import wreath from '../ui/art/wreath.svg';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { MedalIcon } from '../ui/medal.tsx';
import { RewindButton } from './session-controls.tsx';

interface GameOverProps<G extends Game> {
  session: Session<G>;
  lead: string;
  /** The game's own statistics. */
  children: ComponentChildren;
  onRestart: () => void;
  onLeave: () => void;
  /** For a game that can be played on after it is won. */
  onContinue?: (() => void) | undefined;
}

/** The victory or defeat screen of any game. It shows nothing until there is one, or in a replay. */
export function GameOverDialog<G extends Game>({
  session,
  lead,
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
  return (
    <Dialog title={outcome === 'won' ? 'Victory' : 'Defeat'} class={`ending ${outcome}`}>
      <div class="ending-picture">
        {outcome === 'won' && <img class="wreath" src={wreath} alt="" />}
        {medal ? <MedalIcon medal={medal} /> : <img src={outcome === 'won' ? crestWon : crestLost} alt="" />}
      </div>
      <p class="lead">
        {lead}
        {medal && ` You have earned the ${medal} medal.`}
      </p>
      <div class="statistics">{children}</div>
      <footer>
        <Button onPress={onLeave}>Leave</Button>
        {outcome === 'lost' && <RewindButton session={session} />}
        <Button class={onContinue ? '' : 'primary'} onPress={onRestart}>
          Play again
        </Button>
        {onContinue && (
          <Button class="primary" onPress={onContinue}>
            Continue endless
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
