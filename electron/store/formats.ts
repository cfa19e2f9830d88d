import * as v from 'valibot';
import { RecordsSchema } from '../../core/play/records.ts';
import { jsonFormat } from '../../core/play/stored-format.ts';
import { SettingsSchema } from '../../core/settings.ts';

export const SETTINGS_FORMAT = jsonFormat('settings', SettingsSchema);
export const RECORDS_FORMAT = jsonFormat('records', RecordsSchema);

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
