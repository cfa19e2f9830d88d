import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';

/**
 * A value that is loaded before any screen that needs it shows. Returns the signal to read it from, which throws if it is read
 * too early, and the signal to load it into.
 */
export function loadedSignal<T>(name: string): [read: ReadonlySignal<T>, write: Signal<T | null>] {
  const loaded = signal<T | null>(null);
  const read = computed((): T => {
    if (loaded.value === null) throw new Error(`The ${name} was read before it had loaded.`);
    return loaded.value;
  });
  return [read, loaded];
}
