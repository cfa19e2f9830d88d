import { computed, signal } from '@preact/signals';

const covers = signal(0);

/** Whether a dialog keeps the player from the game. */
export const isCovered = computed(() => covers.value > 0);

/** Returns a function that takes the cover off again. */
export function cover(): () => void {
  covers.value++;
  return () => void (covers.value -= 1);
}
