import { signal } from '@preact/signals';
import type { HostInfo, RecordingInfo } from '../../core/api.ts';
import type { Catalogue, PendingInstall, ThemeInfo, Variant } from '../../core/content.ts';
import { withChange, type Progress, type ProgressChange } from '../../core/mods/progress.ts';
import type { Records } from '../../core/play/records.ts';
import { defaultSettings, type Settings } from '../../core/settings.ts';
import { call } from './api.ts';
import { loadedSignal } from './loaded-signal.ts';
import { storeInOrder } from './unsaved.ts';

/** The renderer's copy of what the main process holds. */
export const [hostInfo, loadedHostInfo] = loadedSignal<HostInfo>('host information');
export const [catalogue, loadedCatalogue] = loadedSignal<Catalogue>('catalogue');
export const settings = signal<Settings>(defaultSettings());
export const records = signal<Records>({ best: [] });
export const progress = signal<Progress>({ mods: [] });
export const autosaves = signal<RecordingInfo[]>([]);
export const pendingInstalls = signal<PendingInstall[]>([]);
/** Null until they have all been read, which the game does not wait for. */
export const themes = signal<ThemeInfo[] | null>(null);

let settingsEdits = 0;
let unansweredEdits = 0;

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  const from = settings.value;
  const to = { ...from, ...change };
  settings.value = to;
  settingsEdits++;
  unansweredEdits++;
  await storeInOrder(() => call('changeSettings', { from, to })).finally(() => unansweredEdits--);
}

/** Loads what another window has changed. The reply is dropped if this window made an edit meanwhile, which it would undo. */
export async function refreshSettings(): Promise<void> {
  // An edit that the host has not confirmed yet counts as made meanwhile.
  const editsBefore = settingsEdits - unansweredEdits;
  const stored = await call('getSettings');
  if (settingsEdits === editsBefore && JSON.stringify(stored) !== JSON.stringify(settings.value))
    settings.value = stored;
}

let unstoredChanges = 0;

/** Shows at once, and is then stored. */
export async function changeProgress(change: ProgressChange): Promise<void> {
  progress.value = withChange(progress.peek(), change);
  unstoredChanges++;
  await storeInOrder(() => call('changeProgress', change)).finally(() => unstoredChanges--);
}

/** Loads what another window has changed, unless that would undo a change which this window has made meanwhile. */
export async function refreshProgress(): Promise<void> {
  const [before, wasStored] = [progress.peek(), unstoredChanges === 0];
  const stored = await call('getProgress');
  if (wasStored && progress.peek() === before && JSON.stringify(stored) !== JSON.stringify(before))
    progress.value = stored;
}

/** Falls back to the standard config if the mod has been removed. */
export function variantOf(id: string): Variant {
  const { variants } = catalogue.value;
  return variants.find((variant) => variant.id === id) ?? variants[0];
}
