import type { Signal } from '@preact/signals';
import type { Topic } from '../../core/api.ts';
import type { PendingInstall } from '../../core/content.ts';
import { call, changesAfter } from './api.ts';
import { fetchCatalogue } from './fetch-catalogue.ts';
import {
  autosaves,
  hostInfo,
  loadedCatalogue,
  loadedHostInfo,
  pendingInstalls,
  records,
  refreshProgress,
  refreshSettings,
  settings,
  themes,
} from './store.ts';
import { attempt, dismissWhere, reportError, toast } from './toasts.ts';
import { beforeClose, storesSettled } from './unsaved.ts';

const RETRY_MS = 2000;
/** Huge saves are slow to check. After this the menu opens without Continue, which appears when they are checked. */
const SAVES_TIMEOUT_MS = 1500;

const SHARED_TOPICS: Topic[] = ['settings', 'records', 'progress', 'recordings'];

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Makes a function that fetches a signal's value anew. An answer that is overtaken by a later one is dropped. */
export function refresher<T>(target: Signal<T>, fetchValue: () => Promise<T>): () => Promise<void> {
  let [asked, shown] = [0, 0];
  return async () => {
    const turn = ++asked;
    const value = await fetchValue();
    if (turn < shown) return;
    shown = turn;
    target.value = value;
  };
}

export const refreshThemes = refresher(themes, () => call('listThemes'));
export const refreshCatalogue = refresher(loadedCatalogue, fetchCatalogue);
export const refreshPendingInstalls = refresher(pendingInstalls, () => call('listOffers'));

/** Shows at once. The list is fetched as well, since an answer that is on its way may lack this one. */
export function showPendingInstall(offer: PendingInstall): void {
  if (!pendingInstalls.value.some(({ id }) => id === offer.id))
    pendingInstalls.value = [...pendingInstalls.value, offer];
  attempt(refreshPendingInstalls());
}

const refreshRecords = refresher(records, () => call('getRecords'));
const refreshSaves = refresher(autosaves, () => call('listRecordings', { shelf: 'autosaves' }));

/** Each is called whenever the chosen theme may have changed. */
export const themeLoaders = new Set<() => Promise<void>>();
const loadTheme = (): Promise<unknown> => Promise.all([...themeLoaders].map((load) => load()));

const ON_CHANGE: Record<Topic, () => Promise<unknown>> = {
  themes: () => Promise.all([loadTheme(), refreshThemes()]),
  config: refreshCatalogue,
  offers: refreshPendingInstalls,
  recordings: refreshSaves,
  records: refreshRecords,
  progress: refreshProgress,
  async settings() {
    const before = JSON.stringify(settings.value.themes);
    await refreshSettings();
    if (JSON.stringify(settings.value.themes) !== before) await loadTheme();
  },
  async notices() {
    for (const message of await call('takeNotices')) toast(message, 'warning');
    const withdrawn = await call('takeWithdrawnNotices');
    dismissWhere(({ message }) => withdrawn.includes(message));
  },
  closing: () =>
    Promise.allSettled([...beforeClose].map((save) => save()))
      .then(storesSettled)
      .then(() => call('readyToClose')),
};

/** Loads what the main menu needs, and from then on follows every change. */
export async function connect(): Promise<void> {
  loadedHostInfo.value = await call('getSession');
  settings.value = hostInfo.value.settings;
  await Promise.all([
    refreshPendingInstalls(),
    refreshRecords(),
    refreshProgress(),
    Promise.race([refreshSaves().catch(reportError), wait(SAVES_TIMEOUT_MS)]),
  ]);
  attempt(ON_CHANGE.notices());
  // A browser gives no time to save when a tab closes, but it is hidden first.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden && beforeClose.forEach((save) => attempt(save())),
  );
  // Another process on the same folder cannot notify this one, so reload what it may have changed on regaining focus.
  addEventListener('focus', () => SHARED_TOPICS.forEach((topic) => void ON_CHANGE[topic]().catch(() => undefined)));
  void follow(hostInfo.value.cursor);
}

async function follow(from: number): Promise<never> {
  for (let cursor = from; ;) {
    try {
      const changes = await changesAfter(cursor);
      cursor = changes.cursor;
      for (const topic of changes.topics) attempt(ON_CHANGE[topic]());
    } catch {
      await wait(RETRY_MS);
    }
  }
}
