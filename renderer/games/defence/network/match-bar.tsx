import { useSignal } from '@preact/signals';
import { Coins, Eye, MessageSquare } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Seat } from '../../../../core/games/defence/seat.ts';
import { ChatBox, ChatLog } from '../../../menus/chat.tsx';
import { MemberStatus } from '../../../menus/member-status.tsx';
import type { Visit } from '../../../session/visit.ts';
import { css } from '../../../theme/palette.ts';
import { Button } from '../../../ui/button.tsx';
import { compact } from '../../../ui/format.ts';
import type { DefenceController } from '../controller.ts';
import { seatStyle } from '../hud/seats.ts';

interface MatchBarProps {
  visit: Visit;
  controller: DefenceController;
  /** Set for someone who may watch from any seat. */
  onWatch: ((seat: number) => void) | undefined;
}

/** Under the field: who plays, how their connections are, and the chat. */
export function MatchBar(props: MatchBarProps): JSX.Element {
  const { visit, controller } = props;
  const spectators = visit.room.value?.members.filter(({ seat }) => seat === null) ?? [];
  return (
    <section class="match-bar" aria-label="Players">
      <ul>
        {controller.session.watch().seats.map((seat) => (
          <PlayerPlate key={seat.index} {...props} seat={seat} />
        ))}
      </ul>
      {spectators.length > 0 && (
        <span class="spectators" title={`Watching: ${spectators.map(({ name }) => name).join(', ')}`}>
          <Eye aria-label="Spectators" /> {spectators.length}
        </span>
      )}
      <MatchChat visit={visit} />
    </section>
  );
}

function PlayerPlate({ visit, controller, onWatch, seat }: MatchBarProps & { seat: Seat }): JSX.Element {
  const { session } = controller;
  const { name, rgb } = seatStyle(seat, session);
  const member = seat.isComputer ? undefined : visit.room.value?.members.find((each) => each.seat === seat.index);
  const isShown = seat.index === session.seat;
  session.watch();
  return (
    <li class={`player-plate ${isShown ? 'shown' : ''}`} aria-label={name} style={{ '--seat': css(rgb) }}>
      <bdi>{name}</bdi>
      {seat.board.seats.length > 1 && (
        <small class="purse" title="Money">
          <Coins /> {compact(seat.money)}
        </small>
      )}
      {member && <MemberStatus member={member} />}
      {onWatch && (
        <Button label={`Watch ${name}`} class="quiet" pressed={isShown} onPress={() => onWatch(seat.index)}>
          <Eye />
        </Button>
      )}
    </li>
  );
}

/** New lines show over the field for a while. All of them show while the box has the focus. */
function MatchChat({ visit }: { visit: Visit }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const backToGame = (): void => box.current?.blur();
  const latestLine = (): number => visit.chat.peek().at(-1)?.id ?? 0;
  const hiddenUpTo = useSignal(latestLine());
  return (
    <div
      class="match-chat"
      onKeyDown={({ code }) => code === 'Escape' && backToGame()}
      onFocusIn={() => (hiddenUpTo.value = 0)}
      onFocusOut={() => (hiddenUpTo.value = latestLine())}
    >
      <ChatLog lines={visit.chat.value.filter(({ id }) => id > hiddenUpTo.value)} />
      <Button label="Chat" hotkey="chat" silent onPress={() => box.current?.focus()}>
        <MessageSquare />
      </Button>
      <ChatBox visit={visit} inputRef={box} onSent={backToGame} />
    </div>
  );
}
