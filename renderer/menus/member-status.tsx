import { Bot, EyeOff, Signal, Turtle, Unplug, Volume2, VolumeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MemberView } from '../../core/network/protocol.ts';
import type { Visit } from '../session/visit.ts';
import { Button } from '../ui/button.tsx';

function describePresence({ presence, pingMs, behindMs }: MemberView): [icon: JSX.Element, words: string] {
  const ping = pingMs === null ? '…' : `${pingMs} ms`;
  switch (presence) {
    case 'gone':
      return [<Unplug />, 'Disconnected'];
    case 'hidden':
      return [<EyeOff />, `Away · ${ping}`];
    case 'lagging':
      return [<Turtle />, `${behindMs >= 1000 ? `${Math.round(behindMs / 1000)} s behind` : 'Lagging'} · ${ping}`];
    case 'here':
      return [<Signal />, ping];
  }
}

/** A member's ping, or why they are not keeping up. */
export function MemberStatus({ member }: { member: MemberView }): JSX.Element {
  const [icon, words] = describePresence(member);
  return (
    <small class={`member-status ${member.presence}`}>
      {icon} {words}
      {member.hasStandIn && (
        <span>
          <Bot /> Computer playing
        </span>
      )}
    </small>
  );
}

export function MuteButton({ visit: { muted }, member }: { visit: Visit; member: MemberView }): JSX.Element {
  const isMuted = muted.value.includes(member.id);
  const toggle = (): void =>
    void (muted.value = isMuted ? muted.value.filter((id) => id !== member.id) : [...muted.value, member.id]);
  return (
    <Button label={`Mute ${member.name}`} pressed={isMuted} onPress={toggle}>
      {isMuted ? <VolumeOff /> : <Volume2 />}
    </Button>
  );
}
