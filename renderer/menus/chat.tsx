import { useSignal } from '@preact/signals';
import type { JSX, Ref } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NETWORK_LIMITS } from '../../core/network/limits.ts';
import { cleanText, type Notice } from '../../core/network/protocol.ts';
import type { ChatLine, Visit } from '../session/visit.ts';

const NOTICES: Record<Notice, string> = {
  joined: 'has joined.',
  left: 'has left.',
  kicked: 'was removed.',
  dropped: 'has lost the connection.',
  returned: 'is back.',
  chatTooFast: '— that was not sent. Wait a moment between lines.',
};

export function ChatLog({ lines }: { lines: readonly ChatLine[] }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines.at(-1)?.id]);
  return (
    <div class="chat-log" role="log" aria-label="Chat" ref={log}>
      {lines.map((line) => (
        <p key={line.id} class={line.type}>
          <bdi class="name">{line.name}</bdi> {line.type === 'chat' ? <bdi>{line.text}</bdi> : NOTICES[line.notice]}
        </p>
      ))}
    </div>
  );
}

interface ChatBoxProps {
  visit: Visit;
  inputRef?: Ref<HTMLInputElement>;
  onSent?: () => void;
}

export function ChatBox({ visit, inputRef, onSent }: ChatBoxProps): JSX.Element {
  const typed = useSignal('');
  const send = (event: Event): void => {
    event.preventDefault();
    // What is typed while the connection is down stays in the box.
    if (!visit.isOnline.value) return;
    const text = cleanText(typed.value).slice(0, NETWORK_LIMITS.chatLength);
    if (text) visit.send({ type: 'chat', text });
    typed.value = '';
    onSent?.();
  };
  return (
    <form class="chat-box" onSubmit={send}>
      <input
        type="text"
        ref={inputRef}
        aria-label="Say something"
        placeholder="Say something"
        maxLength={NETWORK_LIMITS.chatLength}
        value={typed}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
    </form>
  );
}
