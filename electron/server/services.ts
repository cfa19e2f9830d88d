import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import type { HostInfo } from '../../core/api.ts';
import type { MapDraft } from '../../core/map-draft.ts';
import type { Progress } from '../../core/mods/progress.ts';
import type { Records } from '../../core/play/records.ts';
import { defaultSettings, type Settings } from '../../core/settings.ts';
import { checkConfigFolder } from '../content/folder.ts';
import { describeUpkeepError } from '../content/error-messages.ts';
import { readStripCache } from '../content/strip-cache.ts';
import { ThemeLoader } from '../content/theme-loader.ts';
import { threadedReader } from '../content/theme-thread.ts';
import { watchFolder, type Watch } from '../content/watch.ts';
import { Hosting } from '../network/hosting.ts';
import { Visits } from '../network/visits.ts';
import { ConfigStore } from '../store/config-store.ts';
import { DefaultConfigs } from '../store/default-configs.ts';
import { MAP_DRAFT_FORMAT, PROGRESS_FORMAT, RECORDS_FORMAT, SETTINGS_FORMAT, TICKET_FORMAT } from '../store/formats.ts';
import { cleanUpAfterKill } from '../store/leftovers.ts';
import { openLog, type Log } from '../store/log.ts';
import { MapStore } from '../store/map-store.ts';
import { ModThemes } from '../store/mod-themes.ts';
import { ModStore } from '../store/mod-store.ts';
import { PendingInstalls } from '../store/pending-installs.ts';
import type { Installation } from '../store/paths.ts';
import { StoredFile } from '../store/stored-file.ts';
import { StoredValue } from '../store/stored-value.ts';
import { ThemeChoice } from '../store/theme-choice.ts';
import { ThemeStore } from '../store/theme-store.ts';
import { ChangeFeed } from './change-feed.ts';
import { Notices } from './notices.ts';
import { RecordingThread } from './recording-thread.ts';

const CORES_TO_READ_AHEAD = 4;

export interface ServiceOptions {
  installation: Installation;
  home: string;
  /** Read in place of the config folder in `home`, and never written to unasked. */
  config?: string | undefined;
  /** Built-in content only. */
  safeMode?: boolean | undefined;
}

/** The main process's state and stores, in either host. */
export interface Services {
  installation: Installation;
  folders: HostInfo['folders'];
  safeMode: boolean;
  log: Log;
  changes: ChangeFeed;
  notices: Notices;
  settings: StoredValue<Settings>;
  records: StoredValue<Records>;
  progress: StoredValue<Progress>;
  themes: ThemeStore;
  themeChoice: ThemeChoice;
  modThemes: ModThemes;
  configs: ConfigStore;
  mods: ModStore;
  maps: MapStore;
  mapDraft: StoredFile<MapDraft>;
  defaults: DefaultConfigs;
  pendingInstalls: PendingInstalls;
  recordings: RecordingThread;
  hosting: Hosting;
  visits: Visits;
  /** Set by a host that holds its window open until the renderer has saved. */
  onReadyToClose?: () => void;
  close(): Promise<void>;
}

export async function startServices({
  installation,
  home,
  config,
  safeMode = false,
}: ServiceOptions): Promise<Services> {
  checkConfigFolder(config);
  const folders = { home, config: resolve(config ?? join(home, 'config')), themes: join(home, 'themes') };
  const log = openLog(home);
  const changes = new ChangeFeed();
  const notices = new Notices(log, changes);
  const notify = notices.add.bind(notices);
  const reportFailure = (error: unknown): void => notify(describeUpkeepError(error));

  const loader = new ThemeLoader(
    installation.themes,
    threadedReader(installation.themeWorker),
    readStripCache(installation.stripCache),
  );
  const defaults = new DefaultConfigs(installation.config, folders.config, home, notify);
  if (!safeMode)
    await Promise.all([mkdir(folders.themes, { recursive: true }), config ?? defaults.refresh()]).catch(reportFailure);
  const themes = new ThemeStore(loader, safeMode ? null : folders.themes, home);
  const configs = new ConfigStore(installation, safeMode ? null : folders.config);
  // With few cores this would only hold up the menu. A failure is reported to the first caller that needs the result.
  if (availableParallelism() >= CORES_TO_READ_AHEAD)
    void Promise.allSettled([loader.defaultTheme(), configs.catalogue()]);
  const settings = await StoredValue.open(
    new StoredFile(join(home, 'settings.json'), SETTINGS_FORMAT, notify),
    defaultSettings(),
  );
  const records = await StoredValue.open(new StoredFile(join(home, 'records.json'), RECORDS_FORMAT, notify), {
    best: [],
  });
  const progress = await StoredValue.open(new StoredFile(join(home, 'progress.json'), PROGRESS_FORMAT, notify), {
    mods: [],
  });

  const mods = new ModStore(configs, loader, installation.modTemplate, home);
  const maps = new MapStore(configs, home);
  const mapDraft = new StoredFile(join(home, 'map-draft.json'), MAP_DRAFT_FORMAT, notify);
  const themeChoice = new ThemeChoice(themes, settings, safeMode, {
    notify,
    withdraw: (message) => notices.withdraw(message),
    onSettingsChange: () => changes.publish('settings'),
  });
  cleanUpAfterKill(home).catch(() => undefined);

  let reloadFailure: string | undefined;
  const reloadConfigs = async (): Promise<void> => {
    const failure = await configs.reload().then(() => undefined, describeUpkeepError);
    if (reloadFailure) notices.withdraw(reloadFailure);
    reloadFailure = failure;
    if (failure) notify(failure);
    else changes.publish('config');
  };
  const onThemeChange = (paths: string[]): void => {
    themes.forget(paths);
    changes.publish('themes');
  };
  const watches: Watch[] = safeMode
    ? []
    : await Promise.all([
        watchFolder(folders.config, () => void reloadConfigs(), reportFailure),
        watchFolder(folders.themes, onThemeChange, reportFailure),
      ]);

  const recordings = new RecordingThread(installation.recordingWorker, home, {
    notify,
    onChange: () => changes.publish('recordings'),
  });
  const hosting = new Hosting(installation.matchWorker, log, notify);
  const visits = new Visits(new StoredFile(join(home, 'ticket.json'), TICKET_FORMAT, notify), reportFailure);
  const close = async (): Promise<void> => {
    changes.release();
    await Promise.all([
      hosting.stop().then(() => visits.close()),
      recordings.close(),
      configs.thread.close(),
      ...watches.map((watch) => watch.close()),
      ...[settings, records, progress, mapDraft].map((store) => store.settled()),
    ]);
  };
  const pendingInstalls = new PendingInstalls({ themes, themeChoice, configs, mods, maps, replays: recordings });
  return {
    installation,
    folders,
    safeMode,
    log,
    changes,
    notices,
    settings,
    records,
    progress,
    themes,
    themeChoice,
    modThemes: new ModThemes(loader, configs),
    configs,
    mods,
    maps,
    mapDraft,
    defaults,
    pendingInstalls,
    recordings,
    hosting,
    visits,
    close,
  };
}
