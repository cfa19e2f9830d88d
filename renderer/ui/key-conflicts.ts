import { ACTIONS, type Action, type ActionId, type KeyGroup } from './bindings.ts';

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

function isWithin(group: KeyGroup | undefined, outer: KeyGroup): boolean {
  return group !== undefined && (group === outer || isWithin(group.parent, outer));
}

/** What else an action's key does in the games that have that action. */
export function conflictsOf({ id, group }: Action, keyFor: (action: ActionId) => string): string[] {
  const key = keyFor(id);
  const related = [...ACTIONS.values()].filter((other) => isWithin(group, other.group) || isWithin(other.group, group));
  const fixedKeys = [...new Set(related.map((other) => other.group))].flatMap((each) => each.fixedKeys ?? []);
  return [
    ...fixedKeys.filter(({ keys }) => keys.test(key)),
    ...related.filter((other) => other.id !== id && keyFor(other.id) === key),
  ].map(({ label }) => label);
}
