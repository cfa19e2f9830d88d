import { keysOf } from '../../core/formats/text.ts';
import { BINDINGS, type ActionId, type Binding, type KeyGroup } from './bindings.ts';

export const ACTIONS = keysOf(BINDINGS).flatMap((id) => (BINDINGS[id] ? [{ ...BINDINGS[id], id }] : []));

const ENTER = /^(Numpad)?Enter$/;

/** What a game does with keys that cannot be changed. An action may be put on one, and then shares it. */
const FIXED_KEYS: { label: string; group: KeyGroup; keys: RegExp }[] = [
  { label: 'Move the cursor', group: 'Tower defence', keys: /^Arrow/ },
  { label: 'Build or select', group: 'Tower defence', keys: /^Enter$/ },
  { label: 'Several at once', group: 'Tower defence', keys: /^Shift/ },
  { label: 'Move on the board', group: 'Runes', keys: /^(Arrow|Numpad[1379]$)/ },
  { label: 'Pick up a stone', group: 'Runes', keys: /^Enter$/ },
  { label: 'Read a skill', group: 'Runes', keys: /^Shift/ },
  { label: 'Choose a powerup', group: 'Horde', keys: ENTER },
];

/** No action can be put on these. */
const RESERVED_KEYS: [RegExp, string][] = [
  [/^Tab$/, 'Tab moves between buttons'],
  [/^F11$/, 'F11 switches full screen'],
  [/^Control/, 'Ctrl is kept for shortcuts'],
  [/^Alt/, 'Alt is kept for shortcuts'],
  [/^Meta/, 'That key belongs to the system'],
  [/^(Unidentified)?$/, 'That key cannot be told from others'],
];

/** Why a `KeyboardEvent.code` cannot be a hotkey, or null. */
export function keyRefusal(code: string): string | null {
  return RESERVED_KEYS.find(([keys]) => keys.test(code))?.[1] ?? null;
}

function covers(wide: KeyGroup, narrow: KeyGroup): boolean {
  return (
    wide === narrow || wide === 'Every game' || (wide === 'Tower defence' && ['Classic', 'Grid games'].includes(narrow))
  );
}

/** What else an action's key does in the games that have that action. */
export function conflictsOf({ id, group }: Binding & { id: ActionId }, keyFor: (action: ActionId) => string): string[] {
  const key = keyFor(id);
  return [
    ...FIXED_KEYS.filter(({ keys }) => keys.test(key)),
    ...ACTIONS.filter((other) => other.id !== id && keyFor(other.id) === key),
  ]
    .filter((other) => covers(group, other.group) || covers(other.group, group))
    .map(({ label }) => label);
}
