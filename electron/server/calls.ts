import type { Call, Replies, RequestOf, Topic } from '../../core/api.ts';
import type { InstallItem } from '../../core/content.ts';
import { withChange } from '../../core/mods/progress.ts';
import { packCatalogue } from '../../core/packed-catalogue.ts';
import { withRecord } from '../../core/play/records.ts';
import { mergeSettings } from '../../core/settings.ts';
import { partId } from '../content/part-ids.ts';
import { safeName } from '../store/file-names.ts';
import { ensureFolder } from '../store/files.ts';
import { withDistinctNames } from './display-names.ts';
import type { Native } from './native.ts';
import { networkCalls } from './network-calls.ts';
import type { RecordingCall } from './recording-thread.ts';
import type { Calls } from './requests.ts';
import type { Services } from './services.ts';
import { shownCatalogue } from './shown-catalogue.ts';
import { stripCalls } from './strip-calls.ts';
import packageInfo from '../../package.json' with { type: 'json' };

/** What an install changes, and so all that the page has to load again. */
const TOPIC_OF_KIND: Record<InstallItem['kind'], Topic> = {
  theme: 'themes',
  mod: 'config',
  scenario: 'config',
  map: 'config',
  replay: 'recordings',
};

/** What each call of `core/api.ts` does, except those that `recording-worker.ts` answers. */
export function createCalls(services: Services, native: Native): Calls<Exclude<Call, RecordingCall>> {
  const { folders, safeMode, changes, settings, records, themes, configs, mods, pendingInstalls } = services;
  const publishAfter = async <T>(work: Promise<T>, ...topics: Topic[]): Promise<T> => {
    const result = await work;
    topics.forEach((topic) => changes.publish(topic));
    return result;
  };
  const install = ({ offer, keepBoth }: RequestOf<'installOffer'>): Promise<Replies['installOffer']> => {
    const pending = pendingInstalls.list().find(({ id }) => id === offer);
    const topics = (pending ? [pending, ...pending.others] : []).map(({ kind }) => TOPIC_OF_KIND[kind]);
    return publishAfter(pendingInstalls.accept(offer, keepBoth), ...new Set(topics));
  };

  return {
    ...stripCalls(services, native),
    ...networkCalls(services),
    getSession: async () => ({
      host: native.host,
      version: packageInfo.version,
      safeMode,
      folders,
      settings: await settings.refresh(),
      cursor: changes.cursor,
    }),
    getSettings: () => settings.refresh(),
    async saveSettings(value) {
      await publishAfter(
        settings.update(() => value),
        'settings',
      );
    },
    async changeSettings({ from, to }) {
      await publishAfter(
        settings.update((stored) => mergeSettings(stored, from, to)),
        'settings',
      );
    },
    takeNotices: () => services.notices.take(),
    takeWithdrawnNotices: () => services.notices.takeWithdrawn(),
    log: ({ message }) => services.log.write(`renderer: ${message}`),

    getLooks: async ({ mod }) => services.modThemes.layOver(await services.themeChoice.sections(), mod),
    listThemes: async () => withDistinctNames(await themes.list(), ({ source }) => source === 'builtIn'),
    getTheme: ({ id }) => themes.sectionsOf(id),
    newTheme: ({ name, from }) => publishAfter(themes.create(name, from), 'themes'),
    async removeTheme({ id }) {
      await services.themeChoice.follow(id, 'default');
      await publishAfter(themes.remove(id), 'themes');
    },
    async exportTheme({ id }) {
      const { name, zip } = await themes.pack(id);
      return native.saveFile(name, zip);
    },

    getCatalogue: () => shownCatalogue(services),
    getPackedCatalogue: async ({ known }) => packCatalogue(await shownCatalogue(services), new Set(known), partId),
    async restoreDefaults() {
      const backup = await services.defaults.restore();
      await configs.reload();
      changes.publish('config');
      return backup;
    },
    exportScenario: async ({ id }) => native.saveFile(`${safeName(id)}.zip`, await mods.export(id)),
    removeScenario: ({ id }) => publishAfter(mods.remove(id), 'config'),
    newMod: ({ name, from }) => publishAfter(mods.create(name, from), 'config'),
    unpackMod: ({ id }) => publishAfter(mods.unpack(id), 'config'),
    async packMod({ id }) {
      const { name, zip, problems, leftOut } = await mods.pack(id);
      return { savedTo: zip && (await native.saveFile(`${safeName(name)}.zip`, zip)), problems, leftOut };
    },
    openModFolder: async ({ id }) => native.openFolder(await mods.folderOf(id)),
    saveModMap: ({ mod, ...draft }) => publishAfter(mods.saveMap(mod, draft), 'config'),
    renameMap: ({ id, name }) => publishAfter(services.maps.rename(id, name), 'config'),
    removeMap: ({ id }) => publishAfter(services.maps.remove(id), 'config'),

    getMapDraft: () => services.mapDraft.read(),
    saveMapDraft: (draft) => services.mapDraft.write(draft),

    listOffers: () => pendingInstalls.list(),
    acceptOffer: async (request) => (await install(request))[0] ?? '',
    installOffer: install,
    declineOffer: ({ offer }) => pendingInstalls.decline(offer),

    getRecords: () => records.refresh(),
    addRecord: (run) =>
      publishAfter(
        records.update((stored) => withRecord(stored, run)),
        'records',
      ),
    getProgress: () => services.progress.refresh(),
    changeProgress: (change) =>
      publishAfter(
        services.progress.update((stored) => withChange(stored, change)),
        'progress',
      ),

    async openFolder({ folder }) {
      await ensureFolder(folders[folder]);
      await native.openFolder(folders[folder]);
    },
    toggleFullScreen: () => native.toggleFullScreen(),
    quit: () => native.quit(),
    readyToClose: () => services.onReadyToClose?.(),
  };
}
