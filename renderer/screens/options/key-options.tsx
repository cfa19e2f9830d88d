import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { keysOf } from '../../../core/formats/text.ts';
import { changeSettings, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { BINDINGS, type ActionId, type Binding, type KeyGroup } from '../../ui/bindings.ts';
import { Button } from '../../ui/button.tsx';
import { keyFor, keyLabel } from '../../ui/hotkeys.ts';

/** These work the menus, or only modify other keys. */
const RESERVED = /^(Tab|Enter|F11$|Shift|Control|Alt|Meta)/;
const ACTIONS = keysOf(BINDINGS).flatMap((id) => (BINDINGS[id] ? [{ ...BINDINGS[id], id }] : []));
const GROUPS = [...new Set(ACTIONS.map(({ group }) => group))];

function conflictsOf({ id, group }: Binding & { id: ActionId }): string[] {
  const covers = (wide: KeyGroup, narrow: KeyGroup): boolean =>
    wide === narrow ||
    wide === 'Every game' ||
    (wide === 'Tower defence' && ['Classic', 'Grid games'].includes(narrow));
  const meets = (other: Binding): boolean => covers(group, other.group) || covers(other.group, group);
  return ACTIONS.filter((other) => other.id !== id && meets(other) && keyFor(other.id) === keyFor(id)).map(
    ({ label }) => label,
  );
}

export function KeyOptions(): JSX.Element {
  const listening = useSignal<ActionId | null>(null);
  useEffect(() => {
    const bind = (event: KeyboardEvent): void => {
      const action = listening.value;
      if (action === null || RESERVED.test(event.code)) return;
      event.preventDefault();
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
              const conflicts = conflictsOf(action);
              return (
                <li key={action.id} aria-label={action.label} class={conflicts.length > 0 ? 'conflict' : ''}>
                  <span>
                    {action.label}
                    {conflicts.length > 0 && <small>Also: {conflicts.join(', ')}</small>}
                  </span>
                  <Button pressed={listening.value === action.id} onPress={() => (listening.value = action.id)}>
                    {listening.value === action.id ? 'Press…' : keyLabel(keyFor(action.id))}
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
