import { computed, signal } from '@preact/signals';
import type { GameMap } from '../../../core/formats/map-file.ts';
import { roadsOf } from '../../../core/formats/roads.ts';
import { keysOf } from '../../../core/formats/text.ts';
import { BLANK_MAP } from './map-edits.ts';

export interface Draft {
  map: GameMap;
  /** The file's name without its ending, for a map that was opened; a new one is named after itself. */
  id: string | null;
  picture: Blob | null;
  /** The folder mod that it is saved into. */
  mod?: string | undefined;
}

const MOST_UNDO_STEPS = 200;

/** The map being edited. It outlasts the screen, so a trip to the Sandbox loses nothing. */
export const draft = signal<Draft>({ map: BLANK_MAP, id: null, picture: null });
export const draftPicture = computed(() => draft.value.picture);
let lastLayout = BLANK_MAP;
/** The map without its name. It stays the same object while a name is typed, so nothing is checked or drawn again. */
export const layout = computed(() => {
  const next: GameMap = { ...draft.value.map, name: null };
  if (keysOf({ ...lastLayout, ...next }).some((key) => next[key] !== lastLayout[key])) lastLayout = next;
  return lastLayout;
});
export const chosenRoad = signal(0);
/** The road that the tools work on. An undo may have taken away the one that was chosen. */
export const currentRoad = computed(() => Math.min(chosenRoad.value, roadsOf(draft.value.map).length - 1));
const past = signal<Draft[]>([]);
const future = signal<Draft[]>([]);
let lastGesture: unknown;

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** Changes that name the same `gesture`, such as one drag, are one step to undo. */
export function edit(change: Partial<Draft>, gesture: unknown = Symbol()): void {
  if (Object.keys(change).length === 1 && change.map === draft.value.map) return;
  if (gesture !== lastGesture) past.value = [...past.value, draft.value].slice(-MOST_UNDO_STEPS);
  [lastGesture, future.value, draft.value] = [gesture, [], { ...draft.value, ...change }];
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (next)
    [lastGesture, to.value, from.value, draft.value] = [
      undefined,
      [...to.value, draft.value],
      from.value.slice(0, -1),
      next,
    ];
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
