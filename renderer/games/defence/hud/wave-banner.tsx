import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { compact } from '../../../ui/format.ts';
import type { DefenceController } from '../controller.ts';

/** Follows events and not the state, since a wave may be cleared while a later one is on. */
export function WaveBanner({ controller }: { controller: DefenceController }): JSX.Element | null {
  const banner = useSignal<{ text: string; bonus: number; key: number } | null>(null);
  useLayoutEffect(
    () =>
      controller.session.listen((event) => {
        if (event.type !== 'waveStarted' && event.type !== 'waveCleared') return;
        // The end of the game has a dialog of its own.
        if (event.board !== controller.board.index || controller.board.state.isOver) return;
        const key = (banner.peek()?.key ?? 0) + 1;
        banner.value =
          event.type === 'waveStarted'
            ? { text: `Wave ${event.wave}`, bonus: event.bonus, key }
            : { text: `Wave ${event.wave} cleared`, bonus: 0, key };
      }),
    [controller],
  );
  if (!banner.value) return null;
  const { text, bonus, key } = banner.value;
  return (
    <p key={key} class="banner" role="status">
      {text}
      {bonus > 0 && <small>+{compact(bonus)} for calling it early</small>}
    </p>
  );
}
