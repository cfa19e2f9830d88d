import * as v from 'valibot';
import { entryId } from '../../formats/ini-entries.ts';
import { LIMITS } from '../../formats/limits.ts';
import { OFF_FIELD_MARGIN, TINTS } from '../../formats/map-file.ts';
import { MOST_ROADS, MOST_WEIGHT } from '../../formats/roads.ts';
import { between, count, flag, list, seed, stored, wholeBetween } from '../../play/schema.ts';
import { RulesSchema } from './rules/rules.ts';

const side = wholeBetween(2, LIMITS.mapSide);
const coordinate = between(-OFF_FIELD_MARGIN, LIMITS.mapSide + OFF_FIELD_MARGIN);
export const PointSchema = v.object({ x: coordinate, y: coordinate });

const path = list(PointSchema, 2, LIMITS.mapPoints);
export const RoadSchema = v.object({
  name: stored(entryId),
  weight: wholeBetween(0, MOST_WEIGHT),
  path,
  tunnels: list(count, 0, LIMITS.mapPoints),
});

export const MapSchema = v.object({
  name: v.nullable(v.string()),
  width: side,
  height: side,
  pace: v.picklist(['steps', 'even']),
  path,
  roads: v.optional(list(RoadSchema, 1, MOST_ROADS)),
  drawsRoad: v.optional(flag),
  blocked: v.array(PointSchema),
  background: v.nullable(v.string()),
  tint: v.picklist(TINTS),
  terrain: v.optional(stored(entryId)),
});

/** All that stays the same through a game. */
export const SetupSchema = v.object({ rules: RulesSchema, map: MapSchema, seed });
export type DefenceSetup = v.InferOutput<typeof SetupSchema>;
