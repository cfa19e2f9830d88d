import { signal } from '@preact/signals';

/** Outside the Workshop, so that a trip to a game comes back to the same tab, and one tab can lead to another. */
export const workshopTab = signal<'Themes' | 'Mods' | 'Import' | 'Configs' | 'Balance' | 'Map editor'>('Themes');
