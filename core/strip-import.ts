import * as v from 'valibot';
import type { Frames } from './formats/theme/strip.ts';
import { STRIP_LIMITS, StripOptionsSchema, type OptionNames } from './strip-options.ts';

/** What the Workshop's Import and the main process exchange. Files travel as base64. */

export const IMPORT_OPTION_NAMES: OptionNames = { grid: 'Grid', frame: 'Frame size', ticks: 'Ticks', size: 'Scale to' };

/** What a strip may be saved as: its folder, and the kind of section and the key that name it. */
export const STRIP_USES = {
  Tower: { folder: 'towers', section: 'TOWER', key: 'ani' },
  Projectile: { folder: 'projectiles', section: 'TOWER', key: 'projectileAni' },
  Creep: { folder: 'creeps', section: 'CREEP', key: 'ani' },
} as const;
export type StripUse = keyof typeof STRIP_USES;

export const STRIP_REQUESTS = {
  makeStrip: v.object({
    files: v.pipe(v.array(v.object({ name: v.string(), content: v.string() })), v.maxLength(STRIP_LIMITS.frames)),
    options: StripOptionsSchema,
  }),
  listArtFolders: v.object({}),
  saveStrip: v.object({
    png: v.string(),
    folder: v.string(),
    use: v.picklist(Object.keys(STRIP_USES) as StripUse[]),
    name: v.string(),
    replace: v.boolean(),
  }),
  exportStrip: v.object({ png: v.string(), name: v.string() }),
};

export type StripJob = v.InferOutput<typeof STRIP_REQUESTS.makeStrip>;
export type StripToSave = v.InferOutput<typeof STRIP_REQUESTS.saveStrip>;

export interface ImportedStrip extends Frames {
  png: string;
  notes: string[];
}

/** A theme or mod of the player's that is a folder, and so can take a file. */
export interface ArtFolder {
  id: string;
  name: string;
  kind: 'theme' | 'mod';
}

export interface StripReplies {
  makeStrip: ImportedStrip;
  listArtFolders: ArtFolder[];
  /** `path` is as theme.ini has to name it. Without `replace`, a file that is there stays, and nothing is saved. */
  saveStrip: { path: string; isSaved: boolean };
  /** Null when the player cancelled. */
  exportStrip: string | null;
}

/** That of the longest id. */
export const STRIP_NAME_LENGTH = 40;

/** A name that serves for a file, and as the id of a section. */
export function stripName(text: string): string {
  const words = text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}_]+/gu) ?? ['strip'];
  return Array.from(words.join('-')).slice(0, STRIP_NAME_LENGTH).join('');
}
