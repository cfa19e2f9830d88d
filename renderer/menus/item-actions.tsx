import { useSignal } from '@preact/signals';
import { Package, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { SavedTo } from '../../core/api.ts';
import { quote } from '../../core/formats/problems.ts';
import { attempt } from '../host/toasts.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { announceExport } from './files.tsx';

interface ItemActionsProps {
  name: string;
  builtIn?: boolean;
  onExport?: () => Promise<SavedTo>;
  onRemove: () => Promise<unknown>;
  /** What becomes of it when it is removed. */
  children: ComponentChildren;
}

/** The buttons that end the row of every theme, scenario, map, save and replay. */
export function ItemActions({ name, builtIn = false, onExport, onRemove, children }: ItemActionsProps): JSX.Element {
  const asking = useSignal(false);
  return (
    <>
      {onExport && (
        <Button class="quiet" label="Export" onPress={() => announceExport(name, onExport())}>
          <Package />
        </Button>
      )}
      <Button class="quiet" label="Remove" disabled={builtIn} onPress={() => (asking.value = true)}>
        <Trash2 />
      </Button>
      <Confirm
        asking={asking}
        title={`Remove ${quote(name)}?`}
        action="Remove it"
        onConfirm={() => attempt(onRemove())}
      >
        {children}
      </Confirm>
    </>
  );
}
