import * as v from 'valibot';
import { MOST_ROADS } from './formats/roads.ts';
import { MapSchema, PointSchema, RoadSchema } from './games/defence/setup.ts';
import { list } from './play/schema.ts';

const path = v.array(PointSchema);

/** The editor's drawing, as it is kept between launches. It need not be playable yet. */
export const MapDraftSchema = v.object({
  map: v.object({
    ...MapSchema.entries,
    path,
    roads: v.optional(list(v.object({ ...RoadSchema.entries, name: v.string(), path }), 1, MOST_ROADS)),
  }),
  id: v.nullable(v.string()),
  /** The folder mod that it is saved into. Without one, it is a map for every game. */
  mod: v.optional(v.string()),
  picture: v.nullable(v.object({ type: v.string(), base64: v.pipe(v.string(), v.base64()) })),
});
export type MapDraft = v.InferOutput<typeof MapDraftSchema>;

/** The kinds of picture that a map's background may be. */
export const PICTURE_ENDINGS: Record<string, string | undefined> = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/bmp': 'bmp',
};
