import { useSignal } from '@preact/signals';
import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ActionId } from '../../../ui/bindings.ts';
import { Button } from '../../../ui/button.tsx';

export interface Page<T> {
  items: readonly T[];
  index: number;
  count: number;
  turn(by: number): void;
}

/** The shown part of a list that is too long for its hotkeys. The list may shrink while it is shown. */
export function usePage<T>(all: readonly T[], size: number, onTurn: () => void): Page<T> {
  const chosen = useSignal(0);
  const count = Math.max(1, Math.ceil(all.length / size));
  const index = Math.min(chosen.value, count - 1);
  const turn = (by: number): void => {
    chosen.value = (Math.min(chosen.peek(), count - 1) + by + count) % count;
    onTurn();
  };
  return { items: all.slice(index * size, (index + 1) * size), index, count, turn };
}

interface PageButtonProps {
  page: Page<unknown>;
  things: string;
  hotkey: ActionId;
}

export function PageButton({ page, things, hotkey }: PageButtonProps): JSX.Element | null {
  if (page.count === 1) return null;
  return (
    <Button
      class="tile next-page"
      label={`More ${things}: page ${page.index + 1} of ${page.count}. Shift or a right click goes back`}
      hotkey={hotkey}
      onPress={({ shiftKey }) => page.turn(shiftKey ? -1 : 1)}
      onRightClick={() => page.turn(-1)}
    >
      <ChevronRight />
      {page.index + 1}/{page.count}
    </Button>
  );
}
