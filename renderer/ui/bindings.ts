export interface Binding {
  label: string;
  /** A `KeyboardEvent.code`. */
  key: string;
}

/** One heading of the key options. Two actions may share a key unless they are in one group, or one is in a parent. */
export interface KeyGroup {
  title: string;
  /** The group whose keys also work wherever these do. */
  parent?: KeyGroup;
  /** By the id under which the settings store a changed key. */
  bindings: Record<string, Binding>;
  /** What is done with keys that cannot be changed. An action may be put on one, and then shares it. */
  fixedKeys?: { label: string; keys: RegExp }[];
}

export const COMMON_KEYS = {
  title: 'Every game',
  bindings: { pause: { label: 'Pause', key: 'KeyP' }, speed: { label: 'Change speed', key: 'KeyT' } },
} satisfies KeyGroup;

/** Each game adds its action ids to this by declaration merging, so that a misspelt hotkey does not compile. */
export interface ActionIds {
  common: keyof typeof COMMON_KEYS.bindings;
}

export type ActionId = ActionIds[keyof ActionIds];

/** Something that a key does, with its default key. */
export interface Action extends Binding {
  id: ActionId;
  group: KeyGroup;
}

const registered = new Map<string, Action>();

/** Every action, in the order of the key options. */
export const ACTIONS: ReadonlyMap<string, Action> = registered;

export function registerKeys(groups: readonly KeyGroup[]): void {
  for (const group of groups)
    for (const [id, binding] of Object.entries(group.bindings)) {
      if (registered.has(id)) throw new Error(`Two key bindings have the id "${id}".`);
      registered.set(id, { ...binding, id: id as ActionId, group });
    }
}

registerKeys([COMMON_KEYS]);

/** One binding for each letter or digit in `keys`, with ids and labels numbered from 1. */
export function numberedBindings<const Prefix extends string>(
  prefix: Prefix,
  label: string,
  keys: string,
): Record<`${Prefix}${number}`, Binding> {
  const entries = keys
    .split('')
    .map((key, index) => [
      `${prefix}${index + 1}`,
      { label: `${label} ${index + 1}`, key: /\d/.test(key) ? `Digit${key}` : `Key${key}` },
    ]);
  return Object.fromEntries(entries) as Record<`${Prefix}${number}`, Binding>;
}

/** The four actions that steer in an action game. */
export type SteeringActions = Record<'Up' | 'Left' | 'Down' | 'Right', ActionId>;
