import type { JSX } from 'preact';
import { cancelOpening } from '../menus/navigation.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

/** Shown while a large save or replay is being read and checked. */
export function OpeningDialog(): JSX.Element | null {
  const cancel = cancelOpening.value;
  if (!cancel) return null;
  return (
    <Dialog title="Opening the game…" onCancel={cancel}>
      <p role="status">A large game takes a few seconds to read and check.</p>
      <footer>
        <Button onPress={cancel}>Cancel</Button>
      </footer>
    </Dialog>
  );
}
