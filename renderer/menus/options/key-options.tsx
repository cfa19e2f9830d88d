import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { changeSettings, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import type { ActionId } from '../../ui/bindings.ts';
import { Button } from '../../ui/button.tsx';
import { keyFor, keyLabel } from '../../ui/hotkeys.ts';
import { ACTIONS, conflictsOf, keyRefusal } from '../../ui/key-conflicts.ts';

const GROUPS = [...new Set(ACTIONS.map(({ group }) => group))];

export function KeyOptions(): JSX.Element {
  /** The action that waits for a key, and why the last one that was pressed would not do. */
  const listening = useSignal<{ action: ActionId; refusal?: string } | null>(null);
  useEffect(() => {
    const bind = (event: KeyboardEvent): void => {
      const action = listening.value?.action;
      if (action === undefined) return;
      const refusal = keyRefusal(event.code);
      if (refusal) return void (listening.value = { action, refusal });
      event.preventDefault();
      // The Enter that pressed the button may still be down.
      if (event.repeat) return;
      listening.value = null;
      if (event.code !== 'Escape') attempt(changeSettings({ keys: { ...settings.value.keys, [action]: event.code } }));
    };
    addEventListener('keydown', bind, { capture: true });
    return () => removeEventListener('keydown', bind, { capture: true });
  }, []);

  return (
    <section class="panel">
      {GROUPS.map((group) => (
        <>
          <h3>{group}</h3>
          <ul class="keys" aria-label={group}>
            {ACTIONS.filter((action) => action.group === group).map((action) => {
              const conflicts = conflictsOf(action, keyFor);
              const waiting = listening.value?.action === action.id ? listening.value : null;
              return (
                <li key={action.id} aria-label={action.label} class={conflicts.length > 0 ? 'conflict' : ''}>
                  <span>
                    {action.label}
                    {conflicts.length > 0 && <small>Also: {conflicts.join(', ')}</small>}
                    {waiting?.refusal && <small role="alert">{waiting.refusal}. Press another, or Esc.</small>}
                  </span>
                  <Button pressed={waiting !== null} onPress={() => (listening.value = { action: action.id })}>
                    {waiting ? 'Press…' : keyLabel(keyFor(action.id))}
                  </Button>
                </li>
              );
            })}
          </ul>
        </>
      ))}
      <Button onPress={() => attempt(changeSettings({ keys: {} }))}>Reset all keys</Button>
    </section>
  );
}
