import { useSignal } from '@preact/signals';
import { ArrowUpDown, Bot, Check, Crown, Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Rules } from '../../../core/games/defence/rules/rules.ts';
import type { MemberView } from '../../../core/network/protocol.ts';
import { seatColour } from '../../games/defence/hud/seats.ts';
import { KickButton } from '../../menus/kick-button.tsx';
import { MemberStatus, MuteButton } from '../../menus/member-status.tsx';
import { css } from '../../theme/palette.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { RoomProps } from './room-lobby.tsx';

type MemberProps = RoomProps & { member: MemberView };

/** The seats under their headings. Teams are named only in 2 vs 2. */
function seatGroups({ seats, war }: Rules): [heading: string, seats: number[]][] {
  const all = [...seats.keys()];
  if (war?.sending !== 'team') return [['Seats', all]];
  const teams = [...new Set(seats.map(({ team }) => team))];
  return teams.map((team) => [`Team ${team + 1}`, all.filter((seat) => seats[seat]?.team === team)]);
}

/** Who sits where, and who watches. */
export function Members({ visit, room }: RoomProps): JSX.Element {
  const offer = visit.offer.value;
  const spectators = room.members.filter(({ seat }) => seat === null);
  const isSeated = !spectators.some(({ id }) => id === room.you);
  return (
    <div class="members">
      {(offer ? seatGroups(offer.setup.rules) : []).map(([name, group]) => (
        <section key={name}>
          <h3>{name}</h3>
          <ul aria-label={name}>
            {group.map((seat) => (
              <Seat key={seat} visit={visit} room={room} seat={seat} />
            ))}
          </ul>
        </section>
      ))}
      <section>
        <header class="row">
          <h3>Spectators</h3>
          {isSeated && (
            <Button onPress={() => visit.send({ type: 'seat', member: room.you, seat: null })}>
              <Eye /> Spectate
            </Button>
          )}
        </header>
        <ul aria-label="Spectators">
          {spectators.map((member) => (
            <li key={member.id} class="room-member">
              <Member visit={visit} room={room} member={member} />
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function Seat({ visit, room, seat }: RoomProps & { seat: number }): JSX.Element {
  const member = room.members.find((each) => each.seat === seat);
  return (
    <li class={`room-member ${member ? '' : 'vacant'}`} aria-label={`Seat ${seat + 1}`}>
      <span class="seat-number" style={{ '--seat': css(seatColour(seat)) }}>
        {seat + 1}
      </span>
      {member ? (
        <Member key={member.id} visit={visit} room={room} member={member} />
      ) : (
        <>
          <p>
            <b>
              <Bot /> Computer
            </b>
            <small>Unless someone takes the seat</small>
          </p>
          <Button label={`Take seat ${seat + 1}`} onPress={() => visit.send({ type: 'seat', member: room.you, seat })}>
            Take seat
          </Button>
        </>
      )}
    </li>
  );
}

function Member({ visit, room, member }: MemberProps): JSX.Element {
  const isOther = member.id !== room.you;
  return (
    <>
      <p>
        <b>
          {member.id === room.owner && <Crown role="img" aria-label="Owner" />} <bdi>{member.name}</bdi>
          {!isOther && <small>(you)</small>}
        </b>
        <span class="row">
          <MemberStatus member={member} />
          {member.isReady && (
            <span class="ready-mark">
              <Check /> Ready
            </span>
          )}
        </span>
      </p>
      {isOther && <MuteButton visit={visit} member={member} />}
      {room.owner === room.you && <MoveButton visit={visit} room={room} member={member} />}
      {room.owner === room.you && isOther && <KickButton visit={visit} member={member} />}
    </>
  );
}

function MoveButton({ visit, room, member }: MemberProps): JSX.Element {
  const isAsking = useSignal(false);
  const close = (): void => void (isAsking.value = false);
  const places = [...(visit.offer.value?.setup.rules.seats.keys() ?? []), null].filter((seat) => seat !== member.seat);
  const describe = (seat: number | null): string => {
    if (seat === null) return 'To the spectators';
    const holder = room.members.find((each) => each.seat === seat);
    return holder ? `To seat ${seat + 1}, swapping with ${holder.name}` : `To seat ${seat + 1}`;
  };
  const move = (seat: number | null): void => {
    close();
    visit.send({ type: 'seat', member: member.id, seat });
  };
  return (
    <>
      <Button label={`Move ${member.name}`} onPress={() => (isAsking.value = true)}>
        <ArrowUpDown />
      </Button>
      {isAsking.value && (
        <Dialog title={`Move ${member.name}`} onCancel={close}>
          {places.map((seat) => (
            <Button key={seat} onPress={() => move(seat)}>
              {describe(seat)}
            </Button>
          ))}
          <footer>
            <Button onPress={close}>Cancel</Button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
