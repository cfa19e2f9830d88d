import * as v from 'valibot';

/** What a record is kept for. */
export const RecordKeySchema = v.object({
  game: v.string(),
  map: v.string(),
  variant: v.string(),
  /** Empty for the shipped config and map; else a hash of what was changed, so that mods keep their own records. */
  mods: v.string(),
});

/** One finished run. */
export const RecordEntrySchema = v.object({
  ...RecordKeySchema.entries,
  score: v.number(),
  /** How far the run came, in the game's own unit, such as waves. */
  reached: v.number(),
  medal: v.nullable(v.picklist(['bronze', 'silver', 'gold'])),
  /** The run went back in time, or was taken over from a replay. */
  rewound: v.boolean(),
});

export type RecordEntry = v.InferOutput<typeof RecordEntrySchema>;
export type RecordKey = v.InferOutput<typeof RecordKeySchema>;
export type Medal = NonNullable<RecordEntry['medal']>;

export const RecordsSchema = v.object({ best: v.array(RecordEntrySchema) });
export type Records = v.InferOutput<typeof RecordsSchema>;

const MEDAL_ORDER = [null, 'bronze', 'silver', 'gold'];

export function recordsFor({ best }: Records, key: RecordKey): RecordEntry[] {
  return best.filter(
    (entry) =>
      entry.game === key.game && entry.map === key.map && entry.variant === key.variant && entry.mods === key.mods,
  );
}

/** Keeps the best score and the best medal. A rewound run stands beside a straight one, never in its place. */
export function withRecord(records: Records, run: RecordEntry): Records {
  const old = recordsFor(records, run).find((entry) => entry.rewound === run.rewound) ?? run;
  const medal = MEDAL_ORDER.indexOf(run.medal) > MEDAL_ORDER.indexOf(old.medal) ? run.medal : old.medal;
  const best = { ...run, score: Math.max(run.score, old.score), reached: Math.max(run.reached, old.reached), medal };
  return { best: [...records.best.filter((entry) => entry !== old), best] };
}
