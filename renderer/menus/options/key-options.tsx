import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { changeSettings, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { ACTIONS, type ActionId } from '../../ui/bindings.ts';
import { Button } from '../../ui/button.tsx';
import { keyFor, keyLabel } from '../../ui/hotkeys.ts';
import { conflictsOf, keyRefusal } from '../../ui/key-conflicts.ts';

export function KeyOptions(): JSX.Element {
  const actions = [...ACTIONS.values()];
  const groups = [...new Set(actions.map(({ group }) => group))];
  /** The action that waits for a key, and why the last one that was pressed would not do. */
  const listening = useSignal<{ action: ActionId; refusal?: string } | null>(null);
  useLayoutEffect(() => {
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
      {groups.map((group) => (
        <>
          <h3>{group.title}</h3>
          <ul class="keys" aria-label={group.title}>
            {actions
              .filter((action) => action.group === group)
              .map((action) => {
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
