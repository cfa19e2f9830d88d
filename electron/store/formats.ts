import { constants, gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { LIMITS, megabytes } from '../../core/formats/limits.ts';
import { messageOf } from '../../core/formats/problems.ts';
import { PlayableSchema } from '../../core/games/index.ts';
import { MapDraftSchema } from '../../core/map-draft.ts';
import { ProgressSchema } from '../../core/mods/progress.ts';
import { TicketSchema } from '../../core/network/api.ts';
import type { Recording } from '../../core/play/recording.ts';
import { RecordsSchema } from '../../core/play/records.ts';
import { describeIssue } from '../../core/play/schema.ts';
import { jsonFormat, NewerVersionError, type StoredFormat } from '../../core/play/stored-format.ts';
import { SettingsSchema } from '../../core/settings.ts';
import { UserError } from '../../core/user-error.ts';
import { codeOf } from '../content/error-messages.ts';
import { RECORDING_MIGRATIONS } from './migrations.ts';

export const SETTINGS_FORMAT = jsonFormat('settings', SettingsSchema);
export const RECORDS_FORMAT = jsonFormat('records', RecordsSchema);
export const PROGRESS_FORMAT = jsonFormat('progress', ProgressSchema);
export const TICKET_FORMAT = jsonFormat('ticket', TicketSchema);
export const MAP_DRAFT_FORMAT = jsonFormat('map-draft', MapDraftSchema);

/** The hash of each default config as it was copied, which is how an edited file is told from an outdated one. */
export const COPIED_DEFAULTS_FORMAT = jsonFormat(
  'copied-defaults',
  v.object({ files: v.record(v.string(), v.string()) }),
);

const WindowSchema = v.object({
  bounds: v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() }),
  maximized: v.boolean(),
  fullScreen: v.boolean(),
});
export type WindowState = v.InferOutput<typeof WindowSchema>;
export const WINDOW_FORMAT = jsonFormat('window', WindowSchema);

export const RECORDING_ENDING = '.redoubt';
/** In bytes of JSON. Above this, thorough compression would be most of the time that an autosave takes. */
const LARGE_RECORDING = 4_000_000;
const RECORDING_JSON = jsonFormat('recording', PlayableSchema, RECORDING_MIGRATIONS);

/** Saves and replays. Gzip keeps them small, and its checksum catches damage that would still be JSON. */
export const RECORDING_FORMAT: StoredFormat<Recording> = {
  encode(recording) {
    const json = RECORDING_JSON.encode(recording);
    if (json.length > LIMITS.recordingBytes)
      throw new UserError(`It is ${megabytes(json.length)}; the limit is ${megabytes(LIMITS.recordingBytes)}.`);
    return gzipSync(json, json.length > LARGE_RECORDING ? { level: constants.Z_BEST_SPEED } : {});
  },
  decode: (bytes) => RECORDING_JSON.decode(gunzipSync(bytes, { maxOutputLength: LIMITS.recordingBytes })),
};

/** For an imported file. A damaged one is refused with the reason, and not renamed as a stored file would be. */
export function readRecording(bytes: Uint8Array): Recording {
  try {
    return RECORDING_FORMAT.decode(bytes);
  } catch (error) {
    if (error instanceof NewerVersionError) throw new UserError(error.message);
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE')
      throw new UserError(`It unpacks to more than the limit of ${megabytes(LIMITS.recordingBytes)}.`);
    if (v.isValiError(error)) {
      const [issue] = error.issues;
      throw new UserError(
        `No game could have written this. ${issue.type === 'raw_check' ? issue.message : describeIssue(issue)}`,
      );
    }
    throw new UserError(`This is no Redoubt replay, or it is damaged (${messageOf(error)}).`);
  }
}
