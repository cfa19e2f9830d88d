import * as v from 'valibot';
import { LIMITS } from '../../formats/limits.ts';
import { OFF_FIELD_MARGIN, TINTS } from '../../formats/map-file.ts';
import { between, list, seed, wholeBetween } from '../../play/schema.ts';
import { RulesSchema } from './rules/rules.ts';

const side = wholeBetween(2, LIMITS.mapSide);
const coordinate = between(-OFF_FIELD_MARGIN, LIMITS.mapSide + OFF_FIELD_MARGIN);
const PointSchema = v.object({ x: coordinate, y: coordinate });

const MapSchema = v.object({
  name: v.nullable(v.string()),
  width: side,
  height: side,
  pace: v.picklist(['steps', 'even']),
  path: list(PointSchema, 2, LIMITS.mapPoints),
  blocked: v.array(PointSchema),
  background: v.nullable(v.string()),
  tint: v.picklist(TINTS),
});

/** All that stays the same through a game. */
export const SetupSchema = v.object({ rules: RulesSchema, map: MapSchema, seed });
export type DefenceSetup = v.InferOutput<typeof SetupSchema>;
