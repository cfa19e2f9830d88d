import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { listOf } from '../../../../core/formats/text.ts';
import { MATCH_SPEEDS, type MemberView, type Pace, type RoomView } from '../../../../core/network/protocol.ts';
import type { Visit } from '../../../session/visit.ts';
import { Button } from '../../../ui/button.tsx';

/** Pausing and speed by agreement. The pressed button is what holds, and a marked one is what someone asks for. */

function isContending({ client }: Visit, seat: number | null): boolean {
  return seat !== null && client.replica?.game.seats[seat]?.board.lives !== 0;
}

function votersIn(visit: Visit, { members }: RoomView): MemberView[] {
  return members.filter(({ seat, hasStandIn }) => isContending(visit, seat) && !hasStandIn);
}

export function PaceControls({ visit }: { visit: Visit }): JSX.Element | null {
  const room = visit.room.value;
  const me = room?.members.find(({ id }) => id === room.you);
  if (!room?.match || !me) return null;
  const { pace, seat, isOver } = room.match;
  const disabled = !isContending(visit, seat) || isOver;
  const asked = votersIn(visit, room).map((voter) => voter.pace);
  const ask = (change: Partial<Pace>): void => visit.send({ type: 'pace', pace: { ...me.pace, ...change } });
  const next = MATCH_SPEEDS.find((faster) => faster > me.pace.speed) ?? MATCH_SPEEDS[0];
  return (
    <>
      <Button
        label="Pause"
        hotkey="pause"
        class={!pace.isPaused && asked.some(({ isPaused }) => isPaused) ? 'asked' : ''}
        pressed={pace.isPaused}
        disabled={disabled}
        onPress={() => ask({ isPaused: !pace.isPaused && !me.pace.isPaused })}
      >
        {pace.isPaused ? <Play /> : <Pause />}
      </Button>
      <div class="segments speeds" role="group" aria-label="Speed">
        {MATCH_SPEEDS.map((speed) => (
          <Button
            key={speed}
            hotkey={speed === next ? 'speed' : undefined}
            class={speed !== pace.speed && asked.some((each) => each.speed === speed) ? 'asked' : ''}
            pressed={speed === pace.speed}
            disabled={disabled}
            onPress={() => ask({ speed })}
          >
            {speed}x
          </Button>
        ))}
      </div>
    </>
  );
}

/** What is asked for and not yet agreed, if anything is. */
function describeRequest(visit: Visit, room: RoomView, { isPaused, speed }: Pace): string | undefined {
  const voters = votersIn(visit, room);
  const describe = (what: string, wants: (pace: Pace) => boolean): string | undefined => {
    const askers = voters.filter(({ pace }) => wants(pace));
    const namesOf = (members: MemberView[]): string =>
      listOf(
        members.map(({ name }) => name),
        'and',
      );
    if (askers.length === 0) return undefined;
    if (askers.some(({ id }) => id === room.you))
      return `Waiting for ${namesOf(voters.filter((voter) => !askers.includes(voter)))} to agree to ${what}`;
    return `${namesOf(askers)} ${askers.length === 1 ? 'asks' : 'ask'} for ${what}`;
  };
  const fastest = Math.max(...voters.map(({ pace }) => pace.speed));
  if (isPaused) return undefined;
  return (
    describe('a pause', (pace) => pace.isPaused) ??
    describe(`${fastest}x`, (pace) => pace.speed === fastest && fastest > speed)
  );
}

/** The match's title, unless there is something that the player should know. */
export function MatchNews({ visit, title }: { visit: Visit; title: string }): JSX.Element {
  const room = visit.room.value;
  const isOn = room?.match?.isOver === false && !visit.failure.value;
  const isCatchingUp = room?.members.some(({ id, presence }) => id === room.you && presence === 'lagging');
  const trouble = !visit.isOnline.value ? 'Reconnecting…' : isCatchingUp ? 'Catching up…' : undefined;
  const news = isOn && room.match ? (trouble ?? describeRequest(visit, room, room.match.pace)) : undefined;
  return (
    <p class={`whereabouts ${news ? 'news' : ''}`} role="status" aria-label="Match" title={news}>
      {news ?? title}
    </p>
  );
}
