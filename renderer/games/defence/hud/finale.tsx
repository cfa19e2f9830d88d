import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** The outcome across the field, while the fort celebrates or falls. It ends with its animation, or at a key or click. */
export function Finale({ won, onEnd }: { won: boolean; onEnd: () => void }): JSX.Element {
  useLayoutEffect(() => {
    const skip = (event: KeyboardEvent): void => {
      if (!['Escape', 'Enter', 'Space'].includes(event.code)) return;
      event.preventDefault();
      if (!event.repeat) onEnd();
    };
    addEventListener('keydown', skip, { capture: true });
    return () => removeEventListener('keydown', skip, { capture: true });
  }, []);
  return (
    <div class={`finale ${won ? 'won' : 'lost'}`} onClick={onEnd} aria-hidden="true">
      <p onAnimationEnd={onEnd}>{won ? 'Victory!' : 'Overrun'}</p>
    </div>
  );
}
