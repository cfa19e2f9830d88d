import type { Point } from '../../formats/map-file.ts';
import { COLUMN_FIELDS, CREEP_FIELDS, FIELD_NAMES, type CreepRecord } from './creep-fields.ts';
import type { Crowd } from './crowd.ts';

/** Besides the creep's own fields: `slot` leads from a row to its `Creep`, and `regain` is the health regained a tick. */
export const COLUMNS = [...COLUMN_FIELDS, 'slot', 'regain'] as const;
export type Columns = Record<(typeof COLUMNS)[number], Float64Array>;

const OBJECT_FIELDS = FIELD_NAMES.filter((name) => CREEP_FIELDS[name].in !== 'column');

/** Tells the compiler of the fields that `Creep` gets from the table. */
const WithFields = class {} as new () => Omit<CreepRecord, 'health' | 'speed' | 'progress'>;

/** One creep of a crowd, for rules that deal with one at a time. It follows its row as the crowd is sorted. */
export class Creep extends WithFields {
  static {
    for (const name of COLUMN_FIELDS.filter(
      (field) => CREEP_FIELDS[field].in === 'column' && !(field in this.prototype),
    ))
      Object.defineProperty(this.prototype, name, {
        get(this: Creep): number {
          return this.crowd.columns[name][this.row] ?? 0;
        },
        set(this: Creep, value: number): void {
          this.crowd.columns[name][this.row] = value;
        },
      });
  }

  constructor(
    readonly crowd: Crowd,
    /** Once it is dead and its row has been cleared away, this is -1 and its columns read 0. */
    public slot: number,
    record: CreepRecord,
  ) {
    super();
    for (const name of OBJECT_FIELDS) (this as Record<typeof name, unknown>)[name] = record[name];
  }

  get row(): number {
    return this.crowd.rowOf(this.slot);
  }

  // Every hit reads these three. Written out, they are several times quicker than the accessors made from the table.

  get health(): number {
    return this.crowd.columns.health[this.row] ?? 0;
  }

  set health(value: number) {
    this.crowd.columns.health[this.row] = value;
  }

  get speed(): number {
    return this.crowd.columns.speed[this.row] ?? 0;
  }

  set speed(value: number) {
    this.crowd.columns.speed[this.row] = value;
  }

  get progress(): number {
    return this.crowd.columns.progress[this.row] ?? 0;
  }

  set progress(value: number) {
    this.crowd.columns.progress[this.row] = value;
  }

  get position(): Point {
    return this.crowd.route.pointAt(this.progress);
  }

  get isUnderground(): boolean {
    return this.crowd.route.isUnderground(this.progress);
  }

  get x(): number {
    return this.position.x;
  }

  get y(): number {
    return this.position.y;
  }

  squaredDistanceTo({ x, y }: Point): number {
    return this.crowd.route.squaredDistance(this.progress, x, y);
  }
}
