import * as v from 'valibot';
import type { Catalogue, PendingInstall, ThemeInfo, UnusedFile } from './content.ts';
import { LIMITS } from './formats/limits.ts';
import type { Problem } from './formats/problems.ts';
import { BUILT_IN_THEMES, type ThemeSections } from './formats/theme/theme.ts';
import { MapDraftSchema, type MapDraft } from './map-draft.ts';
import { ProgressChangeSchema, type Progress } from './mods/progress.ts';
import { NETWORK_REQUESTS, type NetworkReplies } from './network/api.ts';
import type { PackedCatalogue } from './packed-catalogue.ts';
import { PositionSchema, RecordingSchema, type Position, type Recording } from './play/recording.ts';
import { RecordEntrySchema, type Records } from './play/records.ts';
import { SettingsSchema, type Settings } from './settings.ts';
import { STRIP_REQUESTS, type StripReplies } from './strip-import.ts';

const nothing = v.object({});
const byId = v.object({ id: v.string() });
export const RECORDING_KINDS = ['saves', 'autosaves', 'replays'] as const;
const recordingKind = v.picklist(RECORDING_KINDS);
// Routes and keys keep their released names: a `shelf` is a `RecordingKind`, and an `offer` is a `PendingInstall`.
// The routes for a `Scenario` take any mod.
const byKindAndName = v.object({ shelf: recordingKind, name: v.string() });
const byPendingInstall = v.object({ offer: v.number() });
const acceptance = v.object({ ...byPendingInstall.entries, keepBoth: v.optional(v.boolean()) });

/** What the renderer may ask of the main process: `POST api/NAME` with this as the JSON body. */
export const REQUESTS = {
  getSession: nothing,
  getSettings: nothing,
  saveSettings: SettingsSchema,
  changeSettings: v.object({ from: SettingsSchema, to: SettingsSchema }),
  takeNotices: nothing,
  takeWithdrawnNotices: nothing,
  log: v.object({ message: v.string() }),

  /** With a mod's id, its theme lies over the chosen ones. */
  getLooks: v.object({ mod: v.optional(v.string()) }),
  listThemes: nothing,
  getTheme: byId,
  newTheme: v.object({ name: v.string(), from: v.picklist(BUILT_IN_THEMES) }),
  removeTheme: byId,
  exportTheme: byId,
  ...STRIP_REQUESTS,

  getCatalogue: nothing,
  /** `known` are the ids of the parts that need not be sent. */
  getPackedCatalogue: v.object({ known: v.array(v.string()) }),
  restoreDefaults: nothing,
  exportScenario: byId,
  removeScenario: byId,
  /** From the template, unless `from` names a mod to copy. */
  newMod: v.object({ name: v.pipe(v.string(), v.maxLength(LIMITS.nameLength)), from: v.optional(v.string()) }),
  unpackMod: byId,
  packMod: byId,
  openModFolder: byId,
  saveModMap: v.object({ ...MapDraftSchema.entries, mod: v.string() }),
  renameMap: v.object({
    id: v.string(),
    name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LIMITS.nameLength)),
  }),
  removeMap: byId,
  getMapDraft: nothing,
  saveMapDraft: MapDraftSchema,

  listOffers: nothing,
  acceptOffer: acceptance,
  installOffer: acceptance,
  declineOffer: byPendingInstall,

  listRecordings: v.object({ shelf: recordingKind, limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))) }),
  getRecording: byKindAndName,
  putRecording: v.object({ ...byKindAndName.entries, recording: RecordingSchema }),
  storeRun: v.object({
    recording: RecordingSchema,
    /** With this, a snapshot that the same sender has sent before may have null for its state. */
    sender: v.optional(v.string()),
    /** Where the run stood when this window last loaded or stored it. */
    previous: v.nullable(PositionSchema),
    /** With `replay`, the run's autosave is removed. */
    to: v.picklist(['autosave', 'replay', 'both']),
  }),
  removeRecording: byKindAndName,
  exportRecording: byKindAndName,

  getRecords: nothing,
  addRecord: RecordEntrySchema,
  getProgress: nothing,
  changeProgress: ProgressChangeSchema,

  ...NETWORK_REQUESTS,

  openFolder: v.object({ folder: v.picklist(['config', 'themes', 'home']) }),
  toggleFullScreen: nothing,
  quit: nothing,
  readyToClose: nothing,
};

export interface Replies extends StripReplies, NetworkReplies {
  getSession: HostInfo;
  getSettings: Settings;
  /** Replaces them all. */
  saveSettings: null;
  /** Stores only what differs, and keeps what another window has changed meanwhile. */
  changeSettings: null;
  takeNotices: string[];
  /** Those whose cause is gone. */
  takeWithdrawnNotices: string[];
  log: null;

  /** The chosen themes, mixed. */
  getLooks: ThemeSections;
  listThemes: ThemeInfo[];
  getTheme: ThemeSections;
  newTheme: { id: string; folder: string };
  removeTheme: null;
  exportTheme: SavedTo;

  getCatalogue: Catalogue;
  getPackedCatalogue: PackedCatalogue;
  /** The folder that the edited files went to; null when there were none. */
  restoreDefaults: string | null;
  exportScenario: SavedTo;
  removeScenario: null;
  /** Its id. */
  newMod: string;
  /** The paths of the programs in it, which are not unpacked. */
  unpackMod: string[];
  /** Nothing is saved if a problem is an error. */
  packMod: { savedTo: SavedTo; problems: Problem[]; leftOut: UnusedFile[] };
  openModFolder: null;
  saveModMap: { id: string; path: string };
  renameMap: null;
  removeMap: null;
  getMapDraft: MapDraft | null;
  saveMapDraft: null;

  listOffers: PendingInstall[];
  /** Installs all that is usable in it, and gives the id of the first. */
  acceptOffer: string;
  /** The same, with the id of each item, or null for one that is refused. */
  installOffer: (string | null)[];
  declineOffer: null;

  /** The newest first, and no more than `limit`. */
  listRecordings: RecordingInfo[];
  getRecording: Recording;
  putRecording: null;
  /** The id under which it was stored. Null asks a `sender` to send it again with every state. */
  storeRun: string | null;
  removeRecording: null;
  exportRecording: SavedTo;

  getRecords: Records;
  addRecord: Records;
  getProgress: Progress;
  changeProgress: Progress;

  openFolder: null;
  toggleFullScreen: null;
  quit: null;
  readyToClose: null;
}

export type Call = keyof typeof REQUESTS;
export type RequestOf<Name extends Call> = v.InferOutput<(typeof REQUESTS)[Name]>;

/** The path of an exported file; null when the player cancelled. */
export type SavedTo = string | null;

export type RecordingKind = v.InferOutput<typeof recordingKind>;

/** A save or replay, as a list shows it. */
export interface RecordingInfo extends Pick<Recording, 'about' | 'standing'> {
  name: string;
  end: Position;
  /** Milliseconds since 1970. */
  storedAt: number;
}

export interface HostInfo {
  host: 'desktop' | 'browser';
  version: string;
  safeMode: boolean;
  folders: { home: string; config: string; themes: string };
  settings: Settings;
  /** Where to start listening for changes. */
  cursor: number;
}

/** `GET api/changes?cursor=N` answers as soon as there is news after the cursor, or with none after a while. */
export const CHANGES_ROUTE = 'api/changes';
export type Topic =
  'themes' | 'config' | 'offers' | 'notices' | 'recordings' | 'settings' | 'records' | 'progress' | 'closing';

export interface Changes {
  cursor: number;
  topics: Topic[];
}

/** `POST api/upload?name=A&size=N&name=B&size=M`, with the files' bytes one after another, answers with a `PendingInstall`. */
export const UPLOAD_ROUTE = 'api/upload';

/** `GET assets/NAME`. A name is a hash of the content, so it can be cached for good. */
export const ASSET_ROUTE = 'assets/';

/** `POST api/assets` with a JSON list of names answers with a bundle of those files. One that is gone is empty. */
export const ASSETS_ROUTE = 'api/assets';
export const AssetNamesSchema = v.pipe(v.array(v.string()), v.maxLength(LIMITS.archiveEntries));

/** The body of any answer that is not 200. */
export interface Failure {
  error: string;
}
